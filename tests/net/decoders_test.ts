import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Inbox } from "../../src/net/channels/inbox.ts";
import {
  PIECE_BYTES,
  readPiece,
  WINDOW_BYTES,
  WINDOW_MESSAGES,
  writePiece,
} from "../../src/net/channels/piece.ts";
import { readAck } from "../../src/net/channels/receipts.ts";
import type { Frame } from "../../src/net/channels/seal.ts";
import { readPacket } from "../../src/net/joining/packets.ts";
import {
  readCharter,
  readPetition,
  writeCharter,
  writePetition,
} from "../../src/net/mesh/charter.ts";
import {
  forwardFrame,
  partingFrame,
  readForward,
  readParting,
  readStatus,
  statusFrame,
} from "../../src/net/mesh/frames.ts";
import { Finder } from "../../src/net/mod.ts";
import { releaseMemory } from "../../src/memory/mod.ts";
import { insiderOf } from "./insider.ts";
import { Party } from "./party.ts";
import { seededRandom } from "./simulated_network.ts";

const SENDER = "10.0.0.1:47810";
const seed = 5;

/** Noise, or one of `samples` with some bytes changed, and perhaps cut short or made too long. */
function spoilt(samples: Uint8Array[], mostBytes: number) {
  const changes = fc.array(fc.tuple(fc.nat(), fc.oneof(fc.constantFrom(0, 1, 255), fc.nat(255))), {
    maxLength: 3,
  });
  const length = fc.oneof(fc.constant(undefined), fc.nat(40), fc.nat(mostBytes));
  const changed = fc.tuple(fc.constantFrom(...samples), changes, length).map(
    ([sample, changes, length]) => {
      const bytes = Uint8Array.from({ length: length ?? sample.length }, (_, i) => sample[i] ?? i);
      for (const [at, value] of changes) bytes[at % bytes.length] = value;
      return bytes;
    },
  );
  return fc.oneof(changed, changed, fc.uint8Array({ maxLength: 40 }));
}

/** One sound frame of each kind. */
function framesOf({ membership, id }: ReturnType<typeof insiderOf>): Frame[] {
  const { charter, self } = membership;
  const piece = {
    lane: "ordered",
    number: 0,
    index: 1,
    count: 2,
    bytes: new Uint8Array(9),
  } as const;
  return [
    { kind: "ack", body: Uint8Array.of(0, 3, 0, 255) },
    { kind: "unreliable", body: Uint8Array.of(1) },
    { kind: "ordered", body: Uint8Array.of(1) },
    { kind: "piece", body: writePiece(piece) },
    statusFrame({ epoch: charter.epoch, host: 1, unheard: [1, 2], lost: [1, 2] }),
    { kind: "charter", body: writeCharter({ ...charter, epoch: 50 }) },
    { kind: "petition", body: writePetition({ ...self, address: SENDER }) },
    forwardFrame({ hops: [2, 1, id], datagram: new Uint8Array(20) }),
    partingFrame("dropped"),
  ];
}

function heldBytes() {
  releaseMemory();
  const { heapUsed, external } = Deno.memoryUsage();
  return heapUsed + external;
}

Deno.test("no decoder throws, and what one accepts is exactly what would be written", async () => {
  const bodies = framesOf(insiderOf(new Party(2))).map(({ body }) => body);
  await fc.assert(
    fc.property(spoilt(bodies, 1190), (body) => {
      const [piece, status, forward, parting] = [
        readPiece(body),
        readStatus(body),
        readForward(body),
        readParting(body),
      ];
      if (piece) assert.deepEqual(writePiece(piece), body);
      if (status) assert.deepEqual(statusFrame(status).body, body);
      if (forward) assert.deepEqual(forwardFrame(forward).body, body);
      if (parting) assert.deepEqual(partingFrame(parting).body, body);
      const [charter, petition] = [readCharter(body, SENDER), readPetition(body, SENDER)];
      if (charter) assert.deepEqual(readCharter(writeCharter(charter), SENDER), charter);
      if (petition) assert.equal(writePetition(petition).length, body.length);
      assert.ok(readAck(body, 100)?.sequences.every((sequence) => sequence <= 100) ?? true);
    }),
    { seed, numRuns: 4000 },
  );
});

