// The light and the air at one instant, from a course's look and the weather.

import type { Course } from "../course/mod.ts";
import type { Colour, Vec3, Weather } from "../scene/mod.ts";

/** Fills `Air` in `air.wgsl`, field by field. */
export interface Air {
  /** Towards whichever of the sun and the moon lights the world. It stays above the horizon. */
  toSun: Vec3;
  /** That light's compass heading. */
  sunTurns: number;
  sunlight: Colour;
  zenith: Colour;
  horizon: Colour;
  /** From 0 by day to 1 at night. Lamps come on as it passes 0.25. */
  darkness: number;
  wetness: number;
  snowCover: number;
  /** Metres a second, east and south. */
  wind: [number, number];
}

export function airOf(look: Course["look"], weather: Weather): Air {
  const heading = look.sunHeading * Math.PI / 180;
  const elevation = look.sunElevation * Math.PI / 180;
  const level = Math.cos(elevation);
  return {
    toSun: [Math.sin(heading) * level, Math.sin(elevation), -Math.cos(heading) * level],
    sunTurns: look.sunHeading / 360,
    sunlight: look.sunlight,
    zenith: look.zenith,
    horizon: look.horizon,
    darkness: 0,
    wetness: weather.wetness,
    snowCover: weather.snowCover,
    wind: [weather.windX, weather.windZ],
  };
}

/** For exhibits: a white sun over the viewer's left shoulder, on a clear day. */
export const STUDIO_AIR: Air = {
  toSun: [-0.48, 0.72, 0.5],
  sunTurns: 0,
  sunlight: [1, 0.98, 0.94],
  zenith: [0.35, 0.63, 1],
  horizon: [0.88, 0.96, 1],
  darkness: 0,
  wetness: 0,
  snowCover: 0,
  wind: [0, 0],
};
