// Boats against each other, against solids and against the shore, all tested round the hull's
// outline. The squarer the hit, the more speed it costs.

import { vec3 } from "gl-matrix";
import { clamp, length } from "../exact.ts";
import { bounce } from "../physics/impact.ts";
import { overlap, Push } from "../physics/outline.ts";
import { type Solid, STEP_METRES } from "../physics/solids.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";
import type { Vehicle } from "../vehicle/vehicle.ts";
import { endDrift } from "./drift.ts";

const RIVALS = { restitution: 0.55, heightMetres: 1.3 };
const WALLS = {
  restitution: 0.35,
  /** Speed along the wall that is lost for each metre a second into it. */
  friction: 0.3,
  /** A hit swings the bow along the wall, so that a graze does not become a grind. */
  yawPerMetre: 0.4,
  mostYawRadiansPerSecond: 6,
  endsDriftMetresPerSecond: 7,
};
const SHORE = {
  /** Ground above this is a wall to a boat afloat. */
  heightMetres: -0.45,
  /** To a boat in the air, ground is a wall once it is this close below. */
  clearanceMetres: 0.6,
  /** A boat further in than this came over the top, and is beached instead. */
  deepestMetres: 2,
  /** Each push out is a guess from the slope, and what it left in a cliff would lift the boat. */
  passes: 4,
};
/** Less than half of any beam, so that not even a shove carries a boat's middle through a wall. */
const STRIDE_METRES = 0.7;
/** A boat that is passing through another stays a ghost until it is clear. */
const GHOST_LINGER_SECONDS = 0.1;
const ROLL_PER_METRE = 0.22;
const AUDIBLE_METRES_PER_SECOND = 1.5;

const push = new Push();
const normal = new Float64Array(3);

export function collideWithRivals({ traffic, events }: World): void {
  for (let first = 1; first < traffic.length; first++) {
    const a = traffic[first];
    for (let second = 0; second < first; second++) {
      const b = traffic[second];
      if (!touching(a, b)) continue;
      if (a.vehicle.ghostSeconds + b.vehicle.ghostSeconds > 0) {
        const ghost = a.vehicle.ghostSeconds > 0 ? a.vehicle : b.vehicle;
        ghost.ghostSeconds = Math.max(ghost.ghostSeconds, GHOST_LINGER_SECONDS);
        continue;
      }
      const massA = a.spec.massKilograms;
      const massB = b.spec.massKilograms;
      const shareA = massB / (massA + massB);
      vec3.set(normal, push.x, 0, push.z);
      vec3.scaleAndAdd(a.vehicle.position, a.vehicle.position, normal, push.depth * shareA);
      vec3.scaleAndAdd(b.vehicle.position, b.vehicle.position, normal, push.depth * (shareA - 1));
      const closing = bounce(a.vehicle, massA, b.vehicle, massB, normal, RIVALS.restitution);
      rock(a.vehicle, closing * shareA);
      rock(b.vehicle, closing * (shareA - 1));
      if (closing < AUDIBLE_METRES_PER_SECOND) continue;
      events.add("bump", closing, a.seat, a.vehicle.position);
      events.add("bump", closing, b.seat, b.vehicle.position);
    }
  }
}

function touching(a: Racer, b: Racer): boolean {
  const here = a.vehicle.position;
  const there = b.vehicle.position;
  const reach = a.hull.radius + b.hull.radius;
  return vec3.squaredDistance(here, there) < reach * reach &&
    Math.abs(here[1] - there[1]) < RIVALS.heightMetres &&
    overlap(
      a.hull.outline(here, a.vehicle.heading),
      b.hull.outline(there, b.vehicle.heading),
      push,
    );
}

/** Retraces the tick's move a stride at a time, and stops at each to look for walls. */
export function collideWithTrack(racer: Racer, world: World): void {
  const { position, positionBefore } = racer.vehicle;
  const x = position[0] - positionBefore[0];
  const z = position[2] - positionBefore[2];
  const strides = Math.floor(length(x, z) / STRIDE_METRES) + 1;
  position[0] = positionBefore[0];
  position[2] = positionBefore[2];
  for (let stride = 0; stride < strides; stride++) {
    position[0] += x / strides;
    position[2] += z / strides;
    const solids = world.track.solids.near(position[0], position[2]);
    for (let index = 0; index < solids.length; index++) {
      if (hitsSolid(racer, solids[index])) rebound(racer, world);
    }
    for (let pass = 0; pass < SHORE.passes && hitsShore(racer, world); pass++) {
      rebound(racer, world);
    }
  }
}

function hitsSolid({ vehicle, hull }: Racer, solid: Solid): boolean {
  const { position, heading } = vehicle;
  if (length(position[0] - solid.x, position[2] - solid.z) > solid.radius + hull.radius) {
    return false;
  }
  return solid.topAt(position[0], position[2]) > position[1] + STEP_METRES &&
    overlap(hull.outline(position, heading), solid.outline, push);
}

function hitsShore({ vehicle, hull }: Racer, { track: { terrain } }: World): boolean {
  const level = Math.max(SHORE.heightMetres, vehicle.position[1] - SHORE.clearanceMetres);
  const outline = hull.outline(vehicle.position, vehicle.heading);
  push.depth = 0;
  for (let corner = 0; corner < outline.length; corner += 2) {
    const x = outline[corner];
    const z = outline[corner + 1];
    const above = terrain.heightAt(x, z) - level;
    if (above <= 0) continue;
    const slopeX = terrain.slopeX(x, z);
    const slopeZ = terrain.slopeZ(x, z);
    const slope = length(slopeX, slopeZ);
    if (above >= slope * SHORE.deepestMetres || above <= slope * push.depth) continue;
    push.depth = above / slope;
    push.x = -slopeX / slope;
    push.z = -slopeZ / slope;
  }
  return push.depth > 0;
}

/** Moves a boat out of a wall by `push`, and bounces it off. */
function rebound({ vehicle, seat }: Racer, { events }: World): void {
  const { position, velocity, heading } = vehicle;
  vec3.set(normal, push.x, 0, push.z);
  vec3.scaleAndAdd(position, position, normal, push.depth);
  const closing = -vec3.dot(velocity, normal);
  if (closing <= 0) return;

  const along = velocity[2] * push.x - velocity[0] * push.z;
  const kept = along - clamp(along, -closing * WALLS.friction, closing * WALLS.friction);
  velocity[0] = push.x * closing * WALLS.restitution - push.z * kept;
  velocity[2] = push.z * closing * WALLS.restitution + push.x * kept;

  if (heading[0] * push.x + heading[1] * push.z < 0) {
    const away = push.z * heading[0] - push.x * heading[1];
    const most = WALLS.mostYawRadiansPerSecond;
    vehicle.yawRate = clamp(vehicle.yawRate + away * closing * WALLS.yawPerMetre, -most, most);
  }
  rock(vehicle, closing / 2);
  if (closing > WALLS.endsDriftMetresPerSecond) endDrift(vehicle);
  if (closing > AUDIBLE_METRES_PER_SECOND) events.add("bump", closing, seat, position);
}

/** Rolls a boat that has been shoved along `normal`. */
function rock(vehicle: Vehicle, metresPerSecond: number): void {
  vehicle.rollRate += vec3.dot(vehicle.right, normal) * metresPerSecond * ROLL_PER_METRE;
}
