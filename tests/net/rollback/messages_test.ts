import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { decode, encode, MOST_RUN_TICKS } from "../../../src/net/rollback/messages.ts";
import { Table } from "./table.ts";

const LIMITS = { widths: [1, 8, 20], mostTicks: 100_000 };
const SEEDED = { seed: 1, numRuns: 1000 };

const entry = fc.nat(2).chain((lane) => {
  const width = LIMITS.widths[lane];
  const command = fc.uint8Array({ minLength: width, maxLength: width, max: 2 });
  return fc.record({
    lane: fc.constant(lane),
    isClaim: fc.boolean(),
    serial: fc.nat(),
    length: fc.integer({ min: 2000, max: LIMITS.mostTicks }),
    hasGap: fc.boolean(),
    run: fc.option(
      fc.record({ after: fc.nat(1000), commands: fc.array(command, { minLength: 1 }) }),
      { nil: undefined },
    ),
  });
});
const entries = fc.array(entry, { maxLength: 3 });
const tick = fc.integer({ min: 1, max: LIMITS.mostTicks });
const message = fc.oneof(
  fc.record({
    kind: fc.constant("news"),
    clock: tick.map((eighths) => eighths / 8),
    vote: fc.option(fc.record({ tick, hash: fc.nat(0xffff_ffff) }), { nil: undefined }),
    entries,
  }),
  fc.record({ kind: fc.constant("history"), entries }),
  fc.record({ kind: fc.constant("plea"), tick }),
  fc.record({ kind: fc.constant("snapshot"), tick, state: fc.uint8Array() }),
);

const damaged = fc.oneof(
  fc.uint8Array({ maxLength: 3000, size: "max" }),
  fc.uint8Array({ max: 40 }),
  fc.tuple(message, fc.nat(), fc.nat(255), fc.boolean()).map(([message, at, byte, isCut]) => {
    const bytes = encode(message);
    return isCut ? bytes.slice(0, at % bytes.length) : bytes.with(at % bytes.length, byte);
  }),
);

Deno.test("every message decodes to what was encoded", async () => {
  await fc.assert(
    fc.property(message, (sent) => deepEqual(decode(encode(sent), LIMITS), structuredClone(sent))),
    SEEDED,
  );
});

Deno.test("random, cut and altered bytes decode to nothing, or to a message within the limits", async () => {
  await fc.assert(
    fc.property(damaged, (bytes) => {
      const { entries = [] } = decode(bytes, LIMITS) ?? {};
      ok(entries.length <= LIMITS.widths.length);
      for (
        const { lane, length, run: { after, commands } = { after: 0, commands: [] } } of entries
      ) {
        ok(after >= 0 && after + commands.length <= length && length <= LIMITS.mostTicks);
        ok(commands.length <= MOST_RUN_TICKS);
        for (const command of commands) equal(command.length, LIMITS.widths[lane]);
      }
    }),
    SEEDED,
  );
});

Deno.test("nothing that a watcher sends disturbs a match", async () => {
  const table = new Table(["a", "b"]), [a, b] = table.seats, watcher = table.admit("watcher");
  table.run(100);
  await fc.assert(
    fc.property(fc.oneof(damaged, message.map(encode)), (bytes) => {
      a.session.receive(watcher.id, bytes, table.now);
      table.run(1);
    }),
    SEEDED,
  );
  equal(a.session.stalledMs, 0);
  deepEqual(a.game.hashes.slice(0, 1000), b.game.hashes.slice(0, 1000));
});
