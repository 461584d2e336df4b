// A real renderer on a real course, and ways to look at what it draws.

import assert from "node:assert/strict";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { botSeats, modelsOf } from "../../src/game/mod.ts";
import { Match } from "../../src/match/mod.ts";
import { openGpu, Renderer, snapshot, SNAPSHOT_FORMAT, TIERS, View } from "../../src/render/mod.ts";
import { DrawList } from "../../src/scene/mod.ts";

export const [WIDTH, HEIGHT] = [320, 180];
export const WHOLE = { x: 0, y: 0, width: WIDTH, height: HEIGHT };
export const course = loadCourse(findCourse("coral-bay"));
const { terrain } = course.track;
const setup = {
  mode: "race",
  course: "",
  seed: 1,
  laps: 1,
  items: [],
  seats: botSeats(1, "expert", 1),
};

export async function studio(tier = TIERS.low, changes = {}, extraModels = []) {
  const { device } = await openGpu();
  device.pushErrorScope("validation");
  const models = [
    ...modelsOf(setup),
    "crate",
    "rocket",
    "shield",
    "walrus",
    "barracuda",
    ...extraModels,
  ];
  const renderer = await Renderer.create({
    device,
    format: SNAPSHOT_FORMAT,
    tier,
    course: { ...course, ...changes },
    models,
  });
  const match = new Match(setup, course.track);
  const photograph = (picture) =>
    snapshot(device, WIDTH, HEIGHT, (target) => {
      renderer.draw(target, { views: [], overlay: new DrawList(), scale: 1, ...picture });
    });
  return {
    photograph,
    device,
    renderer,
    match,
    raceTo(seconds) {
      match.advanceTo(seconds, () => {
        const scene = match.scene();
        renderer.advance(scene, match.events(), [scene.racers[0].body.position], 1 / 60);
      });
    },
    /** Gives the mean colour round where a point of the world shows. */
    async look(eye, target, scene = match.scene(), lines = []) {
      const view = new View({ eye, target, up: [0, 1, 0], fieldOfViewRadians: 1 }, WHOLE);
      const pixels = await photograph({ views: [{ view, scene, lines }] });
      const colourAt = (point, reach = 2) => {
        const { x, y } = view.project(point);
        const sum = [0, 0, 0];
        for (let row = Math.round(y) - reach; row <= Math.round(y) + reach; row++) {
          for (let column = Math.round(x) - reach; column <= Math.round(x) + reach; column++) {
            sum.forEach((_, channel) =>
              sum[channel] += pixels[4 * (row * WIDTH + column) + channel]
            );
          }
        }
        const [red, green, blue] = sum.map((total) => total / (2 * reach + 1) ** 2);
        return { red, green, blue };
      };
      return Object.assign(colourAt, { pixels });
    },
    async [Symbol.asyncDispose]() {
      const error = await device.popErrorScope();
      device.destroy();
      assert.equal(error?.message, undefined);
    },
  };
}

/** The same passes and shaders, with maps that software clears quickly. */
export function lighter(tier) {
  const wakeMap = { ...tier.wakeMap, texels: 256 };
  return { ...tier, wakeMap, hdr: tier.hdr && { ...tier.hdr, cascadeTexels: 512 } };
}

/** A level place, clear of scenery, where the ground is about this high. */
export function placeAtHeight(height) {
  for (let z = -300; z < 300; z += 2) {
    for (let x = -300; x < 300; x += 2) {
      const slope = Math.hypot(terrain.slopeX(x, z), terrain.slopeZ(x, z));
      if (Math.abs(terrain.heightAt(x, z) - height) > 0.2 || slope > 0.2) continue;
      const isClear = ({ position }) => Math.hypot(position[0] - x, position[2] - z) > 7;
      if (course.props.every(isClear)) return [x, Math.max(0, height), z];
    }
  }
}

/** Keeps track of the textures made from now on and not yet destroyed. */
export function watchTextures(device) {
  const alive = new Set();
  const create = device.createTexture.bind(device);
  device.createTexture = (plan) => {
    const texture = create(plan);
    const destroy = texture.destroy.bind(texture);
    alive.add(texture);
    texture.destroy = () => (alive.delete(texture), destroy());
    return texture;
  };
  return {
    labels: () => [...alive].map(({ label }) => label).sort(),
    [Symbol.dispose]: () => delete device.createTexture,
  };
}
