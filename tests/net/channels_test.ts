import assert from "node:assert/strict";
import {
  type Delivery,
  MOST_DATAGRAM_BYTES,
  MOST_RELIABLE_BYTES,
  MOST_UNRELIABLE_BYTES,
} from "../../src/net/mod.ts";
import { type Machine, Party } from "./party.ts";
import { type Conditions, seededRandom } from "./simulated_network.ts";

const DREADFUL = { loss: 0.5, duplicates: 0.1, delayMs: 250, jitterMs: 250 };

/** Its number, then bytes that depend on it. */
function numbered(number: number, length = 4 + number % 23) {
  const random = seededRandom(number);
  const bytes = new Uint8Array(length);
  for (let i = 4; i < length; i++) bytes[i] = random() * 256;
  new DataView(bytes.buffer).setUint32(0, number);
  return bytes;
}

const numberOf = (bytes: Uint8Array) => new DataView(bytes.buffer, bytes.byteOffset).getUint32(0);
const range = (length: number) => Array.from({ length }, (_, i) => i);
const isSame = (a: Uint8Array, b: Uint8Array) =>
  a.length === b.length && a.every((byte, i) => byte === b[i]);

function numbersAt(machine: Machine, delivery: Delivery) {
  return machine.messages.filter((message) => message.delivery === delivery).map(({ bytes }) =>
    numberOf(bytes)
  );
}

function pair(conditions: Conditions = {}) {
  const party = new Party(2, conditions);
  const [a, b] = party.machines;
  party.network.tap = (_from, _to, bytes) => assert.ok(bytes.length <= MOST_DATAGRAM_BYTES);
  const drain = () => party.network.runUntil("acks", () => !a.mesh.link(b.id).queuedBytes, 600_000);
  return { party, network: party.network, a, b, drain };
}

Deno.test("100,000 reliable messages cross a dreadful link once, intact, in order if asked", () => {
  const { party, network, a, b, drain } = pair(DREADFUL);
  const lengthOf = (number: number) => number % 997 === 0 ? 5000 : undefined;
  let sent = 0;
  a.onFrame = () => {
    for (let i = 0; i < 40 && sent < 100_000; i++, sent++) {
      a.mesh.send(b.id, sent % 2 ? "reliable" : "reliable-ordered", numbered(sent, lengthOf(sent)));
    }
  };
  network.runUntil("all to be sent", () => sent === 100_000, 60_000);
  drain();
  network.run(2000);

  assert.ok(party.agree([a, b]));
  assert.deepEqual(numbersAt(b, "reliable-ordered"), range(50_000).map((i) => 2 * i));
  const unordered = numbersAt(b, "reliable");
  assert.ok(unordered.some((number, i) => number < unordered[i - 1]), "none overtook");
  assert.deepEqual(unordered.sort((x, y) => x - y), range(50_000).map((i) => 2 * i + 1));
  for (const { bytes } of b.messages) {
    assert.ok(isSame(bytes, numbered(numberOf(bytes), lengthOf(numberOf(bytes)))));
  }
});

Deno.test("unreliable messages come at most once, and ordered ones never go backwards", () => {
  const { network, a, b } = pair({ ...DREADFUL, loss: 0.2 });
  let sent = 0;
  a.onFrame = () => {
    a.mesh.send(b.id, "unreliable", numbered(sent));
    a.mesh.send(b.id, "ordered", numbered(sent++));
  };
  network.run(30_000);
  const [unreliable, ordered] = [numbersAt(b, "unreliable"), numbersAt(b, "ordered")];
  assert.equal(new Set(unreliable).size, unreliable.length);
  assert.ok(unreliable.length > 0.75 * sent && unreliable.length < 0.85 * sent);
  assert.ok(ordered.length > 0.1 * sent && ordered.length < unreliable.length);
  assert.ok(ordered.every((number, i) => i === 0 || number > ordered[i - 1]));
});

Deno.test("sequence numbers wrap round, and an old datagram is no good afterwards", () => {
  const { network, a, b, drain } = pair({ loss: 0.1, jitterMs: 30 });
  const early: Uint8Array[] = [];
  let datagrams = 0;
  network.tap = (from, _to, bytes) => {
    if (from === a.address && datagrams++ < 200) early.push(bytes);
  };
  let sent = 0;
  a.onFrame = () => {
    for (let i = 0; i < 50; i++) {
      a.mesh.send(b.id, "reliable-ordered", numbered(sent++));
      a.mesh.flush(network.now);
    }
    if (datagrams > 65_000 && datagrams < 65_700) {
      early.forEach((bytes) => b.node.inFlight.push({ from: a.address, bytes, at: 0 }));
    }
  };
  network.runUntil("a wrap", () => datagrams > 68_000, 120_000);
  a.onFrame = undefined;
  drain();
  assert.deepEqual(numbersAt(b, "reliable-ordered"), range(sent));
});

