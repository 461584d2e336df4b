// Set CHURN_SEEDS for a longer search.

import assert from "node:assert/strict";
import { MOST_MEMBERS } from "../../src/net/mod.ts";
import { bytesOf, type Machine, Party, textOf } from "./party.ts";

const SEEDS = Number(Deno.env.get("CHURN_SEEDS") ?? 21);
const MISHAPS = 14;

/** Each machine counts aloud to every other, and must hear each other count without a gap. */
function chatter(machine: Machine) {
  const counts = new Map<number, number>();
  let frames = 0;
  machine.onFrame = () => {
    if (frames++ % 6) return;
    for (const id of machine.ids) {
      counts.set(id, (counts.get(id) ?? 0) + 1);
      machine.mesh.send(id, "reliable-ordered", bytesOf(String(counts.get(id))));
    }
  };
}

function checkHistory({ events }: Machine) {
  const heard = new Map<number, number>();
  const seen = new Set<number>();
  let roster = { epoch: 0, ids: [] as number[] };
  for (const event of events) {
    if (event.kind === "roster") {
      const ids = event.roster.members.map(({ id }) => id);
      assert.ok(event.roster.epoch > roster.epoch);
      assert.ok(ids.every((id) => roster.ids.includes(id) || !seen.has(id)), "an id came back");
      ids.forEach((id) => seen.add(id));
      roster = { epoch: event.roster.epoch, ids };
    } else if (event.kind === "message") {
      assert.ok(roster.ids.includes(event.from));
      heard.set(event.from, (heard.get(event.from) ?? 0) + 1);
      assert.equal(textOf(event.bytes), String(heard.get(event.from)));
    }
  }
}

function churn(seed: number) {
  const party = new Party(2 + seed % 7, {
    loss: seed % 5 * 0.05,
    duplicates: 0.05,
    delayMs: seed % 4 * 25,
    jitterMs: seed % 3 * 20,
  }, seed);
  const { network, machines } = party;
  const pick = <T>(items: T[]) => items[Math.floor(network.random() * items.length)];
  const everywhere = () => party.running.map(({ address }) => address);
  const isAwake = ({ node }: Machine) => node.frozenUntil < network.now - 1500;
  /** Members who can keep the game going, and tell a sleeper what it missed. */
  const steady = () => party.running.filter((machine) => machine.id && isAwake(machine));
  const spare = (act: (machine: Machine) => void) => steady().length > 2 && act(pick(steady()));
  const mishaps = [
    () => (network.healAll(), spare(({ node }) => node.crash())),
    () => (network.healAll(), spare((machine) => machine.leave())),
    () => (network.healAll(), spare(({ node }) => node.freeze(network.random() * 3000))),
    () => (network.healAll(), spare((machine) => chatter(party.restart(machine, everywhere())))),
    () => party.running.length < MOST_MEMBERS && chatter(party.join(everywhere())),
    () => party.running.length < MOST_MEMBERS && chatter(party.join(everywhere())),
    // No partitions: a cut is made only where a third machine can relay.
    () => (network.healAll(), spare((machine) => network.cut(machine, pick(steady())))),
    () => (network.healAll(), spare((machine) => network.cutOneWay(machine, pick(steady())))),
  ];

  machines.forEach(chatter);
  for (let i = 0; i < MISHAPS; i++) {
    pick(mishaps)();
    network.run(network.random() ** 2 * 1500);
  }
  network.run(4000);
  network.runUntil("one roster", () => party.agree());
  machines.forEach(checkHistory);
  for (const machine of machines.filter(({ ending }) => ending?.reason === "dropped")) {
    assert.ok(machine.node.frozenUntil > 0, `${machine.id} was dropped for nothing`);
  }
  const identities = new Map<number, string>();
  for (
    const { id, identity } of machines.flatMap(({ rosters }) => rosters).flatMap(({ members }) =>
      members
    )
  ) {
    assert.equal(identities.get(id) ?? identity, identity, `id ${id} was given twice`);
    identities.set(id, identity);
  }
}

Deno.test("seeded crashes, freezes, returns and broken links end in one roster", () => {
  const failures = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    try {
      churn(seed);
    } catch (error) {
      failures.push(`seed ${seed}: ${(error as Error).message}`);
    }
  }
  assert.deepEqual(failures, []);
});
