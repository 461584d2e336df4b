// How fast a driver dares to go through each bend, and how late it dares to brake, in dry weather.

import { braking, cornering } from "../car/limits.ts";
import type { Craft } from "../vehicle/craft.ts";
import { GRAVITY_METRES_PER_SECOND_SQUARED } from "../vehicle/vehicle.ts";
import type { Nerve } from "./driving_line.ts";
import type { DrivingStyle } from "./style.ts";

/** The share of its vehicle's ordinary turn that a driver who drifts counts on. */
const DRIFT_CORNERING_SHARE = 1.25;
const BOAT_BRAKING_METRES_PER_SECOND_SQUARED = 16;

/** The most timid driver of a skill has this share less nerve than the boldest. */
const NERVE_SPREAD = 0.11;

/** Some of the brakes is kept in hand, and a steep hill is not allowed to take all the rest. */
const BRAKING = { usedShare: 0.9, leastShare: 0.3 };

/** `timidity` is 0..1. */
export function nerveOf({ spec, car }: Craft, style: DrivingStyle, timidity: number): Nerve {
  const boldness = 1 - timidity * NERVE_SPREAD;
  const driftShare = style.drifts ? DRIFT_CORNERING_SHARE : 1;
  const possible = spec.turnRadiansPerSecond * driftShare;
  const turnAfloat = Math.min(possible, style.nerveRadiansPerSecond * boldness);
  const gripShare = style.gripShare * boldness;
  return {
    bendSpeed({ route: { ground }, curvature }) {
      const bend = Math.abs(curvature);
      if (!car || !ground) return turnAfloat / bend;
      const sliding = Math.sqrt(gripShare * driftShare * cornering(car.spec, ground.grip) / bend);
      return Math.min(sliding, car.spec.turnRadiansPerSecond / bend);
    },
    braking({ route: { ground, y }, next, metres }) {
      if (!car || !ground) return BOAT_BRAKING_METRES_PER_SECOND_SQUARED;
      const level = BRAKING.usedShare * Math.sqrt(gripShare) * braking(car.spec, ground.grip);
      const descent = Math.max(0, y - next.route.y) / metres;
      return Math.max(
        BRAKING.leastShare * level,
        level - descent * GRAVITY_METRES_PER_SECOND_SQUARED,
      );
    },
  };
}
