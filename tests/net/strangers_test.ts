import assert from "node:assert/strict";
import { createHmac } from "node:crypto";
import { readPacket, writePacket } from "../../src/net/joining/packets.ts";
import { sign } from "../../src/net/keys.ts";
import { writeCharter } from "../../src/net/mesh/charter.ts";
import { forwardFrame, partingFrame } from "../../src/net/mesh/frames.ts";
import { sealBetween } from "../../src/net/mesh/link.ts";
import { insiderOf } from "./insider.ts";
import { bytesOf, Party, textOf } from "./party.ts";

const nonce = "00".repeat(8);
const word = (text: string) => ({ kind: "unreliable", body: bytesOf(text) } as const);

function record({ network }: Party) {
  const wire: { from: string; to: string; bytes: Uint8Array }[] = [];
  network.tap = (from, to, bytes) => wire.push({ from, to, bytes });
  return wire;
}

Deno.test("a tag is the start of the standard HMAC-SHA-256", () => {
  const key = Uint8Array.from({ length: 32 }, (_, i) => 7 * i);
  const signed = sign(key, bytesOf("a datagram........"), 2 ** 32 + 5);
  const counter = Uint8Array.of(0, 0, 0, 1, 0, 0, 0, 5);
  const hmac = createHmac("sha256", key).update(counter).update("a datagram\0\0\0\x01").digest(
    "hex",
  );
  assert.equal(signed.slice(-8).toHex(), hmac.slice(0, 16));
});

Deno.test("neither the code nor the token is on the wire, and a recorded join is no use", () => {
  const party = new Party(1, {}, 1, "albatross");
  const [host] = party.machines;
  const wire = record(party);
  const { membership, node } = insiderOf(party);
  const recorded = wire.splice(0);
  for (const secret of [bytesOf("albatross").toHex(), membership.token]) {
    assert.ok(recorded.every(({ bytes }) => !bytes.toHex().includes(secret)));
  }

  node.crash();
  party.settle();
  const rosters = host.rosters.length;
  for (const address of [node.address, "10.0.0.66:47810"]) {
    const stranger = party.network.add(address);
    for (const { to, bytes } of recorded) if (to === host.address) stranger.send(to, bytes);
    party.network.run(500);
  }
  assert.equal(host.rosters.length, rosters);
});

Deno.test("a replayed datagram delivers nothing, and does not keep its dead sender alive", () => {
  const party = new Party(2);
  const [host, guest] = party.machines;
  const wire = record(party);
  guest.mesh.send(host.id, "unreliable", bytesOf("once"));
  party.network.run(300);
  const recorded = wire.filter(({ from }) => from === guest.address);
  const stranger = party.network.add(guest.address);
  stranger.onTick = () => recorded.forEach(({ to, bytes }) => stranger.send(to, bytes));
  assert.ok(party.settle([host]) < 1200);
  assert.equal(host.messages.length, 1);
});

Deno.test("a datagram is dropped if any byte is changed, or if it lacks the token", () => {
  const party = new Party(1);
  const [host] = party.machines;
  const { node, membership, keys, seal } = insiderOf(party);
  const genuine = seal(host, word("genuine"));
  genuine.forEach((byte, i) => node.send(host.address, genuine.with(i, byte ^ 1)));
  const tokenless = sealBetween(keys, "guess", membership.self, membership.charter.members[0]);
  for (let i = 0; i < 100; i++) node.send(host.address, tokenless.close([word("tokenless")]));
  party.network.run(100);
  assert.equal(host.messages.length, 0);
  node.send(host.address, genuine);
  party.network.run(100);
  assert.deepEqual(host.messages.map(({ bytes }) => textOf(bytes)), ["genuine"]);
});

Deno.test("a member cannot pose as another, directly or as a relay", () => {
  const party = new Party(3);
  const [host, victim, relay] = party.machines;
  const { node, membership, keys, id, seal, send } = insiderOf(party);
  const [hostEntry, victimEntry] = membership.charter.members;
  const disguise = sealBetween(keys, membership.token, hostEntry, victimEntry);
  for (let i = 0; i < 200; i++) {
    const relabelled = seal(victim, word("relabelled")).with(2, host.id);
    for (const datagram of [disguise.close([word("forged")]), relabelled]) {
      node.send(victim.address, datagram);
      send(victim, forwardFrame({ hops: [], datagram }));
      send(relay, forwardFrame({ hops: [victim.id], datagram }));
    }
  }
  send(relay, forwardFrame({ hops: [victim.id], datagram: seal(victim, word("honest")) }));
  party.network.run(200);
  assert.deepEqual(victim.messages.map(({ from, bytes }) => [from, textOf(bytes)]), [[
    id,
    "honest",
  ]]);
});

Deno.test("a member cannot issue a roster or expel anyone while the host lives", () => {
  const party = new Party(2);
  const [host, victim] = party.machines;
  const insider = insiderOf(party);
  const late = party.join();
  party.network.run(500);
  const { charter } = insider.membership;
  for (const members of [charter.members.slice(2), charter.members.toSpliced(1, 1)]) {
    const body = writeCharter({ ...charter, epoch: 99, members });
    for (const to of [host, victim, late]) insider.send(to, { kind: "charter", body });
  }
  insider.send(victim, partingFrame("removed"));
  party.network.run(500);
  for (const machine of [host, victim, late]) {
    assert.deepEqual([machine.ending, machine.ids], [undefined, [1, 2, 3, 4]]);
  }
});

Deno.test("an unproven address gets less than it sent, and only so often", () => {
  const party = new Party(1);
  const [host] = party.machines;
  const stranger = party.network.add();
  host.mesh.advertise("x".repeat(1000));
  const answersTo = (bytes: Uint8Array, copies = 1) => {
    for (let i = 0; i < copies; i++) stranger.send(host.address, bytes);
    party.network.run(1000);
    return stranger.receive();
  };
  for (const kind of ["probe", "hello"] as const) {
    const question = writePacket({ kind, nonce });
    assert.ok(answersTo(question)[0].bytes.length < question.length);
    assert.deepEqual(answersTo(question.slice(0, -1)), []);
    assert.equal(answersTo(question, 1000).length, 100);
  }
  const request = writePacket({ kind: "request", nonce, identity: "09".repeat(32), cookie: nonce });
  assert.deepEqual(answersTo(request), []);
});

Deno.test("a machine may guess the code about once a second, and does not hold others up", () => {
  const party = new Party(1, {}, 1, "albatross");
  const [host] = party.machines;
  const guesser = party.network.add();
  let refusals = 0;
  let cookie = nonce;
  guesser.onTick = () => {
    for (const packet of guesser.receive().map(({ bytes }) => readPacket(bytes)!)) {
      if (packet.kind === "challenge") cookie = packet.cookie;
      else refusals++;
    }
    guesser.send(host.address, writePacket({ kind: "hello", nonce }));
    guesser.send(
      host.address,
      writePacket({ kind: "request", nonce, identity: "00".repeat(32), cookie }),
    );
  };
  party.network.run(20_000);
  assert.ok(refusals >= 15 && refusals <= 25, `${refusals}`);
  party.join();
  assert.ok(party.settle() < 300);
});
