import { deepEqual, equal } from "node:assert/strict";
import { surroundingsOf } from "../../src/app/surroundings.ts";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { FINE_NOON, GROUNDS } from "../../src/scene/mod.ts";
import { car, event, place } from "./scenes.ts";
import { above, below, during, level, near, pitch, rms } from "./signal.ts";
import { audible, Studio } from "./studio.ts";

const COUNTRY = place({ air: "country", heightAt: () => 5, floorAt: () => "soft" });
const ROLLS = [...new Set(Object.values(GROUNDS).map(({ sound }) => sound))];
const OF_MOVING = [...ROLLS, "squeal", "scrabble", "water", "spray"];

const driving = (racer) => audible(OF_MOVING, () => ({ racers: [racer] }));

Deno.test("an engine's pitch follows its revs and not its speed, so it falls at a change up", () => {
  const hertz = (revs, speed) => {
    const racers = [car("hare", { revs }, { velocity: [0, 0, -speed] })];
    return pitch(
      during(new Studio({ "engine-hare-on": 500 }).run(0.5, () => ({ racers })), 0.3).left,
    );
  };
  near(hertz(0.9, 8), hertz(0.9, 28), 0.01);
  above(hertz(0.95, 25), 1.15 * hertz(0.8, 25));
  above(hertz(1, 40), 1.1 * hertz(1, 32));
  above(hertz(1, 25), 3 * hertz(0, 0));
});

Deno.test("each ground has its loop, and nothing rolls in the air or at rest", () => {
  for (const [ground, { sound }] of Object.entries(GROUNDS)) {
    deepEqual(driving(car("hare", { ground })), [sound]);
  }
  deepEqual(driving(car("hare", { contact: 0, skid: 1 })), []);
  deepEqual(driving(car("hare", {}, { velocity: [0, 0, 0] })), []);
});

Deno.test("a skid squeals on a road and scrabbles off it", () => {
  deepEqual(driving(car("mamba", { skid: 1 }, { drift: 1 })), ["roll-asphalt", "squeal"]);
  deepEqual(driving(car("mamba", { skid: 1, ground: "dirt" })), ["roll-gravel", "scrabble"]);
});

Deno.test("the otter rolls, wades and then sounds as a boat, which a car never does", () => {
  const [wading, afloat] = [{ ground: "sand" }, { ground: "water", contact: 0 }];
  const wet = { wetness: 0.8, drift: 1 };
  deepEqual(driving(car("otter", wading)), ["roll-gravel"]);
  deepEqual(driving(car("otter", wading, wet)), ["roll-water"]);
  deepEqual(driving(car("otter", afloat, wet)), ["water", "spray"]);
  deepEqual(driving(car("bison", afloat, wet)), []);
});

Deno.test("crashes and explosions are dry on land, and wet in a lake", () => {
  const clips = ["wreck", "explosion-dry", "landing", "shift", "crash", "explosion"];
  const events = [["bump", 16], ["explosion", 4], ["landing", 9], ["gear", 2]]
    .map(([kind, amount]) => event(kind, 0, 0, amount));
  const over = (floor, happening) =>
    audible(clips, () => ({ racers: [car("hare")], events: happening }), {
      ...COUNTRY,
      floorAt: () => floor,
    });
  deepEqual(over("soft", events), ["wreck", "explosion-dry", "landing", "shift"]);
  deepEqual(over("water", events.slice(0, 2)), ["crash", "explosion"]);
});

Deno.test("each kind of place has its own air, by the hour and the weather", () => {
  const clips = [
    "surf",
    "rain",
    "lapping",
    "breeze",
    "crickets",
    "murmur",
    "rain-dry",
    "rain-on-roof",
  ];
  const at = (parts, weather = {}) =>
    audible(
      clips,
      () => ({ racers: [car("hare")], weather: { ...FINE_NOON, ...weather } }),
      { ...COUNTRY, ...parts },
    );
  const quay = { air: "harbour", heightAt: (x) => x > 5 ? -3 : 1.6 };
  deepEqual(at({}), ["breeze"]);
  deepEqual(at({}, { hour: 23 }), ["breeze", "crickets"]);
  deepEqual(at({ air: "town" }, { rain: 1 }), ["murmur", "rain-dry"]);
  deepEqual(at(quay, { rain: 1 }), ["lapping", "rain-dry"]);
  equal(at({ ...quay, isCovered: () => true }, { rain: 1 }).at(-1), "rain-on-roof");
});

Deno.test("birds sing from the nearest tree by day, and not by night", () => {
  const listen = (hour) => {
    const studio = new Studio({ "bird-1": 900, "bird-2": 900, "bird-3": 900 });
    studio.director.enter({ ...COUNTRY, flocks: [[-20, 0, 0], [90, 0, 0]] });
    return studio.run(0.2, () => ({ racers: [car("hare")], weather: { ...FINE_NOON, hour } }));
  };
  above(rms(listen(12).left), 2 * rms(listen(12).right));
  equal(level(listen(23)), 0);
});

Deno.test("sound rings under a real bridge, but not on top of it", () => {
  const course = loadCourse(findCourse("pinewood-pass"));
  const [x, deck, z] = course.props.find(({ model }) => model === "road-bridge").position;
  const tail = (y) => {
    const studio = new Studio({ hit: 700 }), racers = [car("hare", {}, { velocity: [0, 0, 0] })];
    racers[0].body.position = [x, y, z];
    studio.director.enter({ ...surroundingsOf(course), heightAt: () => y });
    studio.run(0.5, () => ({ racers }));
    return level(during(studio.run(0.5, () => ({ racers, events: [event("hit", 0.5)] })), 0.15));
  };
  above(tail(course.track.terrain.heightAt(x, z)), 0.002);
  below(tail(deck), 1e-6);
});
