import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { decode, encode } from "../../../src/net/rollback/messages.ts";
import { seededRandom } from "../simulated_network.ts";
import { STAND_IN, Table } from "./table.ts";

const LIMITS = { widths: [1, 1, 1, 1, 1], mostTicks: 1e6 };

/** They are all still confirming ticks, and have confirmed the same ones. */
function assertInStep(table) {
  const counts = () => table.living.map(({ game }) => game.confirmed.length);
  const before = counts();
  table.run(30);
  counts().forEach((count, index) => ok(count > before[index], "it has stopped"));
  const [first, ...rest] = table.living.map(({ game }) =>
    game.hashes.slice(0, Math.min(...counts()))
  );
  for (const hashes of rest) deepEqual(hashes, first);
  for (const { divergences } of table.living) deepEqual(divergences, []);
}

Deno.test("a machine that is alone never saves, guesses or sends", () => {
  const table = new Table(["a"]), [{ game, session }] = table.seats;
  game.save = table.meddle = () => ok(false);
  table.run(200);
  ok(game.confirmed.length > 195);
  equal(session.rollbacks, 0);
});

Deno.test("a silent machine is predicted for 60 ticks, and then waited for", () => {
  const table = new Table(["a", "b"]), [a, b] = table.seats;
  table.run(100);
  b.isDead = true;
  table.run(120);
  equal(a.tick, a.lastOwnTick(1) + 60);
  deepEqual(a.session.lanes.map(({ isAwaited }) => isAwaited), [false, true]);
  ok(Math.abs(a.session.stalledMs - 1000) < 100);
});

Deno.test("a machine that dies before the first tick holds nobody up for good", () => {
  const table = new Table(["a", "b", "c"]);
  table.seats[2].isDead = true;
  table.run(100);
  table.bury();
  table.run(10);
  assertInStep(table);
});

for (const hostDies of [false, true]) {
  const also = hostDies ? ", though the host dies while it asks" : "";
  Deno.test(`survivors go on from the most that any heard of a machine that vanished${also}`, () => {
    const table = new Table(["host", "b", "c", "d"]), [host, b, c, d] = table.seats;
    table.run(100);
    // Only C hears D's last half second.
    table.meddle = (message) => message.from !== d.id || message.to === c.id ? message : undefined;
    table.run(30);
    d.isDead = true;
    table.run(5);
    const heard = c.lastOwnTick(3);
    ok(heard > b.lastOwnTick(3) + 20);
    table.bury();
    if (hostDies) {
      // It gets as far as giving C, and only C, the bot's first commands.
      table.meddle = (m) =>
        m.from === host.id && m.to === b.id && host.lastOwnTick(3) >= heard ? undefined : m;
      table.run(15);
      host.isDead = true;
      table.run(5);
      equal(c.game.confirmed.at(-1)[3], STAND_IN);
      table.bury();
    }
    table.run(60);
    for (const survivor of table.living) equal(survivor.lastOwnTick(3), heard);
    assertInStep(table);
  });
}

Deno.test("any run of deaths, returns, losses and late rosters leaves one history", async () => {
  const step = fc.record({
    act: fc.constantFrom("die", "die", "return", "watch"),
    who: fc.nat(),
    ticks: fc.oneof(fc.nat(12), fc.nat(80)),
  });
  const steps = fc.array(step, { maxLength: 12, size: "max" });
  await fc.assert(
    fc.property(steps, fc.nat(), (steps, seed) => {
      const table = new Table(["a", "b", "c", "d", "e"]), random = seededRandom(seed);
      table.meddle = (m) =>
        m.delivery !== "unreliable"
          ? m
          : random() > 0.4 && { ...m, at: table.now + 150 * random() };
      table.run(seed % 40);
      for (const { act, who, ticks } of steps) {
        const { living, owners } = table;
        const absent = owners.filter((owner) => !living.some((seat) => seat.identity === owner));
        if (act === "die" && living.length > 1) {
          living[who % living.length].isDead = true;
          table.run(ticks);
          table.bury(table.living.filter(() => random() < 0.5));
          table.run(ticks);
          table.bury();
        } else if (act === "return" && absent.length > 0) table.admit(absent[who % absent.length]);
        else if (living.length < 8) table.admit(`watcher ${table.seats.length}`);
        table.run(ticks);
      }
      table.meddle = (message) => message;
      table.run(120);
      assertInStep(table);
      for (const { identity, game } of table.living) {
        ok(game.confirmed.at(-1)[table.owners.indexOf(identity)] !== STAND_IN);
      }
    }),
    { seed: 5, numRuns: Deno.args.includes("--all-seeds") ? 3000 : 100 },
  );
});

