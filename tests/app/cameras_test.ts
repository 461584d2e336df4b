// The cameras, over whole races and over driving that no race would see.

import { ok } from "node:assert/strict";
import { vec3 } from "gl-matrix";
import { BOOMS, ChaseCamera } from "../../src/app/cameras/chase.ts";
import { cockpitCamera } from "../../src/app/cameras/cockpit.ts";
import { TracksideCamera } from "../../src/app/cameras/trackside.ts";
import { ITEM_NAMES, type Track } from "../../src/game/mod.ts";
import { blendScenes, type CommandSource, Match } from "../../src/match/mod.ts";
import {
  Button,
  type GameEvent,
  type Scene,
  TICKS_PER_SECOND,
  type Vec3,
} from "../../src/scene/mod.ts";
import { COURSES, FIRST_COURSES, IS_FULL, seeds } from "../game/fixtures.ts";
import { raceSetup, recklessDriver } from "../support/mod.ts";

/** How far round the eye must be clear, for the near plane. */
const MARGIN_METRES = 0.3;
const AROUND = [[0, 0], [-1, 0], [1, 0], [0, -1], [0, 1]];
const ASPECT = 16 / 9;
const RECKLESS = { seeds: 12, seconds: 60 };

type Ticks = { scene: Scene; events: GameEvent[] }[];

/** Every tick until the player is out or the time is up. Odd seeds are raced in a storm. */
function record(track: Track, seed: number, source?: CommandSource, seconds = Infinity): Ticks {
  const weather = seed % 2 ? "storm" : "clear";
  const setup = { ...raceSetup({ seed, laps: 2, bots: source ? 0 : 7 }), weather };
  const match = new Match({ ...setup, items: source ? [] : [...ITEM_NAMES] }, track, source);
  const ticks: Ticks = [];
  for (let scene = match.scene(); scene.seconds < seconds; scene = match.scene()) {
    if (scene.racers[0].standing.status !== "racing") break;
    // No camera looks at the rest, which would take most of the time to blend.
    const own = { ...scene, racers: scene.racers.slice(0, 1), things: [] };
    ticks.push({ scene: own, events: match.events() });
    match.step();
  }
  return ticks;
}

const onBoom = (boom) => (track) => {
  const camera = Object.assign(new ChaseCamera(track), { boom });
  return (scene, events, seconds) => camera.follow(scene, 0, events, seconds, ASPECT);
};

const CAMERAS = {
  chase: onBoom(BOOMS.chase),
  near: onBoom(BOOMS.near),
  lookBack: onBoom(BOOMS.lookBack),
  cockpit: (track) => (scene) => cockpitCamera(track, scene, 0, ASPECT),
  trackside: (track) => {
    const camera = new TracksideCamera(track);
    return (scene) => camera.follow(scene, 0, ASPECT);
  },
};

/** Each frame's camera, as the window would work it out. */
function* film(track: Track, ticks: Ticks, framesPerSecond: number, camera = "chase") {
  const follow = CAMERAS[camera](track);
  let told = 0;
  for (let frame = 0;; frame++) {
    const moment = frame * TICKS_PER_SECOND / framesPerSecond;
    const tick = Math.floor(moment) + 1;
    if (tick >= ticks.length) return;
    const scene = blendScenes(ticks[tick - 1].scene, ticks[tick].scene, moment % 1);
    const events = ticks.slice(told, told = tick + 1).flatMap(({ events }) => events);
    yield { scene, ...follow(scene, events, 1 / framesPerSecond) };
  }
}

function whatHolds(track: Track, [eyeX, y, eyeZ]: Vec3, { seconds, sea }: Scene) {
  for (const [east, south] of AROUND) {
    const [x, z] = [eyeX + east * MARGIN_METRES, eyeZ + south * MARGIN_METRES];
    const tops = {
      land: track.terrain.heightAt(x, z),
      water: track.waterHeight(x, z, seconds, sea),
      solid: track.solids.below(x, Infinity, z)?.topAt(x, z) ?? -Infinity,
    };
    // Written so that a NaN is caught too.
    for (const [name, top] of Object.entries(tops)) if (!(y - MARGIN_METRES > top)) return name;
  }
}

function checkClear(track: Track, ticks: Ticks, label: string) {
  for (const camera in CAMERAS) {
    for (const { scene, eye } of film(track, ticks, camera === "chase" ? 48 : 12, camera)) {
      const holder = whatHolds(track, eye, scene);
      if (holder) throw new Error(`${label}: ${camera} is in ${holder} after ${scene.seconds} s`);
    }
  }
}

/** The bot drives for a while first, so that each seed goes astray on another part of the course. */
function strayDriver(seed: number): CommandSource {
  const reckless = recklessDriver(seed);
  return (seat, tick) => {
    const command = reckless(seat, tick);
    const isSober = tick < seed * 4 * TICKS_PER_SECOND;
    return isSober ? { ...command, buttons: Button.bot } : command;
  };
}

for (const [index, { name, track }] of COURSES.entries()) {
  Deno.test(`${name}: every eye keeps clear through a race`, () => {
    checkClear(track, record(track, 1), "autopilot");
  });

  Deno.test(`${name}: every eye keeps clear of what a reckless driver hits`, () => {
    let bumps = 0;
    const turns = IS_FULL ? 1 : Math.ceil(COURSES.length / 2);
    const sample = seeds(RECKLESS.seeds).filter((seed) => (seed + index) % turns === 0);
    for (const seed of sample) {
      const ticks = record(track, seed, strayDriver(seed), seed * 4 + RECKLESS.seconds);
      bumps += ticks.filter(({ events }) => events.some(({ kind }) => kind === "bump")).length;
      checkClear(track, ticks, `seed ${seed}`);
    }
    ok(bumps > sample.length, `only ${bumps} collisions`);
  });
}

for (const { name, track } of FIRST_COURSES) {
  Deno.test(`${name}: the view is the same at 24 and 360 frames a second`, () => {
    const ticks = record(track, 2);
    const fast = [...film(track, ticks, 360)];
    const gaps = [...film(track, ticks, 24)].map(({ eye, fieldOfViewRadians }, frame) => {
      const other = fast[frame * 15];
      ok(Math.abs(fieldOfViewRadians - other.fieldOfViewRadians) < 0.05);
      return vec3.distance(eye, other.eye);
    }).sort((a, b) => a - b);
    const [median, nearlyAll] = [0.5, 0.99].map((share) => gaps[Math.floor(share * gaps.length)]);
    ok(median < 0.15 && nearlyAll < 0.6, `the eyes are ${median} m and ${nearlyAll} m apart`);
  });
}