Deno.test("spoilt datagrams disturb no member, newcomer or finder", async () => {
  const party = new Party(1, {}, 1, "gull");
  const { network, machines: [host] } = party;
  const samples: Uint8Array[] = [];
  network.tap = (_from, _to, bytes) => samples.push(bytes);
  const guest = party.join();
  party.join(undefined, { code: "wrong" });
  const finderNode = network.add();
  const finder = new Finder(finderNode, [host.address]);
  finderNode.onTick = (now) => assert.ok(finder.update(now).length <= 64);
  network.run(300);
  network.tap = undefined;
  assert.equal(new Set(samples.map((bytes) => readPacket(bytes)?.kind)).size, 8);

  const stranger = network.add();
  const events = [host.events.length, guest.events.length];
  let newcomer = party.join([stranger.address]);
  let hello: Uint8Array = new Uint8Array(13);
  await fc.assert(
    fc.property(spoilt(samples, 3000), (bytes) => {
      if (newcomer.ending) newcomer = party.restart(newcomer, [stranger.address]);
      hello = stranger.receive().findLast(({ from }) => from === newcomer.address)?.bytes ?? hello;
      for (const { address } of [host, guest, finderNode]) stranger.send(address, bytes);
      // With its own nonce, so that it reads on.
      stranger.send(newcomer.address, bytes.map((byte, i) => i >= 5 && i < 13 ? hello[i] : byte));
      network.tick();
      assert.equal(newcomer.id, 0);
    }),
    { seed, numRuns: 3000 },
  );
  assert.deepEqual([host.events.length, guest.events.length], events);
  party.exchange([host, guest]);
});

Deno.test("well-signed nonsense from a member does not part the others", async () => {
  const frames = framesOf(insiderOf(new Party(2)));
  const frame = fc.constantFrom(...frames).chain(({ kind, body }) =>
    spoilt([body], 380).map((body) => ({ kind, body }))
  );
  await fc.assert(
    fc.property(
      fc.array(fc.array(frame, { maxLength: 3 }), { minLength: 40, maxLength: 40 }),
      (datagrams) => {
        const party = new Party(2);
        const insider = insiderOf(party);
        for (const frames of datagrams) {
          for (const machine of party.machines) insider.send(machine, ...frames);
          party.network.tick();
        }
        insider.node.crash();
        party.settle(party.machines);
        party.exchange();
      },
    ),
    { seed, numRuns: 30 },
  );
});

Deno.test("a long flood, from strangers and from a member, leaves memory as it was", () => {
  const party = new Party(2);
  const { network, machines: [host] } = party;
  const insider = insiderOf(party);
  const sound = framesOf(insider).filter(({ kind }) => kind !== "parting" && kind !== "petition");
  const hello = Uint8Array.from({ length: 160 }, (_, i) => [0x53, 0x50, 0x44, 0x52, 2][i] ?? 0);
  const random = seededRandom(seed);
  host.onFrame = () => host.events.length = 0;
  const flood = (ticks: number) => {
    for (let i = 0; i < 20 * ticks; i++) {
      const from = `10.${Math.floor(random() * 255)}.${Math.floor(random() * 255)}.1:${i % 60_000}`;
      host.node.inFlight.push({ from, bytes: hello, at: 0 });
      const { kind, body } = sound[i % sound.length];
      insider.send(host, {
        kind,
        body: body.map((byte) => random() < 0.2 ? random() * 256 : byte),
      });
      if (i % 20 === 0) network.tick();
    }
  };
  // The simulated network would keep a count for each address that is answered.
  const send = host.node.send.bind(host.node);
  host.node.send = (to, bytes) => to.startsWith("10.0.0.") && send(to, bytes);
  flood(200);
  const before = heldBytes();
  flood(1000);
  assert.ok(heldBytes() - before < 600_000, `${heldBytes() - before}`);
  assert.equal(host.ids.length, 3);
});

Deno.test("an inbox holds no more than its windows, whatever is claimed", () => {
  const inbox = new Inbox();
  const delivered: number[] = [];
  const add = (number: number, index: number, count: number, bytes = new Uint8Array(PIECE_BYTES)) =>
    inbox.add(
      { lane: "large", number, index, count, bytes },
      (_, { length }) => delivered.push(length),
    );
  add(WINDOW_MESSAGES, 0, 1);
  add(WINDOW_MESSAGES - 1, 0, 1);
  assert.deepEqual(delivered.splice(0), [PIECE_BYTES]);

  const piece = new Uint8Array(PIECE_BYTES);
  for (let i = 0; i < WINDOW_BYTES / PIECE_BYTES; i++) {
    add(i % 100, Math.floor(i / 100), 30_000, piece);
  }
  add(200, 0, 1);
  assert.deepEqual(delivered, []);
});
