import { deepEqual, equal } from "node:assert/strict";
import { VEHICLES } from "../../src/audio/repertoire/mod.ts";
import { SEA_RACE } from "../../src/audio/repertoire/races.ts";
import { FLEETS, ITEM_NAMES } from "../../src/game/mod.ts";
import { EVERYONE, type GameEvent, type Motion } from "../../src/scene/mod.ts";
import { above, below, countBursts, during, level, near, pitch, rms, toneAt } from "./signal.ts";
import { boat, event, rocket } from "./scenes.ts";
import { type Shot, Studio, type Tones } from "./studio.ts";

function driving(tones: Tones, motion: Partial<Motion>, role: Shot["role"] = "race") {
  const racers = [boat("wasp", [0, 0, 0], motion)];
  return during(new Studio(tones).run(1, () => ({ racers, role })), 0.7);
}

const at = (speed: number): Partial<Motion> => ({ velocity: [0, 0, -speed] });
const ENGINE = { "engine-wasp-on": 500, "engine-wasp-off": 500 };

/** The events are delivered in every frame. */
function hearing(tones: Tones, events: GameEvent[], racers = [boat("wasp"), boat("wasp")]) {
  const studio = new Studio(tones);
  studio.run(0.5, () => ({ racers }));
  return studio.run(0.4, () => ({ racers, events }));
}

Deno.test("an engine rises with speed and load, and races when the propeller leaves the water", () => {
  const states = [{ throttle: 0 }, at(0), at(10), at(20), at(28), at(37), {
    ...at(28),
    wetness: 0,
  }];
  const pitches = states.map((motion) => pitch(driving(ENGINE, motion).left));
  pitches.slice(1).forEach((higher, index) => above(higher, 1.1 * pitches[index]));
  above(level(driving(ENGINE, at(28))), 1.3 * level(driving(ENGINE, { ...at(28), throttle: 0 })));
});

Deno.test("an engine's voice changes with the throttle, and is its own vehicle's", () => {
  const [on, off] = [{ "engine-wasp-on": 4000 }, { "engine-wasp-off": 400 }];
  above(pitch(driving({ ...on, ...off }, { throttle: 1 }).left), 2000);
  below(pitch(driving({ ...on, ...off }, { throttle: 0 }).left), 200);
  below(level(driving({ "engine-walrus-on": 400 }, {})), 1e-9);
});

Deno.test("water, wind, spray and the boost each follow the boat", () => {
  const loudness = (clip: string, motion: Partial<Motion>) =>
    level(driving({ [clip]: 500 }, motion));
  above(loudness("water", at(28)), 2 * loudness("water", at(10)));
  above(loudness("wind", at(28)), 2 * loudness("wind", at(10)));
  for (
    const [clip, on, off] of [
      ["water", {}, { wetness: 0 }],
      ["spray", { drift: -1 }, {}],
      ["burn", { boosting: true }, {}],
    ] as const
  ) {
    above(loudness(clip, { ...at(25), ...on }), 0.02);
    equal(loudness(clip, { ...at(25), ...off }), 0);
  }
});

Deno.test("every vehicle and every power-up has its row", () => {
  deepEqual(Object.values(FLEETS).flat().filter((name) => !VEHICLES[name]), []);
  deepEqual(ITEM_NAMES.filter((name) => !SEA_RACE.items![name]), ["boost"]);
  equal(SEA_RACE.events.boost!.length, 1);
});

Deno.test("a power-up sounds as what was held, though the pocket is empty by then", () => {
  const studio = new Studio({ launch: 500, jump: 2000 });
  studio.run(0.3, () => ({ racers: [{ ...boat("wasp"), item: { name: "jump", count: 1 } }] }));
  const events = [event("item-used", 0.3)];
  const { left } = studio.run(0.05, () => ({ racers: [boat("wasp")], events }));
  near(pitch(left.subarray(200, 2000)), 2000, 0.05);
});

Deno.test("a slap is louder for a harder landing, and only a hard one splashes", () => {
  const slaps = { "slap-1": 500, "slap-2": 500, "slap-3": 500 };
  const land = (tones: Tones, impact: number) =>
    level(hearing(tones, [event("splash", 0.5, 0, impact)]));
  above(land(slaps, 9), 1.8 * land(slaps, 2.5));
  above(land({ splash: 500 }, 12), 0.01);
  equal(land({ splash: 500 }, 5), 0);
});

