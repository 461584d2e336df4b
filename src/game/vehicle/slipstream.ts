import { approach } from "../exact.ts";
import type { Craft } from "./craft.ts";
import type { Vehicle } from "./vehicle.ts";

const SLIPSTREAM = {
  lengthMetres: 30,
  halfWidthMetres: 2.8,
  leastMetresPerSecond: 16,
  buildPerSecond: 1.1,
  /** It lingers for long enough to pull out and pass. */
  fadePerSecond: 0.6,
};

/** Builds a vehicle's slipstream while it runs close behind a rival, and lets it fade otherwise. */
export function followSlipstream(craft: Craft, rivals: readonly Craft[]): void {
  const { vehicle } = craft;
  let sheltered = false;
  for (let seat = 0; seat < rivals.length && !sheltered; seat++) {
    sheltered = seat !== craft.seat && isBehind(vehicle, rivals[seat].vehicle);
  }
  vehicle.slipstream = sheltered
    ? approach(vehicle.slipstream, 1, SLIPSTREAM.buildPerSecond)
    : approach(vehicle.slipstream, 0, SLIPSTREAM.fadePerSecond);
}

function isBehind({ position, heading }: Vehicle, leader: Vehicle): boolean {
  const x = leader.position[0] - position[0];
  const z = leader.position[2] - position[2];
  const ahead = x * heading[0] + z * heading[1];
  return ahead > 0 && leader.ghostSeconds === 0 && ahead < SLIPSTREAM.lengthMetres &&
    Math.abs(z * heading[0] - x * heading[1]) < SLIPSTREAM.halfWidthMetres &&
    leader.velocity[0] * heading[0] + leader.velocity[2] * heading[1] >
      SLIPSTREAM.leastMetresPerSecond;
}
