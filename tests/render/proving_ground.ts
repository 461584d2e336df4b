// A small land course with a patch of every ground, and cars that are posed on it.

import { Track } from "../../src/game/mod.ts";
import { FINE_NOON, GROUND_NAMES } from "../../src/scene/mod.ts";
import { course } from "./studio.ts";

export const LEVEL = 5;
const [SIZE, SAMPLES] = [256, 129];

export const CARS = ["hare", "ferret", "mamba", "bison", "otter"];
export const CAR_MODELS = CARS.flatMap((name) => [name, `${name}-wheel`, `${name}-brake-lights`]);

/** Round patches in two rows, either side of a road that runs a little east of north. */
export const PATCHES = Object.fromEntries(
  ["dirt", "sand", "mud", "snow", "ice", "water", "lava"].map((name, index) => [
    name,
    [index % 2 ? 30 : -24, LEVEL, 40 - 28 * (index >> 1)],
  ]),
);
export const roadX = (z) => -z / 9;

export function countryAt(x, z) {
  if (Math.abs(x - roadX(z)) < 5) return "asphalt";
  const isHere = ([, [east, , south]]) => Math.hypot(x - east, z - south) < 12;
  return Object.entries(PATCHES).find(isHere)?.[0] ?? "grass";
}

/** What to change of the studio's course. It has a cliff in the east. */
export function provingGround(kindAt = countryAt, heightAt = cliffAt) {
  const grid = (Values, valueAt) =>
    Values.from(
      { length: SAMPLES ** 2 },
      (_, at) => valueAt(2 * (at % SAMPLES) - SIZE / 2, 2 * Math.floor(at / SAMPLES) - SIZE / 2),
    );
  const track = new Track({
    kind: "land",
    sizeMetres: SIZE,
    samples: SAMPLES,
    heights: grid(Float32Array, heightAt),
    ground: {
      cells: grid(Uint8Array, (x, z) => GROUND_NAMES.indexOf(kindAt(x, z))),
      samples: SAMPLES,
    },
    sea: course.track.sea,
    solids: [],
    gates: [],
  });
  return { track, props: [] };
}

function cliffAt(x) {
  return LEVEL + Math.max(0, Math.min(20, 1.5 * (x - 70)));
}

/** It faces north. */
export function car(model, position, wheels = {}, motion = {}, ownParts = undefined) {
  const part = (model, socket) => ({ model, socket, rotation: [0, 0, 0, 1] });
  const parts = ownParts ?? [
    part("pilot", "pilot"),
    part("number-1", "number"),
    ...["front-left", "front-right", "rear-left", "rear-right"]
      .map((corner) => part(`${model}-wheel`, `wheel-${corner}`)),
    ...wheels.isBraking ? [part(`${model}-brake-lights`, "brake-lights")] : [],
  ];
  return {
    colour: [0.96, 0.2, 0.17],
    body: { model, position, rotation: [0, 0, 0, 1], parts },
    motion: {
      velocity: [0, 0, 0],
      throttle: 1,
      wetness: 0,
      drift: 0,
      boostLevel: 0,
      slipstream: 0,
      teleports: 0,
      wheels: { contact: 1, skid: 0, ground: "asphalt", ...wheels },
      ...motion,
    },
  };
}

export function sceneOf(racers = [], weather = {}, things = []) {
  return {
    seconds: 10,
    sea: course.track.sea,
    racers,
    things,
    weather: { ...FINE_NOON, ...weather },
  };
}

/** Drives a car north at 24 m/s for a second and a half, up to where it is. Gives the last scene. */
export function driveUp(renderer, eye, { body, motion, ...rest }, weather = {}) {
  const [x, y, z] = body.position, [speed, frames] = [24, 45];
  let scene;
  renderer.clearEffects();
  for (let left = frames; left >= 0; left--) {
    const behind = speed * left / 30;
    const racer = {
      ...rest,
      body: { ...body, position: [x, y, z + behind] },
      motion: { ...motion, velocity: [0, 0, -speed] },
    };
    scene = { ...sceneOf([racer], weather), seconds: 10 - left / 30 };
    renderer.advance(scene, [], [[eye[0], eye[1], eye[2] + behind]], 1 / 30);
  }
  return scene;
}
