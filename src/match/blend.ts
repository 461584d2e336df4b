// The scene between two ticks, or between a replay's samples.

import { quat, vec3 } from "gl-matrix";
import { lerp } from "../game/mod.ts";
import type { Body, Quat, Racer, Scene, Surge, Thing, Vec3, Weather } from "../scene/mod.ts";

/** `share` is 0 at `from` and 1 at `to`. What cannot be blended is taken from `to`. */
export function blendScenes(from: Scene, to: Scene, share: number): Scene {
  const early = (to.seconds - from.seconds) * (1 - share);
  return {
    ...to,
    seconds: to.seconds - early,
    raceSeconds: to.raceSeconds - early,
    sea: { ...to.sea, surges: blendById(from.sea.surges, to.sea.surges, share, blendSurges) },
    weather: blendWeather(from.weather, to.weather, share),
    racers: to.racers.map((racer, seat) => blendRacers(from.racers[seat], racer, share)),
    things: blendById(from.things, to.things, share, blendThings),
  };
}

/**
 * The scene up to half a sample either side of `middle`, which gives what cannot be blended.
 * Straight blends would jerk at each sample in slow motion, so this follows a quadratic B-spline.
 */
export function curveScenes(before: Scene, middle: Scene, after: Scene, offset: number): Scene {
  const share = offset + 0.5;
  return blendScenes(
    blendScenes(before, middle, (1 + share) / 2),
    blendScenes(after, middle, 1 - share / 2),
    share,
  );
}

function blendById<T extends { id: number }>(
  from: T[],
  to: T[],
  share: number,
  blend: (from: T, to: T, share: number) => T,
): T[] {
  return to.map((item, index) => {
    const before = from[index]?.id === item.id
      ? from[index]
      : from.find(({ id }) => id === item.id);
    return before ? blend(before, item, share) : item;
  });
}

function blendRacers(from: Racer, to: Racer, share: number): Racer {
  if (from.motion.teleports !== to.motion.teleports) return to;
  return {
    ...to,
    body: blendBodies(from.body, to.body, share),
    motion: { ...to.motion, velocity: between(from.motion.velocity, to.motion.velocity, share) },
  };
}

function blendThings(from: Thing, to: Thing, share: number): Thing {
  return {
    ...to,
    body: blendBodies(from.body, to.body, share),
    velocity: between(from.velocity, to.velocity, share),
    ...blendNumbers(from, to, Math.min(1, share), ["scale", "opacity"]),
  };
}

// deno-fmt-ignore
const SURGE_NUMBERS = [
  "x", "z", "aheadX", "aheadZ", "halfLengthMetres", "halfWidthMetres", "heightMetres",
] as const;

function blendSurges(from: Surge, to: Surge, share: number): Surge {
  return { ...to, ...blendNumbers(from, to, share, SURGE_NUMBERS) };
}

// deno-fmt-ignore
const WEATHER_NUMBERS = [
  "cloud", "rain", "snow", "storm", "wetness", "snowCover", "rainbow", "windX", "windZ", "lightning",
] as const;

function blendWeather(from: Weather, to: Weather, share: number): Weather {
  // The short way round, across midnight.
  const hours = (to.hour - from.hour + 36) % 24 - 12;
  const hour = hours ? (to.hour - hours * (1 - share) + 24) % 24 : to.hour;
  return { ...to, ...blendNumbers(from, to, Math.min(1, share), WEATHER_NUMBERS), hour };
}

function blendNumbers<Key extends string>(
  from: Record<NoInfer<Key>, number>,
  to: Record<NoInfer<Key>, number>,
  share: number,
  keys: readonly Key[],
): Record<Key, number> {
  const blend = {} as Record<Key, number>;
  for (const key of keys) blend[key] = lerp(from[key], to[key], share);
  return blend;
}

function blendBodies(from: Body, to: Body, share: number): Body {
  const turn = (a: Quat, b: Quat) => quat.slerp([0, 0, 0, 1], a, b, share) as Quat;
  return {
    ...to,
    position: between(from.position, to.position, share),
    rotation: turn(from.rotation, to.rotation),
    parts: to.parts.map((part, index) => {
      const before = from.parts[index];
      if (before?.model !== part.model) return part;
      return { ...part, rotation: turn(before.rotation, part.rotation) };
    }),
  };
}

function between(from: Vec3, to: Vec3, share: number): Vec3 {
  return vec3.lerp([0, 0, 0], from, to, share) as Vec3;
}
