// The most that a car can do. Its handling keeps to these, and bots plan by them. A `grip` is a
// share of dry asphalt's.

import { type Ground, GROUND_NAMES } from "../../scene/mod.ts";
import { lerp } from "../exact.ts";
import { CLIMATES, readClimate } from "../weather/climates.ts";
import type { Forecast } from "../weather/forecast.ts";
import type { CarSpec } from "./specs.ts";

/** The top of a solid drives as this does: an index of `GROUND_NAMES`. */
export const DECK = GROUND_NAMES.indexOf("asphalt");

/** The grip that is lost on ground that is soaked, and on ground that is white. */
const WEATHER_LOSS = { wetShare: 0.18, snowShare: 0.28 };

/** Top gear's pull as a share of first gear's, and the share of that which the air takes flat out. */
const TOP_GEAR = { pullShare: 0.5, airShare: 0.76 };

/** Full lock at a crawl turns a circle whose radius is this many of the car's lengths. */
const TIGHTEST_LENGTHS = 1.05;

/** The share of the ground's grip that the weather leaves. No seed changes it, so times compare. */
export function weatherGrip({ conditions }: Forecast, seconds: number): number {
  const climate = CLIMATES[conditions.weather];
  return (1 - WEATHER_LOSS.wetShare * readClimate(climate, "wetness", seconds)) *
    (1 - WEATHER_LOSS.snowShare * readClimate(climate, "snowCover", seconds));
}

/** Metres a second squared, sideways. */
export function cornering(spec: CarSpec, grip: number): number {
  return spec.corneringMetresPerSecondSquared * grip;
}

/** Metres a second squared. */
export function braking(spec: CarSpec, grip: number): number {
  return spec.brakingMetresPerSecondSquared * grip;
}

/** How fast full lock bends its path, in radians a second. Part lock gives that part of it. */
export function fullLock(spec: CarSpec, grip: number, speed: number): number {
  const byWheels = speed / (TIGHTEST_LENGTHS * spec.lengthMetres);
  return Math.min(byWheels, spec.turnRadiansPerSecond, cornering(spec, grip) / Math.max(1, speed));
}

/** Metres a second squared, in a gear counted from 1. */
export function pullIn(spec: CarSpec, gear: number): number {
  return spec.thrustMetresPerSecondSquared *
    lerp(1, TOP_GEAR.pullShare, (gear - 1) / (spec.gears.length - 1));
}

/** The air slows it by this times the square of its speed. */
export function airDrag(spec: CarSpec): number {
  const top = spec.topSpeedMetresPerSecond;
  return spec.thrustMetresPerSecondSquared * TOP_GEAR.pullShare * TOP_GEAR.airShare / (top * top);
}

/** The speed that it can keep up on the level, in the best gear for it. */
export function topSpeedOn(spec: CarSpec, ground: Ground): number {
  const air = airDrag(spec);
  const rough = ground.dragPerSecond * spec.roughShare;
  let best = 0;
  for (let gear = 1; gear <= spec.gears.length; gear++) {
    const pull = Math.min(pullIn(spec, gear), braking(spec, ground.grip));
    const balanced = (Math.sqrt(rough * rough + 4 * air * pull) - rough) / (2 * air);
    best = Math.max(best, Math.min(balanced, spec.gears[gear - 1] * spec.topSpeedMetresPerSecond));
  }
  return best;
}
