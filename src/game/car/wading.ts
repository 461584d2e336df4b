// A car in the water. It can ford the shallows, and sinks in anything deeper.

import { vec3 } from "gl-matrix";
import { TICK_SECONDS } from "../exact.ts";
import type { Arena, Craft } from "../vehicle/craft.ts";
import { groundSpeed } from "../vehicle/vehicle.ts";
import type { Wheeled } from "./chassis.ts";

export const WADING_METRES = 0.9;

/** No wave reaches higher, and none washes over ground above the second. */
const HIGH_WATER = { crestMetres: 3.5, shoreMetres: 0.9 };
const SINKING = { dragPerSecond: 3.5, buoyancyMetresPerSecondSquared: 13 };
const FLOUNDERING = { depthMetres: 0.5, metresPerSecond: 3 };
const SPLASH = { fromMetresPerSecond: 2, speedShare: 0.25, depthMetres: 0.25 };

export function isNearWater({ vehicle: { position } }: Craft, { track }: Arena): boolean {
  return position[1] < HIGH_WATER.crestMetres &&
    track.terrain.heightAt(position[0], position[2]) < HIGH_WATER.shoreMetres;
}

export function soundWater(craft: Wheeled, { track, clock, waters, events }: Arena): void {
  const { vehicle, car: { chassis } } = craft, { position, velocity } = vehicle;
  const before = chassis.wadingMetres;
  const water = track.waterHeight(position[0], position[2], clock.tick * TICK_SECONDS, waters.sea);
  chassis.wadingMetres = Math.max(0, water - position[1]);
  if (before > SPLASH.depthMetres || chassis.wadingMetres <= SPLASH.depthMetres) return;
  const impact = Math.max(-velocity[1], groundSpeed(vehicle) * SPLASH.speedShare);
  if (impact > SPLASH.fromMetresPerSecond) events.add("splash", impact, craft.seat, position);
}

export function isSunk({ car: { chassis } }: Wheeled): boolean {
  return chassis.wadingMetres > WADING_METRES;
}

/** Sunk, or getting nowhere in the shallows, where the waves drown its engine now and then. */
export function isSwamped(craft: Wheeled): boolean {
  const { vehicle, car: { chassis } } = craft;
  return isSunk(craft) || chassis.wadingMetres > FLOUNDERING.depthMetres && vehicle.throttle > 0 &&
      groundSpeed(vehicle) < FLOUNDERING.metresPerSecond;
}

export function sink({ vehicle }: Wheeled): void {
  const { velocity } = vehicle;
  vec3.scale(velocity, velocity, 1 - SINKING.dragPerSecond * TICK_SECONDS);
  velocity[1] += SINKING.buoyancyMetresPerSecondSquared * TICK_SECONDS;
}
