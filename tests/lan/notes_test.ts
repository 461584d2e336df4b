// Whatever a member sends, a machine in a lobby neither fails nor takes in more than the limits.

import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { readAdvert } from "../../src/match/lan/advert.ts";
import { distinctName, plainText, safeName } from "../../src/match/lan/names.ts";
import { decodeNote, encodeNote } from "../../src/match/lan/notes.ts";
import { joinMesh } from "../../src/net/mod.ts";
import { LanParty, player, POND_RACE } from "./lan_party.ts";

const SEEDED = { seed: 1, numRuns: 500 };

const course = {
  name: "pond",
  title: "Pond",
  kind: "sea",
  modes: ["race"],
  digest: "a".repeat(64),
  bytes: 10,
};
const entry = { players: [player("Sam")], holds: [course.digest], share: 1, loaded: 0 };
const { isReady: _, ...seat } = player("Sam");
const programme = {
  entrants: [{ owner: "x", players: [seat] }],
  seed: 1,
  courses: [course],
  index: 0,
  starters: [1],
  results: [],
};
const agenda = {
  revision: 1,
  stage: "racing",
  choices: POND_RACE,
  course,
  quorum: 0,
  heat: 1,
  programme,
};
const NOTES = [
  { kind: "entry", entry },
  { kind: "agenda", agenda },
  { kind: "handover", agenda },
  { kind: "want", digest: course.digest, piece: 0 },
];

/** A sound note with one value, at any depth, replaced. */
const altered = fc.tuple(fc.constantFrom(...NOTES), fc.nat(), fc.jsonValue()).map(
  ([note, which, value]) => {
    let count = 0;
    JSON.stringify(note, (_, old) => (count++, old));
    let left = which % count;
    return JSON.parse(JSON.stringify(note, (_, old) => left-- === 0 ? value : old));
  },
);
const damaged = fc.oneof(
  fc.uint8Array({ maxLength: 2000, size: "max" }),
  altered.map(encodeNote),
  fc.tuple(fc.constantFrom(...NOTES), fc.nat(600)).map(([n, end]) => encodeNote(n).slice(0, end)),
);

Deno.test("a note is refused if it breaks a limit", () => {
  for (const note of NOTES) deepEqual(decodeNote(encodeNote(note)), note);
  const withEntry = (changes) => ({ kind: "entry", entry: { ...entry, ...changes } });
  const withAgenda = (changes) => ({ kind: "agenda", agenda: { ...agenda, ...changes } });
  const crowd = (from) => Array.from({ length: 8 }, (_, i) => ({ ...seat, name: `P${from + i}` }));
  const entrantsOf = (...crews) => ({
    programme: { ...programme, entrants: crews.map((players, i) => ({ owner: `${i}`, players })) },
  });
  const twins = [[seat], crowd(0)].map((players) => ({ owner: "x", players }));
  const refused = [
    withEntry({ players: Array(9).fill(player("Sam")) }),
    withEntry({ players: [player("\x1b[2J")] }),
    withEntry({ players: [player("x".repeat(25))] }),
    withEntry({ padding: "x".repeat(64_000) }),
    withAgenda({ course: { ...course, name: "../../.profile" } }),
    withAgenda({ course: { ...course, bytes: 7e7 } }),
    withAgenda({ choices: { ...POND_RACE, laps: 100 } }),
    withAgenda({ programme: undefined }),
    withAgenda({ programme: { ...programme, index: 1 } }),
    withAgenda(entrantsOf([seat], [seat])),
    withAgenda({ programme: { ...programme, entrants: twins } }),
    withAgenda(entrantsOf(crowd(0), crowd(8), crowd(16), [seat])),
  ];
  refused.forEach((note, index) => equal(decodeNote(encodeNote(note)), undefined, `${index}`));
});

Deno.test("a race goes on whatever a member that only watches sends", async () => {
  const party = new LanParty(), { network } = party;
  const [host, guest] = party.gather([{}, {}]);
  party.start();
  party.raceTo(30);
  const node = network.add();
  const mesh = joinMesh(node, [host.node.address], { secret: "noisy", version: "1" });
  node.onTick = (now) => mesh.update(now);
  party.until("it to be in", () => mesh.self);
  await fc.assert(
    fc.property(fc.nat(3), fc.boolean(), damaged, (topic, isOfThisHeat, bytes) => {
      const head = topic === 2 && isOfThisHeat ? [topic, host.heat.heat & 255] : [topic];
      for (const { id } of mesh.roster.members) {
        mesh.send(id, "reliable", Uint8Array.of(...head, ...bytes));
      }
      network.tick();
      for (const name of guest.names) equal(name, plainText(name, 24));
    }),
    SEEDED,
  );
  equal(new Set(party.finish()).size, 1);
  equal(host.figures.stalledSeconds, 0);
});

Deno.test("any text makes a name that a receiver takes, and a course's stays in its folder", async () => {
  const text = fc.oneof(
    fc.string({ unit: "binary", maxLength: 80 }),
    fc.stringMatching(/^[. /\\a]*$/),
  );
  await fc.assert(
    fc.property(text, (text) => {
      const name = plainText(text, 24), taken = new Set();
      const twins = [distinctName(name, taken), distinctName(name, taken)];
      notEqual(twins[0], twins[1]);
      ok(
        decodeNote(encodeNote({
          kind: "entry",
          entry: { ...entry, players: twins.map((n) => player(n)) },
        })),
      );
      const named = { ...course, name: safeName(text) };
      ok(decodeNote(encodeNote({ kind: "agenda", agenda: { ...agenda, course: named } })));
      ok(!/[/\\]|^\./.test(named.name));
    }),
    SEEDED,
  );
});

Deno.test("an advert that is not one of ours says nothing", async () => {
  const sound = ["Sam", "cup", "Pond", "lobby", 2];
  equal(readAdvert(JSON.stringify(sound)).host, "Sam");
  equal(readAdvert(JSON.stringify(sound.with(0, "\u202e"))), undefined);
  await fc.assert(
    fc.property(fc.oneof(fc.string(), fc.json()), (text) => equal(readAdvert(text), undefined)),
    SEEDED,
  );
});
