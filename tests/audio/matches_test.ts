// Real matches, heard by the real director, through the mixer with the game's own files.

import { deepEqual, equal, ok } from "node:assert/strict";
import { surroundingsOf } from "../../src/app/surroundings.ts";
import { Script } from "../../src/audio/announcer/script.ts";
import { CLIP_INDEX, CLIP_NAMES } from "../../src/audio/clips.ts";
import { Director } from "../../src/audio/director/director.ts";
import { loadMixer } from "../../src/audio/files/library.ts";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { botSeats, FLEETS, ITEM_NAMES } from "../../src/game/mod.ts";
import { FORMATS, Match } from "../../src/match/mod.ts";
import { above, below, level } from "./signal.ts";
import { ASSETS, record } from "./studio.ts";
import "../support/all_modes.ts";

const TICKS_IN_A_FRAME = 6;
const script = new Script(`${ASSETS}/sounds/announcer`);
const { mixer, rack } = await loadMixer(
  { soundsFolder: `${ASSETS}/sounds`, musicFolders: {}, recordings: [] },
  (path, cause) => ok(false, `${path}: ${cause}`),
);

/** The clips that the director has asked the mixer for, and the lines. */
const asked = new Set(), spoken = [];
let isMixing = false;
for (const order of ["hold", "play", "signal"]) {
  const obey = mixer[order].bind(mixer);
  mixer[order] = (source) => {
    const name = CLIP_NAMES[source.clip];
    ok(director.stock.wanted[source.clip], `${name} is played but not stocked`);
    asked.add(name);
    if (isMixing) obey(source);
  };
}
mixer.speak = (recording) => spoken.push(script.paths[recording].match(/([\w-]+)-\d\.ogg/)[1]);

const director = new Director(mixer, script);
mixer.faders.stock = director.stock.wanted;

const held = () => CLIP_NAMES.filter((name) => mixer.clips[CLIP_INDEX[name]]);
const heldBytes = () => mixer.clips.reduce((sum, clip) => sum + (clip?.samples.byteLength ?? 0), 0);

/** An autopilot plays. Only the last moment is mixed, and returned. */
function play(mode, name, seconds, bots = 3) {
  const course = loadCourse(findCourse(name)), fleet = FLEETS[course.kind];
  const players = [{ name: "You", vehicle: fleet[0], driver: "player" }];
  const seats = [...players, ...botSeats(bots, "expert", 1, players, fleet)]
    .map((seat, index) => ({ ...seat, team: index % 2 }));
  const setup = { mode, course: name, seed: 1, laps: 3, items: [...ITEM_NAMES], seats };
  const match = new Match(setup, course.track);
  director.enter(surroundingsOf(course));
  // What was playing dies away.
  record(mixer, 0.5);
  asked.clear();
  spoken.length = 0;
  while (match.tick < seconds * 60) {
    const events = Array.from({ length: TICKS_IN_A_FRAME }, () => (match.step(), match.events()));
    const scene = match.scene();
    const listener = { seat: 0, position: scene.racers[0].body.position, ahead: [0, 0, -1] };
    isMixing = scene.seconds > seconds - 0.15;
    director.hear(scene, events.flat(), [listener], "race", scene.seconds);
    while (rack.restock());
  }
  return record(mixer, 0.3);
}

function assertAsked(...names) {
  deepEqual(names.filter((name) => !asked.has(name)), []);
}

Deno.test("a rally is heard in gears, tyres and checkpoints, with nothing of the sea", () => {
  above(level(play("rally", "pinewood-pass", 20)), 0.03);
  assertAsked("engine-hare-on", "shift", "roll-asphalt", "checkpoint", "breeze");
  deepEqual([...asked].filter((name) => /^(water|spray|surf|gull|slap|gate$)/.test(name)), []);
  deepEqual(spoken.slice(0, 4), ["three", "two", "one", "go"]);
  ok(spoken.includes("checkpoint"));
  below(heldBytes(), 2.6e6);
});

Deno.test("a heist is heard in footsteps and water, and holds no engine", () => {
  play("heist", "fish-quay", 45, 0);
  assertAsked("keys", "lapping");
  ok([...asked].some((name) => name.startsWith("step-")));
  deepEqual([spoken, held().filter((name) => /engine|count|explosion/.test(name))], [[], []]);
  below(heldBytes(), 2e6);
});

Deno.test("Smash is called from the first countdown to the winners, with no word of a race", () => {
  play("smash", "plum-market", 260);
  assertAsked("murmur", "roll-cobbles", "stand-burst", "round-bell", "round-whistle", "cheer");
  const story = spoken.filter((line) => /go|attack|defend|round-over|win/.test(line));
  deepEqual(story.slice(0, 5), ["go", "attack", "round-over", "go", "defend"]);
  ok(/^(diamonds|rings)-win$/.test(story.at(-1)));
  ok(spoken.includes("smashed") && spoken.includes("stand-lost"));
  deepEqual(spoken.filter((line) => /^(lead|win|podium|finish|time-up)$/.test(line)), []);
  below(heldBytes(), 2.6e6);
});

Deno.test("a race at sea lets go of what the match before it held, and holds no weather", () => {
  play("rally", "pinewood-pass", 1);
  const { samples } = mixer.clips[CLIP_INDEX["engine-hare-on"]];
  above(level(play("race", "coral-bay", 15, 7)), 0.03);
  equal(samples.byteLength, 0);
  deepEqual(held().filter((name) => /hare|roll|step|stand|rain|gale|thunder/.test(name)), []);
  below(heldBytes(), 2.7e6);
});

Deno.test("each mode's playlist has a piece", () => {
  for (const { playlist } of Object.values(FORMATS)) {
    ok([...Deno.readDirSync(`${ASSETS}/music/${playlist}`)].length > 0, playlist);
  }
});
