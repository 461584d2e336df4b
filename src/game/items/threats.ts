// When a shot will reach a racer. The HUD's warnings and the bots' senses both come from here.

import { length } from "../exact.ts";
import { secondsToContact } from "../physics/impact.ts";
import { Status } from "../race/status.ts";
import type { Racer } from "../racer.ts";
import { STILL } from "./contact.ts";
import { berthOf, isLive, Kind, kindOf, type Shot, spares } from "./shot.ts";

/** A near miss is worth a warning too. */
const MARGIN_METRES = 0.3;

/** Nothing closes faster, which rules most shots out at a glance. */
const FASTEST_METRES_PER_SECOND = 100;

/** What follows the route will arrive whichever way it points now, and at least this fast. */
const PURSUIT_METRES_PER_SECOND = 22;

const relative = { position: new Float64Array(3), velocity: new Float64Array(3) };

/** The answer of `threatens`, kept here because returning a number would allocate. */
export const arrival = { seconds: 0.5 };

/** Whether the racer is owed a warning of the shot. If so, `arrival` says how soon it will hit. */
export function threatens(shot: Shot, racer: Racer): boolean {
  const x = shot.position[0] - racer.vehicle.position[0];
  const z = shot.position[2] - racer.vehicle.position[2];
  const horizon = kindOf(shot).warningSeconds *
    (shot.velocity[0] === 0 ? FASTEST_METRES_PER_SECOND / 2 : FASTEST_METRES_PER_SECOND);
  return x * x + z * z < horizon * horizon && isClosing(shot, racer);
}

function isClosing(shot: Shot, { vehicle, hull, seat, progress }: Racer): boolean {
  if (!isLive(shot) || spares(shot, seat) || progress.status !== Status.racing) return false;
  if (shot.met & 1 << seat) return false;
  const { position, velocity } = relative;
  for (let axis = 0; axis < 3; axis += 2) {
    position[axis] = shot.position[axis] - vehicle.position[axis];
    velocity[axis] = shot.velocity[axis] - vehicle.velocity[axis];
  }
  const reach = berthOf(shot) + hull.radius;
  const isWaveAhead = shot.kind === Kind.wave &&
    position[0] * vehicle.heading[0] + position[2] * vehicle.heading[1] > 0;
  if (shot.target === seat || isWaveAhead) {
    const metres = Math.max(reach, length(position[0], position[2]));
    const closing = -(position[0] * velocity[0] + position[2] * velocity[2]) / metres;
    arrival.seconds = (metres - reach) / Math.max(closing, PURSUIT_METRES_PER_SECOND);
  } else {
    arrival.seconds = secondsToContact(STILL, relative, reach + MARGIN_METRES);
  }
  return arrival.seconds <= kindOf(shot).warningSeconds;
}
