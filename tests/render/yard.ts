// A flat yard on a rainy night, with whatever props, lanterns and figures a test puts in it.

import assert from "node:assert/strict";
import { CameraRig } from "../../src/app/cameras/rig.ts";
import { KIT } from "../../src/course/kit.ts";
import { solidsOf } from "../../src/course/props.ts";
import { botSeats, Track } from "../../src/game/mod.ts";
import { Match } from "../../src/match/mod.ts";
import { openGpu, Renderer, snapshot, SNAPSHOT_FORMAT, View } from "../../src/render/mod.ts";
import { DrawList } from "../../src/scene/mod.ts";
import { course } from "./studio.ts";

export const FLOOR = 1.6;
const SAMPLES = 65;

const race = {
  mode: "race",
  course: "",
  seed: 1,
  laps: 1,
  items: [],
  seats: botSeats(1, "expert", 1),
};
const usual = new Match(race, course.track).scene();

/** Each placing is a model, x, z and a heading. Paving is laid under them, unless it `isBare`. */
export function yardOf(placings, isBare = false) {
  const paving = Array.from(
    { length: isBare ? 0 : 144 },
    (_, at) => ["paving", 4 * (at % 12) - 22, 4 * Math.floor(at / 12) - 22],
  ).filter(([, x, z]) =>
    !placings.some(([model, ...at]) => /floor|walk/.test(model) && at[0] === x && at[1] === z)
  );
  const props = [...paving, ...placings].map(([model, x, z, heading = 0]) => (
    { model, kind: KIT[model], position: [x, FLOOR, z], heading, scale: 1 }
  ));
  const spot = (x, z) => ({ at: [x, z], heading: 0 });
  const track = new Track({
    kind: "land",
    sizeMetres: 128,
    samples: SAMPLES,
    heights: new Float32Array(SAMPLES ** 2).fill(FLOOR),
    sea: course.track.sea,
    solids: props.flatMap(solidsOf),
    gates: [],
    level: { start: spot(-10, -10), chest: spot(10, 10), coins: [], pickups: [], guards: [] },
  });
  return { ...course, kind: "land", track, props };
}

export function figure(model, x, z, degrees, name = "idle", turns = 0) {
  const half = -degrees * Math.PI / 360;
  const rotation = [0, Math.sin(half), 0, Math.cos(half)];
  return {
    model,
    position: [x, FLOOR, z],
    rotation,
    parts: [],
    pose: [{ name, turns, weight: 1 }],
  };
}

export function thingOf(body, changes = {}) {
  const rest = { scale: 1, velocity: [0, 0, 0], paint: [1, 0.2, 0.2], trail: null, marker: null };
  return { id: 1, body, opacity: 1, ...rest, ...changes };
}

export function lanternAt(x, z, degrees, alarm = 0) {
  const radians = degrees * Math.PI / 180;
  return {
    id: 1,
    position: [x, FLOOR + 1.1, z],
    aheadX: Math.sin(radians),
    aheadZ: -Math.cos(radians),
    leastCosine: Math.cos(Math.PI / 5),
    metres: 9,
    alarm,
  };
}

export function nightOf(thief, statureMetres, changes = {}, rain = 1) {
  const [racer] = usual.racers;
  return {
    ...usual,
    weather: { ...usual.weather, hour: 23, cloud: 0.7, rain, wetness: 1 },
    racers: [{ ...racer, body: thief, motion: { ...racer.motion, wetness: 0, statureMetres } }],
    things: [],
    ...changes,
  };
}

export async function nightStudio(
  tier,
  course,
  models = ["thief", "guard"],
  width = 480,
  height = 270,
) {
  const { device } = await openGpu();
  device.pushErrorScope("validation");
  const renderer = await Renderer.create({ device, format: SNAPSHOT_FORMAT, tier, course, models });
  return {
    /** Through the first seat's own camera. Gives the colour where any point of the world shows. */
    async look(scene) {
      const { camera } = new CameraRig(course.track).follow(scene, 0, [], 0, width / height);
      const view = new View(camera, { x: 0, y: 0, width, height });
      renderer.advance(scene, [], [camera.eye], 1);
      const picture = { views: [{ view, scene }], overlay: new DrawList(), scale: 1 };
      const pixels = await snapshot(
        device,
        width,
        height,
        (target) => renderer.draw(target, picture),
      );
      const colourAt = (point) => {
        const { x, y } = view.project(point), at = 4 * (Math.floor(y) * width + Math.floor(x));
        assert.ok(x >= 0 && x < width && y >= 0 && y < height, `${point} is out of the picture`);
        return { red: pixels[at], green: pixels[at + 1], blue: pixels[at + 2] };
      };
      return Object.assign(colourAt, { view });
    },
    async [Symbol.asyncDispose]() {
      const error = await device.popErrorScope();
      device.destroy();
      assert.equal(error?.message, undefined);
    },
  };
}