for (const [loss, mostMs] of [[0, 1000], [0.2, 2000]]) {
  Deno.test(`a course crosses at ${100 * loss}% loss without delaying small messages`, () => {
    const { network, a, b } = pair({ loss });
    const course = numbered(0, 600_000);
    const sentAt: number[] = [];
    const delays: number[] = [];
    a.mesh.send(b.id, "reliable-ordered", course);
    a.onFrame = () => a.mesh.send(b.id, "reliable", numbered(sentAt.push(network.now) - 1));
    b.onFrame = () =>
      numbersAt(b, "reliable").forEach((n) => delays[n] ??= network.now - sentAt[n]);
    network.runUntil("the course", () => numbersAt(b, "reliable-ordered").length, mostMs);
    assert.ok(b.messages.some(({ bytes }) => isSame(bytes, course)));
    const prompt = delays.filter((ms) => ms < 20).length;
    assert.ok(prompt >= (1 - 2 * loss) * (sentAt.length - 1), `${prompt} of ${sentAt.length}`);
  });
}

Deno.test("the longest message arrives, and a short split one does not wait for it", () => {
  const { a, b, drain } = pair();
  const longest = new Uint8Array(MOST_RELIABLE_BYTES).fill(7, -1);
  a.mesh.send(b.id, "reliable", longest);
  a.mesh.send(b.id, "reliable", numbered(1, 5000));
  a.mesh.send(b.id, "reliable", new Uint8Array());
  a.mesh.send(b.id, "unreliable", new Uint8Array(MOST_UNRELIABLE_BYTES));
  drain();
  const lengths = b.messages.map(({ bytes }) => bytes.length);
  assert.deepEqual(lengths, [MOST_UNRELIABLE_BYTES, 0, 5000, MOST_RELIABLE_BYTES]);
  assert.equal(b.messages[3].bytes.indexOf(7), MOST_RELIABLE_BYTES - 1);
});

Deno.test("a message that is too long is refused, and a queue that overflows costs the link", () => {
  const { party, a, b } = pair();
  const tooLong = new Uint8Array(MOST_RELIABLE_BYTES + 1);
  assert.throws(() => a.mesh.send(b.id, "reliable", tooLong), /at most 40000000/);
  assert.throws(() => a.mesh.send(b.id, "ordered", tooLong.subarray(0, 1101)), /at most 1100/);
  for (let i = 0; i < 3; i++) a.mesh.send(b.id, "reliable", tooLong.subarray(1));
  assert.equal(party.endingOf(b).reason, "dropped");
  assert.deepEqual(a.ids, [a.id]);
});

Deno.test("the round trip is measured, and nothing is resent sooner than it", () => {
  const { network, a, b, drain } = pair({ delayMs: 200 });
  network.run(3000);
  assert.ok(Math.abs(a.mesh.link(b.id).roundTripMs - 415) < 25);
  const before = network.bytesSent(a, b);
  a.mesh.send(b.id, "reliable", numbered(0, 200_000));
  drain();
  assert.ok(network.bytesSent(a, b) - before < 1.07 * 200_000);
});

Deno.test("a small message costs 15 bytes more, and the mesh adds under 100 B/s beside it", () => {
  const party = new Party(3, { loss: 0.05, delayMs: 75 });
  const { network, machines: [a, b] } = party;
  let frames = 0;
  for (const machine of party.machines) {
    machine.onFrame = () => {
      if (machine === a) frames++;
      if (frames % 2) {
        machine.ids.forEach((id) => machine.mesh.send(id, "unreliable", numbered(0, 20)));
      }
    };
  }
  network.run(1000);
  const before = { frames, wire: network.bytesSent(a, b), counted: a.mesh.link(b.id).bytesSent };
  network.run(20_000);
  const bytes = network.bytesSent(a, b) - before.wire;
  const extra = bytes - (frames - before.frames) / 2 * (20 + 15 + 28);
  assert.ok(extra > 0 && extra / 20 < 100, `${extra / 20} B/s`);
  assert.equal(a.mesh.link(b.id).bytesSent - before.counted, bytes);
});

Deno.test("seven courses at once share a slow uplink without flooding it", () => {
  const party = new Party(8, { loss: 0.02, delayMs: 2 });
  const { network, machines: [host, ...guests] } = party;
  host.node.bytesPerSecond = 1_000_000;
  for (const { id } of guests) host.mesh.send(id, "reliable", new Uint8Array(600_000));
  host.onFrame = () => assert.ok(guests[0].node.inFlight.every(({ at }) => at < network.now + 250));
  network.runUntil("the courses", () => guests.every(({ messages }) => messages.length), 5500);
});
