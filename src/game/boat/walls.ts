// What stops a boat: solids that are too high to ride on to, and the shore.

import { length } from "../exact.ts";
import { Push } from "../physics/outline.ts";
import { type Solid, STEP_METRES } from "../physics/solids.ts";
import type { Arena, Craft } from "../vehicle/craft.ts";
import { isCapsized } from "../vehicle/vehicle.ts";
import { isOverhead, rebound, type Walls } from "../vehicle/walls.ts";

const WALLS: Walls = { restitution: 0.35, friction: 0.3, yawPerMetre: 0.4, rollPerMetre: 0.11 };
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

const push = new Push();

export function isBeached({ vehicle }: Craft): boolean {
  return isCapsized(vehicle) || vehicle.grounding > 0;
}

export function stopBoatAtWalls(craft: Craft, arena: Arena): void {
  const { position } = craft.vehicle;
  const solids = arena.track.solids.near(position[0], position[2]);
  for (let index = 0; index < solids.length; index++) {
    if (hitsSolid(craft, solids[index])) rebound(craft, push, WALLS, arena.events);
  }
  for (let pass = 0; pass < SHORE.passes && hitsShore(craft, arena); pass++) {
    rebound(craft, push, WALLS, arena.events);
  }
}

function hitsSolid(craft: Craft, solid: Solid): boolean {
  const { vehicle: { position, heading }, hull } = craft;
  if (length(position[0] - solid.x, position[2] - solid.z) > solid.radius + hull.radius) {
    return false;
  }
  return solid.deckAt(position[0], position[2]) > position[1] + STEP_METRES &&
    solid.meets(hull.outline(position, heading), position[1] + SHORE.heightMetres, push) &&
    !isOverhead(craft, solid);
}

function hitsShore({ vehicle, hull }: Craft, { track: { terrain } }: Arena): boolean {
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
