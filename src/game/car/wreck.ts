// Lava blows a car up. It lies dead where it lands until it is set down somewhere else.

import { EVERYONE, GROUND_NAMES } from "../../scene/mod.ts";
import { TICK_SECONDS } from "../exact.ts";
import type { EventLog } from "../events.ts";
import type { Craft } from "../vehicle/craft.ts";
import { endDrift } from "../vehicle/drift.ts";
import { startTumble } from "../vehicle/stunts.ts";
import type { Wheeled } from "./chassis.ts";

const LAVA = GROUND_NAMES.indexOf("lava");
const BLAST = { radiusMetres: 6, upMetresPerSecond: 11, keptShare: 0.25, seconds: 1.1 };

export function mindLava(craft: Wheeled, events: EventLog): void {
  const { vehicle, stunt, car: { chassis } } = craft;
  if (chassis.wreckSeconds > 0) chassis.wreckSeconds += TICK_SECONDS;
  if (chassis.wreckSeconds > 0 || chassis.ground !== LAVA || chassis.contact === 0) return;
  chassis.wreckSeconds = TICK_SECONDS;
  vehicle.velocity[0] *= BLAST.keptShare;
  vehicle.velocity[1] = BLAST.upMetresPerSecond;
  vehicle.velocity[2] *= BLAST.keptShare;
  vehicle.boostSeconds = 0;
  endDrift(vehicle);
  startTumble(stunt, vehicle.rudder < 0 ? -1 : 1);
  events.add("explosion", BLAST.radiusMetres, EVERYONE, vehicle.position);
  events.add("hit", EVERYONE, craft.seat, vehicle.position);
}

/** Whether it has blown up, and been seen to. */
export function isWrecked({ car }: Craft): boolean {
  return car !== undefined && car.chassis.wreckSeconds > BLAST.seconds;
}
