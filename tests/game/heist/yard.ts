// Small flat levels for tests, the built-in ones, and ways to play them.

import { findCourse, loadCourse } from "../../../src/course/mod.ts";
import { compassDirection, makeSea, simulate, Track } from "../../../src/game/mod.ts";
import { Button, idleCommand, toStick, TRIGGER_MAX } from "../../../src/scene/mod.ts";
import "../../support/all_modes.ts";

export const FLOOR = 2;
export const LOW = 1.25;
export const LEVEL_NAMES = ["fish-quay", "customs-house", "admirals-vault"];

const levels = new Map();

export function builtIn(name) {
  return levels.getOrInsertComputed(name, () => loadCourse(findCourse(name)).track);
}

export function box(x, z, width, length, height = 3, heading = 0) {
  const [aheadX, aheadZ] = compassDirection(heading);
  const corners = [[-1, 1], [1, 1], [1, -1], [-1, -1]].map(([right, ahead]) => [
    x + (aheadX * ahead * length - aheadZ * right * width) / 2,
    z + (aheadZ * ahead * length + aheadX * right * width) / 2,
  ]);
  return { corners, top: FLOOR + height, slope: [0, 0] };
}

export function sentry(x, z, heading) {
  return { path: [{ at: [x, z], heading, seconds: 1 }], sight: 9 };
}

export function pacer(...places) {
  return { path: places.map((at) => ({ at, seconds: 1 })), sight: 9 };
}

/** The start is at the origin, facing north. */
export function yard({ solids = [], heightAt = (_x) => FLOOR, ...level } = {}) {
  const [samples, sizeMetres] = [129, 128];
  return new Track({
    kind: "land",
    sizeMetres,
    samples,
    heights: Float32Array.from(
      { length: samples * samples },
      (_, at) => heightAt(at % samples - 64),
    ),
    sea: makeSea(0, 0),
    solids,
    gates: [],
    level: {
      start: { at: [0, 0], heading: 0 },
      chest: { at: [0, 12], heading: 0 },
      coins: [],
      pickups: [],
      guards: [],
      ...level,
    },
  });
}

export function attempt(track, { seed = 1, drivers = ["player"] } = {}) {
  const seats = drivers.map((driver, seat) => ({ name: `Thief ${seat}`, vehicle: "wasp", driver }));
  return simulate({ mode: "heist", course: "yard", seed, laps: 1, items: [], seats }, track);
}

/** Past the countdown. */
export function begun(level, options) {
  const heist = attempt(yard(level), options);
  while (heist.scene().raceSeconds < 0) play(heist, 1 / 60);
  return heist;
}

export const go = (east, north) => ({
  ...idleCommand(),
  moveX: toStick(east),
  moveY: toStick(north),
});
export const run = (east, north) => ({ ...go(east, north), throttle: TRIGGER_MAX });
export const sneak = (east, north) => ({ ...go(east, north), buttons: Button.drift });
export const USE = { ...idleCommand(), buttons: Button.item };

/** Gives the events, but for footsteps. Seats without a command stand still. */
export function play(heist, seconds, ...commands) {
  const events = [];
  for (let tick = 0; tick < Math.round(seconds * 60); tick++) {
    heist.step(heist.setup.seats.map((_, seat) => commands[seat] ?? idleCommand()));
    events.push(...heist.events.list().filter(({ kind }) => !kind.endsWith("step")));
  }
  return events;
}

/** The states that a guard goes through, in order. */
export function statesOf(heist, guard, seconds, ...commands) {
  const states = [];
  for (let tick = 0; tick < seconds * 60; tick += 3) {
    play(heist, 3 / 60, ...commands);
    const { state } = heist.scene().heist.guards[guard];
    if (state !== states.at(-1)) states.push(state);
  }
  return states;
}

export function placeOf({ figure: { position } }) {
  return [position[0], position[2]];
}

export function put({ figure: { position } }, x, z) {
  position[0] = x;
  position[2] = z;
}
