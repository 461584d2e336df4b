// In the air a vehicle steadies itself, so that a jump is a thrill and not a gamble.

import { TICK_SECONDS } from "../exact.ts";
import type { Vehicle } from "./vehicle.ts";

const FLIGHT = {
  levellingPerSecondSquared: 14,
  dampingPerSecond: 5.5,
  noseUpSlope: 0.05,
  pitchPerClimb: 0.022,
};

/** Leaning forwards drops the nose and cuts a flight short. Leaning back stretches it. */
const LEAN = { afterAirSeconds: 0.15, slope: 0.45, diveMetresPerSecondSquared: 3 };

export function fly(vehicle: Vehicle): void {
  const { levellingPerSecondSquared: levelling, dampingPerSecond: damping } = FLIGHT;
  const lean = vehicle.airSeconds > LEAN.afterAirSeconds ? vehicle.lean : 0;
  const slope = vehicle.velocity[1] * FLIGHT.pitchPerClimb + FLIGHT.noseUpSlope - lean * LEAN.slope;
  const pitchError = slope - vehicle.ahead[1];
  vehicle.velocity[1] -= lean * LEAN.diveMetresPerSecondSquared * TICK_SECONDS;
  vehicle.pitchRate += (pitchError * levelling - vehicle.pitchRate * damping) * TICK_SECONDS;
  vehicle.airSeconds += TICK_SECONDS;
}
