// Whole matches through every kind of mishap. `-- --all-seeds` runs all 230 instead of a sample, and
// `-- --seeds=30-39` just those.

import { deepEqual, equal, ok } from "node:assert/strict";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { FORMATS } from "../../src/match/mod.ts";
import "../support/all_modes.ts";
import { LanParty, player, shakyHands } from "./lan_party.ts";

const ONLY = Deno.args.find((arg) => arg.startsWith("--seeds="))?.slice(8).split("-").map(Number);
const [FIRST, LAST] = ONLY ?? [1, Deno.args.includes("--all-seeds") ? 230 : 7];

/** Later seeds take turns at the modes on land, whose matches are much longer. */
const LAST_SEED_AT_SEA = 200;
const LAND_MODES = ["rally", "smash", "heist"];

/** Each is given the party, a machine in it, and a way to do something later. */
const MISHAPS = {
  crash: (_party, victim) => victim.node.crash(),
  quit: (_party, victim) => victim.do("leave"),
  restart(party, victim, later) {
    victim.node.crash();
    later(() => party.join(victim.name, victim.options));
  },
  freeze: ({ network }, victim) => victim.node.freeze(200 + 3000 * network.random()),
  breakLink(party, victim, later) {
    const other = party.present.find((machine) => machine !== victim);
    party.network.cut(victim.node, other.node);
    later(() => party.network.heal(victim.node, other.node));
  },
  newcomer: (party) => party.join(`Newcomer ${party.machines.length}`),
};

function playThroughMishaps(seed: number) {
  const party = new LanParty({}, seed);
  const { network, network: { random } } = party;
  const pick = (items) => items[Math.floor(random() * items.length)];
  network.conditions = {
    loss: 0.2 * random() ** 2,
    duplicates: 0.05 * random(),
    delayMs: 100 * random() ** 2,
    jitterMs: 40 * random(),
  };
  const options = Array.from({ length: 2 + seed % 7 }, (_, machine) => ({
    players: [player("Sam"), player("Kim")].slice(0, random() < 0.3 ? 2 : 1),
    driver: machine > 0 && random() < 0.3 ? shakyHands(random) : undefined,
  }));
  const isAtSea = seed <= LAST_SEED_AT_SEA;
  const mode = isAtSea ? pick(["race", "elimination"]) : LAND_MODES[seed % LAND_MODES.length];
  const course = isAtSea ? undefined : loadCourse(findCourse(FORMATS[mode].usualCourse));
  party.gather(options, { choices: { mode }, course, seed });
  party.start();

  const story = [];
  for (let round = 0; round < 2; round++) {
    const afterwards = [];
    network.run(5000 * random());
    // A second mishap may land while the survivors are still agreeing about the first.
    for (let count = random() < 0.4 ? 2 : 1; count > 0; count--) {
      const awake = party.present.filter(({ node, view, loaded }) =>
        node.frozenUntil < network.now && loaded && !view.isRejoining
      );
      const kinds = Object.keys(MISHAPS).filter((kind) =>
        kind === "newcomer"
          ? party.machines.length < 8
          // With nobody to relay, a broken link rightly makes two games of one.
          : awake.length > (kind === "breakLink" ? 3 : 1)
      );
      if (kinds.length === 0) continue;
      const kind = pick(kinds), victim = random() < 0.4 && party.host || pick(awake);
      story.push(`${kind} ${victim.name}`);
      MISHAPS[kind](party, victim, (action) => afterwards.push(action));
      if (count > 1) network.run(1300 * random());
    }
    network.run(2500 * random());
    afterwards.forEach((action) => action());
    party.untilAll(`all to agree who is here after ${story}`, ({ view, node }) => (
      node.frozenUntil < network.now && view?.machines.length === party.present.length &&
      !view.isRejoining
    ));
  }
  return { party, hashes: party.finish(), story: story.join(", ") };
}

for (let seed = FIRST; seed <= LAST; seed++) {
  Deno.test(`seed ${seed}: ${2 + seed % 7} machines end with one hash`, () => {
    const { party, hashes, story } = playThroughMishaps(seed);
    ok(hashes.length > 0);
    equal(new Set(hashes).size, 1, story);
    for (const { name, ending } of party.machines) {
      ok(
        ending === undefined || ending === "left",
        `${name} was put out after ${story}: ${ending}`,
      );
    }
    for (const { reports } of party.present) deepEqual(reports, [], `a repair after ${story}`);
    equal(party.present.at(-1).replay().verify().hash, hashes[0]);
  });
}