Deno.test("a player hears their own gates and the countdown, but not a rival's gates", () => {
  equal(countBursts(hearing({ gate: 900 }, [event("gate", 0.5, 0)]).left), 1);
  equal(countBursts(hearing({ gate: 900 }, [event("gate", 0.5, 1)]).left), 0);
  equal(countBursts(hearing({ count: 900 }, [event("countdown", 0.5, EVERYONE, 2)]).left), 1);
  equal(countBursts(hearing({ count: 900 }, [event("countdown", 0.5, EVERYONE, 0)]).left), 0);
});

Deno.test("an event sounds once, however a rollback brings it back, until a replay seeks", () => {
  const studio = new Studio({ hit: 900 }), racers = [boat("wasp"), boat("wasp")];
  const bursts = (...events: GameEvent[]) =>
    countBursts(studio.run(0.2, () => ({ racers, events, seconds: 10.5 })).left);
  equal(bursts(event("hit", 10)), 1);
  equal(bursts(event("hit", 10)), 0);
  equal(bursts(event("hit", 10.03)), 0);
  equal(bursts(event("hit", 10, 1)), 1);
  equal(bursts(event("hit", 10.4)), 1);
  equal(bursts(event("hit", 10), event("hit", 10.4)), 0);
  studio.director.enter(undefined);
  equal(bursts(event("hit", 8)), 0, "too long ago");
  equal(bursts(event("hit", 10)), 1);
});

Deno.test("a threat pips from its side, faster as it nears, whatever the frame rate", () => {
  const warn = (seconds: number) => {
    const threats = [{ name: "rocket", position: [-60, 0, 100], seconds }];
    const racers = [Object.assign(boat("wasp"), { threats })];
    const studio = Object.assign(new Studio({ alarm: 1300 }), { framesPerSecond: 3 });
    return studio.run(2, () => ({ racers }));
  };
  const [far, close] = [warn(3), warn(0)];
  equal(countBursts(far.left), 5);
  equal(countBursts(close.left), 18);
  above(rms(close.left), 1.5 * rms(close.right));
});

Deno.test("a drift rings a higher note for each step of its meter", () => {
  const heard = new Studio({ charge: 1000 }).run(2, (seconds) => (
    { racers: [boat("wasp", [0, 0, 0], { boostLevel: Math.min(3, Math.floor(seconds * 2)) })] }
  ));
  equal(countBursts(heard.left), 3);
  above(toneAt(during(heard, 1.4, 1.7).left, 1500), 0.005);
});

Deno.test("a backdrop is quiet, with no chimes and no announcer", () => {
  below(level(driving(ENGINE, at(28), "backdrop")), 0.4 * level(driving(ENGINE, at(28))));
  const studio = new Studio({ gate: 900, count: 900 });
  const events = [event("gate", 0), event("countdown", 0, EVERYONE, 3)];
  equal(level(studio.run(0.3, () => ({ racers: [boat("wasp")], events, role: "backdrop" }))), 0);
  deepEqual(studio.captions, []);
});

Deno.test("a slow replay's rocket is heard where it is seen", () => {
  const studio = Object.assign(new Studio({ rocket: 500 }), { framesPerSecond: 3 });
  const heard = studio.run(2, (seconds) => ({
    seconds: seconds / 4,
    racers: [boat("wasp")],
    things: [rocket([72 * (seconds - 2.2) / 4, 0, 0], [72, 0, 0])],
  }));
  const last = during(heard, 1.9);
  above(rms(last.left), 2 * rms(last.right));
});

Deno.test("a fast replay keeps its explosions and drops its chimes", () => {
  const studio = new Studio({ gate: 2000, explosion: 500 });
  const { left } = during(
    studio.run(2, (real) => ({
      seconds: 8 * real,
      racers: [boat("wasp")],
      events: [
        event("gate", 8 * real),
        ...real > 1.5 && real < 1.54 ? [event("explosion", 8 * real, 0, 4)] : [],
      ],
    })),
    1,
  );
  equal(countBursts(left), 1);
});
