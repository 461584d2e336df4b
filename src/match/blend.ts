// The scene between two ticks, or between a replay's samples.

import { quat, vec3 } from "gl-matrix";
import { lerp } from "../game/mod.ts";
import type {
  Body,
  Clip,
  Lantern,
  Quat,
  Racer,
  Scene,
  Surge,
  Thing,
  Vec3,
  Weather,
} from "../scene/mod.ts";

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
    ...to.lanterns &&
      { lanterns: blendById(from.lanterns ?? [], to.lanterns, share, blendLanterns) },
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

function blendLanterns(from: Lantern, to: Lantern, share: number): Lantern {
  const { aheadX, aheadZ, ...rest } = blendNumbers(from, to, share, ["aheadX", "aheadZ", "metres"]);
  const size = Math.hypot(aheadX, aheadZ) || 1;
  const position = between(from.position, to.position, share);
  return { ...to, ...rest, position, aheadX: aheadX / size, aheadZ: aheadZ / size };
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
      const blend = { ...part, rotation: turn(before.rotation, part.rotation) };
      if (part.lift !== undefined) blend.lift = lerp(before.lift ?? 0, part.lift, share);
      return blend;
    }),
    ...to.pose && { pose: blendPoses(from.pose ?? [], to.pose, share) },
  };
}

/** Weights change slowly enough to be taken as they are. */
function blendPoses(from: Clip[], to: Clip[], share: number): Clip[] {
  return to.map((clip) => {
    const before = from.find(({ name }) => name === clip.name) ?? clip;
    return { ...clip, turns: lerp(before.turns, clip.turns, share) };
  });
}

function between(from: Vec3, to: Vec3, share: number): Vec3 {
  return vec3.lerp([0, 0, 0], from, to, share) as Vec3;
}