Deno.test("a machine that comes ten minutes late catches up, and holds nobody up", () => {
  const table = new Table(["a", "b"]), [a, b] = table.seats;
  table.run(100);
  b.isDead = true;
  table.bury();
  table.run(36_000);
  const returner = table.admit("b");
  table.run(400);
  ok(returner.session.hasCaughtUp && a.lastOwnTick(1) > 36_000);
  equal(a.session.stalledMs, 0);
  assertInStep(table);
});

Deno.test("a clock that runs 2% fast or slow is kept within two ticks of the host's", () => {
  const table = new Table(["a", "b", "c"]), [host, fast, slow] = table.seats;
  [fast.rate, slow.rate, table.delayMs] = [1.02, 0.98, 66];
  table.run(3600);
  for (const { tick } of [fast, slow]) ok(Math.abs(tick - host.tick) <= 2, `${tick}, ${host.tick}`);
});

for (const [who, liar] of [["a guest", 3], ["the host", 1]]) {
  Deno.test(`${who} cannot command the lane of a machine that is present`, () => {
    const table = new Table(["a", "b", "c"]);
    table.run(50);
    const forged = { after: 0, commands: Array(300).fill(Uint8Array.of(STAND_IN)) };
    for (const isClaim of [true, false]) {
      for (let serial = 0; serial < 5; serial++) {
        const entries = [{ lane: 1, isClaim, serial, length: 300, run: forged }];
        for (const { id, session } of table.seats) {
          if (id !== liar) session.receive(liar, encode({ kind: "history", entries }), table.now);
        }
      }
    }
    table.run(100);
    for (const { game } of table.seats) {
      ok(game.confirmed.slice(1).every((commands) => commands[1] !== STAND_IN));
    }
    assertInStep(table);
  });
}

Deno.test("commands for the far future are not kept", () => {
  const table = new Table(["a", "b"]), [a, b] = table.seats;
  table.run(50);
  b.isDead = true;
  for (let after = 0; after < 100_000; after += 1800) {
    const run = { after, commands: Array(1800).fill(Uint8Array.of(after ? 9 : 7)) };
    const entries = [{ lane: 1, isClaim: true, serial: 1, length: after + 1800, run }];
    a.session.receive(b.id, encode({ kind: "history", entries }), table.now);
  }
  deepEqual(a.session.lanes[1].latest, Uint8Array.of(7));
});

Deno.test("a snapshot is taken only if it was asked for, and has the hash that was voted for", () => {
  const table = new Table(["a", "b", "c"]), [a, , c] = table.seats;
  table.run(100);
  const unasked = encode({ kind: "snapshot", tick: 60, state: new Uint8Array(8) });
  c.session.receive(a.id, unasked, table.now);
  assertInStep(table);

  let spoilt = 0;
  table.meddle = (message) => {
    if (decode(message.bytes, LIMITS).kind !== "snapshot") return message;
    spoilt++;
    return { ...message, bytes: message.bytes.with(-1, message.bytes.at(-1) ^ 1) };
  };
  c.session.whileConfirmed(() => c.game.state[1]++);
  table.run(200);
  ok(spoilt > 0);
  deepEqual(c.divergences, []);

  table.meddle = (message) => message;
  table.run(200);
  equal(c.divergences.length, 1);
  equal(c.game.hashes[500], a.game.hashes[500]);
});
