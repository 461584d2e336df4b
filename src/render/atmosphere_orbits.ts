// Where the sun, the moon and the rainbow stand.

import type { Vec3 } from "../scene/mod.ts";
import type { Sky } from "./atmosphere_palettes.ts";

/** However high its noon is, the sun leaves the horizon at about this pace, for an even dusk. */
const SUN = { degreesPerHour: 15, riseDegreesPerRadian: 36 };

/** Low enough for a driver to see it, and for it to lay a path on the sea. */
const MOON = { degreesPerHour: 9, elevation: { least: 7, most: 17 } };

/** A true rainbow sinks out of sight under a high sun, so this one stops short. */
const RAINBOW_DEEPEST_DEGREES = 25;

/** In degrees. */
export interface Bearing {
  heading: number;
  elevation: number;
}

export function sunAt({ sunHeading, sunElevation }: Sky, hour: number): Bearing {
  const steepness = SUN.riseDegreesPerRadian / sunElevation;
  const height = Math.cos(Math.PI * (hour - 12) / 12);
  return {
    heading: sunHeading + (hour - 12) * SUN.degreesPerHour,
    elevation: sunElevation * Math.tanh(steepness * height) / Math.tanh(steepness),
  };
}

export function moonAt({ sunHeading }: Sky, hour: number): Bearing {
  const { least, most } = MOON.elevation;
  return {
    heading: sunHeading + ((hour + 12) % 24 - 12) * MOON.degreesPerHour,
    elevation: least + (most - least) * Math.cos(Math.PI * hour / 12),
  };
}

/** The middle of the circle of which a rainbow is the top. */
export function rainbowOpposite({ heading, elevation }: Bearing): Bearing {
  return { heading: heading + 180, elevation: -Math.min(elevation, RAINBOW_DEEPEST_DEGREES) };
}

export function towards(heading: number, elevation: number): Vec3 {
  const [round, up] = [heading * Math.PI / 180, elevation * Math.PI / 180];
  return [Math.sin(round) * Math.cos(up), Math.sin(up), -Math.cos(round) * Math.cos(up)];
}
