// What a bot may know of power-ups, which is what a player can see. Nothing here allocates: a
// record that is returned is overwritten by the next call.

import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";
import type { Crate } from "./field.ts";
import type { ItemName } from "./names.ts";
import { itemIn } from "./pocket.ts";
import { berthOf, isLive, Kind, kindOf, spares } from "./shot.ts";
import { arrival, threatens } from "./threats.ts";

export { CRATE } from "./crates.ts";
export type { Crate };

export function heldItem({ pocket }: Racer): ItemName | null {
  return itemIn(pocket);
}

/** Whether an attack that landed now would be wasted on it. */
export function isProtected({ pocket }: Racer): boolean {
  return pocket.shieldSeconds + pocket.immuneSeconds + pocket.leapSeconds > 0;
}

/** Every crate's place, as `x` and `z`. The list never changes. */
export function cratesOf({ field }: World): readonly Crate[] {
  return field.crates;
}

/** Whether it can be taken now, or else will be back within `seconds`. */
export function isCrateThere(crate: Crate, seconds = 0): boolean {
  return crate.goneSeconds <= seconds;
}

/** A mine or a whirlpool. */
export class Hazard {
  name: ItemName = "mine";
  /** The same for as long as it lasts. */
  serial = 0;
  x = 0.5;
  z = 0.5;
  /** A hull must stay this far from its middle. */
  radius = 0.5;
  /** It looks like a crate, and only a sharp eye tells it from one. */
  isFakeCrate = false;
}

const hazard = new Hazard();

/** How many indices `hazardAt` takes. */
export function hazardSlots({ field }: World): number {
  return field.count;
}

/** What lies on the course in that slot, if anything does that could harm the racer. */
export function hazardAt({ field }: World, index: number, { seat }: Racer): Hazard | undefined {
  const shot = field.shots[index];
  const { family, icon } = kindOf(shot);
  if (family === "rocket" || family === "wave" || !isLive(shot) || spares(shot, seat)) return;
  hazard.name = icon;
  hazard.serial = shot.serial | 0;
  hazard.x = shot.position[0];
  hazard.z = shot.position[2];
  hazard.radius = berthOf(shot);
  hazard.isFakeCrate = shot.kind === Kind.fake;
  return hazard;
}

class SensedThreat {
  name: ItemName = "rocket";
  /** The same for as long as it lasts. */
  serial = 0;
  seconds = 0.5;
  /** -1 if it is to the left of the racer, and 1 if to the right. */
  side = 1;
  isBehind = false;
  /** It follows this racer, so steering alone will not shake it off. */
  isHoming = false;
}

const threat = new SensedThreat();

/** The first of the warnings that a player in this seat would be shown. */
export function soonestThreat(racer: Racer, { field }: World): SensedThreat | undefined {
  const { shots, count } = field;
  const { position, heading } = racer.vehicle;
  threat.seconds = Infinity;
  for (let index = 0; index < count; index++) {
    const shot = shots[index];
    if (!threatens(shot, racer) || arrival.seconds >= threat.seconds) continue;
    const x = shot.position[0] - position[0];
    const z = shot.position[2] - position[2];
    threat.name = kindOf(shot).icon;
    threat.serial = shot.serial | 0;
    threat.seconds = arrival.seconds;
    threat.side = z * heading[0] - x * heading[1] < 0 ? -1 : 1;
    threat.isBehind = x * heading[0] + z * heading[1] < 0;
    threat.isHoming = shot.target === racer.seat;
  }
  return threat.seconds < Infinity ? threat : undefined;
}
