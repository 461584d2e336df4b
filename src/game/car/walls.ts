// What stops a car: solids that are too high to ride on to, and ground that is too steep to climb.

import { length } from "../exact.ts";
import { Floor, KERB_METRES } from "../physics/floor.ts";
import { Push } from "../physics/outline.ts";
import { type Solid, STEEPEST_SLOPE } from "../physics/solid.ts";
import type { Arena } from "../vehicle/craft.ts";
import { isOverhead, rebound, stride, type Walls } from "../vehicle/walls.ts";
import type { Wheeled } from "./chassis.ts";
import { nearby } from "./nearby.ts";

const WALLS: Walls = {
  restitution: 0.25,
  friction: 0.3,
  yawPerMetre: 0.4,
  rollPerMetre: 0.05,
};

/** A corner between two walls takes a push from each, and then a little more. */
const PASSES = 4;

/** An ordinary turn swings a corner into a wall by up to `swingMetres` in a tick. */
const LEDGE = { swingMetres: 0.15, creepMetres: 0.03 };

/** Steep ground stops a bumper once it stands this far above the car's origin. */
const CLIFF = { bumperMetres: 0.35, creepMetres: 0.02 };

/** However hard it lands, the springs give no more than this. */
const BOTTOMED_METRES = 0.3;

/** A ceiling presses it this far down on its springs before it is wedged. */
const WEDGED_METRES = 0.1;

const push = new Push();
const deepest = new Push();
const floor = new Floor();
/** Whether the car being tested has its roof against a ceiling. */
let isPressed = false;

export function stopCarAtWalls(craft: Wheeled, arena: Arena): void {
  const { position, positionBefore, velocity } = craft.vehicle;
  const { terrain, solids } = arena.track;
  nearby.gather(craft, solids);
  isPressed = false;
  // Taking the deepest first lets it slide along a row of houses without catching on the joins.
  for (let pass = 0; pass < PASSES && nearby.count > 0 && findDeepest(craft); pass++) {
    rebound(craft, deepest, WALLS, arena.events);
  }
  if (hitsCliff(craft, arena)) rebound(craft, deepest, WALLS, arena.events);

  floor.x = position[0];
  floor.y = Math.max(position[1], positionBefore[1]);
  floor.z = position[2];
  floor.find(terrain, nearby.solids, nearby.count);
  if (isPressed) {
    if (isWedged(craft)) rebound(craft, deepest, WALLS, arena.events);
    return;
  }
  if (position[1] >= floor.height - BOTTOMED_METRES) return;
  position[1] = floor.height - BOTTOMED_METRES;
  velocity[1] = Math.max(
    velocity[1],
    Math.min(0, floor.slopeX * velocity[0] + floor.slopeZ * velocity[2]),
  );
}

function findDeepest(craft: Wheeled): boolean {
  const { position, heading } = craft.vehicle;
  const outline = craft.hull.outline(position, heading);
  deepest.depth = 1e-9;
  for (let index = 0; index < nearby.count; index++) {
    const solid = nearby.solids[index];
    if (
      isUnderfoot(craft, solid) || !solid.meets(outline, position[1] + CLIFF.bumperMetres, push)
    ) {
      continue;
    }
    if (isKerb(craft, solid)) continue;
    if (isOverhead(craft, solid)) {
      isPressed ||= position[1] === solid.bottom - craft.hull.heightMetres;
      continue;
    }
    easeOffLedge(craft);
    if (push.depth <= deepest.depth) continue;
    deepest.depth = push.depth;
    deepest.x = push.x;
    deepest.z = push.z;
  }
  return deepest.depth > 1e-9;
}

/** Further in than its move could take it, it has sunk past an edge that it overhung. It slides off. */
function easeOffLedge({ vehicle: { position, positionBefore } }: Wheeled): void {
  const fall = Math.max(0, positionBefore[1] - position[1]);
  if (push.depth <= length(stride.x, stride.z) + fall / STEEPEST_SLOPE + LEDGE.swingMetres) return;
  const inward = Math.max(0, -stride.x * push.x - stride.z * push.z);
  push.depth = inward + LEDGE.creepMetres;
}

function isUnderfoot({ vehicle: { position, positionBefore } }: Wheeled, solid: Solid): boolean {
  return solid.deckAt(position[0], position[2]) <=
    Math.max(position[1], positionBefore[1]) + KERB_METRES;
}

/** Whether the side of the car that `push` is on can ride on to it, as a nose that is climbing can. */
function isKerb({ vehicle: { position, right, ahead }, spec }: Wheeled, solid: Solid): boolean {
  const along = -(push.x * ahead[0] + push.z * ahead[2]) * spec.lengthMetres / 2;
  const across = -(push.x * right[0] + push.z * right[2]) * spec.beamMetres / 2;
  const x = position[0] + ahead[0] * along + right[0] * across;
  const y = position[1] + ahead[1] * along + right[1] * across;
  const z = position[2] + ahead[2] * along + right[2] * across;
  return solid.deckAt(x, z) <= y + KERB_METRES;
}

/** Where the ground climbs to meet a ceiling, as under the end of a bridge, it takes back its stride. */
function isWedged({ vehicle: { position } }: Wheeled): boolean {
  const metres = length(stride.x, stride.z);
  const isLeaving = stride.x * floor.slopeX + stride.z * floor.slopeZ < 0;
  if (metres === 0 || isLeaving || floor.height - position[1] < WEDGED_METRES) return false;
  deepest.depth = metres;
  deepest.x = -stride.x / metres;
  deepest.z = -stride.z / metres;
  return true;
}

/** It gives back only the way that it has just made uphill, so that a cliff never flings it. */
function hitsCliff({ vehicle: { position, heading }, spec }: Wheeled, { track }: Arena): boolean {
  deepest.depth = 0;
  for (let corner = 0; corner < 4; corner++) {
    const along = (corner & 1 ? 0.46 : -0.46) * spec.lengthMetres;
    const across = (corner & 2 ? 0.5 : -0.5) * spec.beamMetres;
    floor.x = position[0] + heading[0] * along - heading[1] * across;
    floor.z = position[2] + heading[1] * along + heading[0] * across;
    track.terrain.sound(floor);
    const above = floor.height - position[1] - CLIFF.bumperMetres;
    if (above <= 0) continue;
    const slope = length(floor.slopeX, floor.slopeZ);
    if (slope < STEEPEST_SLOPE) continue;
    const uphill = (stride.x * floor.slopeX + stride.z * floor.slopeZ) / slope;
    const depth = Math.min(above / slope, Math.max(0, uphill) + CLIFF.creepMetres);
    if (depth <= deepest.depth) continue;
    deepest.depth = depth;
    deepest.x = -floor.slopeX / slope;
    deepest.z = -floor.slopeZ / slope;
  }
  return deepest.depth > 0;
}
