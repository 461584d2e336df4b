// The chase camera behind a car: among houses, under a bridge and on a hill.

import { ok } from "node:assert/strict";
import { vec3 } from "gl-matrix";
import { BOOMS, ChaseCamera } from "../../src/app/cameras/chase.ts";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { contains, Track } from "../../src/game/mod.ts";
import { Match } from "../../src/match/mod.ts";
import { View } from "../../src/render/mod.ts";
import { Button } from "../../src/scene/mod.ts";
import { BRIDGE, DECK_HEIGHT, drivers, EIGHT, makeCountry } from "../game/country.ts";
import { IS_FULL, ring } from "../game/fixtures.ts";
import { recklessDriver } from "../support/mod.ts";

const PICTURE = { x: 0, y: 0, width: 16, height: 9 };
const NEAR_PLANE_METRES = 0.5;

/** Plum Market, with a lap round its inner ring. */
// deno-fmt-ignore
const TOWN = new Track({
  ...loadCourse(findCourse("plum-market")).track.data,
  gates: ring([
    [-10, 72, 255], [-56, 54, 315], [-76, -4, 0], [-52, -56, 45], [-3, -74, 90], [58, -56, 135],
    [76, 3, 180], [54, 56, 225],
  ], 12),
});

function* film(track, seconds, { seed = 1, source = undefined, boom = BOOMS.chase } = {}) {
  const seats = drivers(track, 1).map((seat) => source ? { ...seat, driver: "player" } : seat);
  const setup = { mode: "race", course: "test", seed, laps: 1, items: [], seats };
  const match = new Match(setup, track, source);
  const camera = Object.assign(new ChaseCamera(track), { boom, isComfortable: true });
  for (let scene = match.scene(); scene.seconds < seconds; match.step(), scene = match.scene()) {
    const view = new View(camera.follow(scene, 0, [], 1 / 60, 16 / 9), PICTURE);
    const [{ body: { position: car }, motion: { teleports } }] = scene.racers;
    const offset = vec3.subtract([], view.eye, car);
    yield { view, car, offset, teleports, when: `seed ${seed} at ${scene.seconds.toFixed(2)} s` };
  }
}

/** Trunks and posts are let through. */
function isWalledIn({ solids }, [x, y, z]) {
  return solids.near(x, z).some((solid) =>
    solid.radius > 1.1 && contains(solid.outline, x, z, NEAR_PLANE_METRES) &&
    y < solid.topAt(x, z) + 0.2 && y > solid.bottom - NEAR_PLANE_METRES
  );
}

/** How far the eye strays in a frame from where its last two put it, as seen from the car. */
function* jerksOf(frames) {
  for (let at = 2; at < frames.length; at++) {
    const [first, second, third] = frames.slice(at - 2, at + 1);
    if (first.teleports !== third.teleports) continue;
    yield 2 * vec3.distance(second.offset, vec3.lerp([], first.offset, third.offset, 0.5));
  }
}

Deno.test("however a car is driven through a town, its camera keeps out of the walls", () => {
  let frameCount = 0, squeezed = 0, hidden = 0, jolts = 0;
  for (let seed = 1; seed <= (IS_FULL ? 24 : 4); seed++) {
    const reckless = recklessDriver(seed);
    const source = (seat, tick) => {
      const command = reckless(seat, tick);
      return { ...command, buttons: command.buttons & ~Button.rescue };
    };
    const boom = [BOOMS.chase, BOOMS.near, BOOMS.chase, BOOMS.lookBack][seed % 4];
    const frames = [...film(TOWN, 40, { seed, source, boom })];
    for (const { view, car, offset, when } of frames) {
      const roof = [car[0], car[1] + 1.2, car[2]];
      ok(!isWalledIn(TOWN, view.eye), `the eye is in a wall, ${when}`);
      ok(view.seesSphere(...roof, 0.5), `the car is out of the picture, ${when}`);
      if (Math.hypot(offset[0], offset[2]) < 3.5) squeezed++;
      if (TOWN.solids.cast(view.eye, roof) < 0.8) hidden++;
    }
    frameCount += frames.length;
    jolts += [...jerksOf(frames)].filter((metres) => metres > 0.5).length;
  }
  ok(squeezed > 0.005 * frameCount, "the car must back into walls for this to show anything");
  ok(hidden < 0.01 * frameCount, `the car is hidden in ${hidden} of ${frameCount} frames`);
  ok(jolts < 0.001 * frameCount, `the eye jumps in ${jolts} of ${frameCount} frames`);
});

Deno.test("it ducks smoothly under a low bridge, and rides over the same one", () => {
  const [deck, ...ramps] = BRIDGE;
  const bottom = DECK_HEIGHT - 3.3;
  const track = makeCountry({ gates: EIGHT, solids: [{ ...deck, bottom }, ...ramps] });
  const frames = [...film(track, 35)];
  const crossing = frames.filter(({ view: { eye } }) =>
    Math.abs(eye[0]) < 20 && Math.abs(eye[2]) < 7
  );
  const { under, over } = Object.groupBy(crossing, ({ car }) => car[1] < bottom ? "under" : "over");
  ok(under.every(({ view }) => view.eye[1] < bottom - NEAR_PLANE_METRES));
  ok(over.every(({ view }) => view.eye[1] > DECK_HEIGHT + 1.5));
  const near = frames.slice(frames.indexOf(under[0]) - 60, frames.indexOf(under.at(-1)) + 60);
  ok(Math.max(...jerksOf(near)) < 0.2);
});

Deno.test("it leans with a hill, so that the road ahead keeps its place in the picture", () => {
  const roadAheadOn = (slope) => {
    const height = (_, z) => 90 - slope * z;
    const { view, car: [x, , z] } = [...film(makeCountry({ gates: EIGHT, height }), 8)].at(-1);
    return view.project([x, height(x, z - 25), z - 25]).y / PICTURE.height;
  };
  const level = roadAheadOn(0);
  for (const slope of [-0.25, 0.25]) {
    ok(Math.abs(roadAheadOn(slope) - level) < 0.07, `${roadAheadOn(slope)} against ${level}`);
  }
});
