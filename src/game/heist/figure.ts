// Someone on foot: how they move, slide along walls and carry themselves. Thieves and guards alike.

import { STRIDE_METRES } from "../../scene/mod.ts";
import { cosine, length, sine, TICK_SECONDS } from "../exact.ts";
import { component, type InstanceOf } from "../state.ts";
import { gapTo, type Walls } from "./space/walls.ts";

export const RADIUS_METRES = 0.35;

/** From rest to a run in a tenth of a second, so nobody skates. */
const ACCELERATION_METRES_PER_SECOND_SQUARED = 55;
/** A corner between three walls takes the most. */
const MOST_PUSHES = 4;
const SKIN_METRES = 1e-4;
/** How much of the way to a new clip the pose goes in a tick. */
const BLEND_SHARE = 0.18;
const LEAST_WEIGHT = 0.004;

/** The gaits come first, in the order of `GAITS`. */
export const Pose = {
  sneak: 0,
  walk: 1,
  run: 2,
  idle: 3,
  crouch: 4,
  alert: 5,
  search: 6,
  cheer: 7,
};
const STRIDES = [STRIDE_METRES.sneak, STRIDE_METRES.walk, STRIDE_METRES.run];

export const Figure = component({
  position: 3,
  /** x and z. A wall does not take from it, so it carries on at once past the wall's end. */
  velocity: 2,
  /** x and z of a unit vector. */
  ahead: 2,
  /** Over the ground, in the last tick. */
  metresPerSecond: 1,
  /** Pairs of steps taken. */
  turns: 1,
  /** How long it has been in motion, for the clips that stay on the spot. */
  seconds: 1,
  /** By `Pose`. */
  weights: 8,
});
export type Figure = InstanceOf<typeof Figure>;

const away = new Float64Array(2);

export function stand(figure: Figure, x: number, z: number, walls: Walls): void {
  figure.position.set([x, walls.floor, z]);
  figure.weights[Pose.idle] = 1;
}

export function metresTo({ position }: Figure, x: number, z: number): number {
  return length(x - position[0], z - position[2]);
}

export function metresBetween(figure: Figure, { position }: Figure): number {
  return metresTo(figure, position[0], position[2]);
}

/** One tick's move, at as near to the wanted velocity as it can come. */
export function move(figure: Figure, wantX: number, wantZ: number, walls: Walls): void {
  const { position, velocity } = figure;
  const most = ACCELERATION_METRES_PER_SECOND_SQUARED * TICK_SECONDS;
  const share = most / Math.max(most, length(wantX - velocity[0], wantZ - velocity[1]));
  velocity[0] += (wantX - velocity[0]) * share;
  velocity[1] += (wantZ - velocity[1]) * share;
  const x = position[0];
  const z = position[2];
  position[0] += velocity[0] * TICK_SECONDS;
  position[2] += velocity[1] * TICK_SECONDS;
  if (!pushOut(position, walls)) {
    position[0] = x;
    position[2] = z;
  }
  figure.metresPerSecond = metresTo(figure, x, z) / TICK_SECONDS;
}

/** Whether it got clear. Taking the deepest first keeps it from catching on the join of two walls. */
function pushOut(position: Float64Array, walls: Walls): boolean {
  const near = walls.near(position[0], position[2]);
  for (let pushes = 0; pushes <= MOST_PUSHES; pushes++) {
    const x = position[0];
    const z = position[2];
    let least = RADIUS_METRES;
    for (let index = 0; index < near.length; index++) {
      const { outline, bounds: { west, north, east, south } } = near[index];
      if (Math.max(west - x, x - east, north - z, z - south) >= RADIUS_METRES) continue;
      const gap = gapTo(outline, x, z, away);
      if (gap >= least) continue;
      least = gap;
      position[0] = x + away[0] * (RADIUS_METRES + SKIN_METRES - gap);
      position[2] = z + away[1] * (RADIUS_METRES + SKIN_METRES - gap);
    }
    if (least === RADIUS_METRES) return true;
  }
  return false;
}

/** Turns a unit vector by `turns`, clockwise on the map. */
export function rotate(ahead: Float64Array, turns: number): void {
  const x = ahead[0] * cosine(turns) - ahead[1] * sine(turns);
  const z = ahead[1] * cosine(turns) + ahead[0] * sine(turns);
  ahead[0] = x / length(x, z);
  ahead[1] = z / length(x, z);
}

/** Turns a unit vector towards any other, by at most `turns`, and says whether it got there. */
export function turnTowards(ahead: Float64Array, x: number, z: number, turns: number): boolean {
  const size = length(x, z);
  if (size < SKIN_METRES) return true;
  if (ahead[0] * x + ahead[1] * z < cosine(turns) * size) {
    rotate(ahead, ahead[0] * z < ahead[1] * x ? -turns : turns);
    return false;
  }
  ahead[0] = x / size;
  ahead[1] = z / size;
  return true;
}

/**
 * Blends towards a gait, or a still pose while it goes nowhere. The steps keep up with the ground
 * covered, so feet do not slide. It says whether a foot came down.
 */
export function animate(figure: Figure, gait: number, still: number): boolean {
  const { weights, metresPerSecond } = figure;
  const moving = Math.min(1, metresPerSecond);
  for (let pose = 0; pose < weights.length; pose++) {
    const wanted = pose === gait ? moving : pose === still ? 1 - moving : 0;
    const gap = wanted - weights[pose];
    weights[pose] = Math.abs(gap) < LEAST_WEIGHT ? wanted : weights[pose] + gap * BLEND_SHARE;
  }
  let weight = 0;
  let stride = 0;
  for (let pose = 0; pose < STRIDES.length; pose++) {
    weight += weights[pose];
    stride += weights[pose] * STRIDES[pose];
  }
  const steps = Math.floor(2 * figure.turns);
  if (stride > 0) figure.turns += metresPerSecond * TICK_SECONDS * weight / stride;
  figure.seconds += TICK_SECONDS;
  return Math.floor(2 * figure.turns) > steps;
}
