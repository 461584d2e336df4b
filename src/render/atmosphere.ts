// The light and the air at one instant, from a course's look and the weather.

import { vec3 } from "gl-matrix";
import { type Colour, FINE_NOON, type Point, type Vec3, type Weather } from "../scene/mod.ts";
import { moonAt, rainbowOpposite, sunAt, towards } from "./atmosphere_orbits.ts";
import { noonOf, PAINTS, type Palette, SCRIPT, type Sky, WEATHERS } from "./atmosphere_palettes.ts";

/** Fills `Air` in `air.wgsl`, which explains the fields, one by one. */
export interface Air extends Palette {
  toSun: Vec3;
  toDisc: Vec3;
  toRainbow: Vec3;
  toLightning: Vec3;
  sunward: Point;
  wind: Point;
  cloudTurns: number;
  haloShare: number;
  darkness: number;
  twilight: number;
  shadows: number;
  moon: number;
  stars: number;
  cover: number;
  hazePerMetre: number;
  murk: number;
  mist: number;
  rain: number;
  /** The shaders have no use for it. */
  snow: number;
  storm: number;
  rainbow: number;
  lightning: number;
  wetness: number;
  snowCover: number;
}

/** Hours from noon. The sun hands over to the moon while neither casts any light. */
const HANDOVER = { hours: 6.35, fadeHours: 0.35 };
const DARKENING_HOURS = [4.4, 6.6] as const;
const LOW_SUN_HOURS = [3.5, 5.2] as const;
const STARRY_HOURS = [HANDOVER.hours, 7.6] as const;
const LOWEST_LIGHT_DEGREES = 6;

/** Models cast no shadow in sunlight fainter than the first, and a whole one from the second. */
const SHADOWING_SUNLIGHT = [0.36, 0.5] as const;

/** How much of a course's own look lasts through the other hours, and through bad weather. */
const OWN_SHARE = { hours: 0.12, weather: 0.1 };

/** Haze hides half of what is this far off. Each weather adds its own. */
const HAZE_METRES = { clear: 950, rain: 900, storm: 2500, snow: 1000 };
const DAWN_MIST = { hour: 6.2, hours: 2, mist: 0.22 };

/** A low sun needs clouds to set fire to. */
const TWILIGHT_COVER = { hoursFromNoon: 5.5, hours: 2, cover: 0.36 };

/** What a stroke adds at its brightest. Its pace, which is what keeps it safe, is the simulation's. */
const FLASH: Colour = [0.2, 0.2, 0.27];
const FLASHED = ["shade", "full", "seaLight", "horizon", "glow"] as const;

const NOONS = new WeakMap<Sky, Palette>();

export function airOf(look: Sky, weather: Weather): Air {
  const { hour, rain, snow, storm, lightning } = weather;
  const fromNoon = Math.abs(hour - 12);
  const isNight = fromNoon > HANDOVER.hours;
  const shining = ramp(0, HANDOVER.fadeHours, Math.abs(fromNoon - HANDOVER.hours));
  const overcast = ramp(0.35, 0.95, weather.cloud);
  const palette = paletteAt(look, weather, overcast);
  vec3.lerp(palette.full, palette.shade, palette.full, shining);
  vec3.scale(palette.sunlight, palette.sunlight, shining);
  for (const paint of FLASHED) vec3.scaleAndAdd(palette[paint], palette[paint], FLASH, lightning);

  const sun = sunAt(look, hour), disc = isNight ? moonAt(look, hour) : sun;
  const bow = rainbowOpposite(sun);
  const [sunwardX, , sunwardZ] = towards(sun.heading, 0);
  const afire = ramp(TWILIGHT_COVER.hours, 0, Math.abs(fromNoon - TWILIGHT_COVER.hoursFromNoon));
  const dawnMist = DAWN_MIST.mist * ramp(DAWN_MIST.hours, 0, Math.abs(hour - DAWN_MIST.hour));
  const mist = Math.max(look.mist, dawnMist, 0.25 * rain);
  return Object.assign(palette, {
    toSun: towards(disc.heading, Math.max(disc.elevation, LOWEST_LIGHT_DEGREES)),
    toDisc: towards(disc.heading, disc.elevation),
    toRainbow: towards(bow.heading, bow.elevation),
    toLightning: vec3.scale(
      [0, 0, 0],
      towards(weather.lightningHeading, 0),
      weather.lightningMetres,
    ) as Vec3,
    sunward: [sunwardX, sunwardZ] as Point,
    wind: [weather.windX, weather.windZ] as Point,
    cloudTurns: look.sunHeading / 360,
    haloShare: shining * (isNight ? 0.45 : 0.8),
    darkness: Math.max(ramp(...DARKENING_HOURS, fromNoon), 0.55 * storm),
    twilight: ramp(...LOW_SUN_HOURS, fromNoon) * (1 - 0.7 * overcast),
    shadows: ramp(...SHADOWING_SUNLIGHT, Math.max(...palette.sunlight)),
    moon: isNight ? shining : 0,
    stars: ramp(...STARRY_HOURS, fromNoon),
    cover: Math.max(ramp(0.33, 1, weather.cloud) ** 1.4, TWILIGHT_COVER.cover * afire),
    hazePerMetre: 1 / HAZE_METRES.clear + rain / HAZE_METRES.rain + storm / HAZE_METRES.storm +
      snow / HAZE_METRES.snow,
    murk: Math.max(rain, 0.7 * snow, mist),
    mist,
    rain,
    snow,
    storm,
    rainbow: weather.rainbow,
    lightning,
    wetness: weather.wetness,
    snowCover: weather.snowCover,
  });
}

/** Whether neither rain nor snow lies on the ground. */
export function isDry({ wetness, snowCover }: Air): boolean {
  return wetness === 0 && snowCover === 0;
}

function paletteAt(look: Sky, { hour, rain, snow, storm }: Weather, overcast: number) {
  if (!NOONS.has(look)) NOONS.set(look, noonOf(look));
  const noon = NOONS.get(look)!;
  const next = Math.max(1, SCRIPT.findIndex(([at]) => at >= hour));
  const [fromHour, from = noon] = SCRIPT[next - 1], [toHour, to = noon] = SCRIPT[next];
  const share = ramp(fromHour, toHour, hour);
  const palette = {} as Record<keyof Palette, Vec3>;
  for (const paint of PAINTS) {
    palette[paint] = vec3.lerp([0, 0, 0], from[paint], to[paint], share) as Vec3;
  }

  const tint: Vec3 = [...palette.tint], tinted: Vec3 = [0, 0, 0];
  const blendIn = (other: Palette, share: number) => {
    if (share === 0) return;
    for (const paint of PAINTS) {
      vec3.lerp(palette[paint], palette[paint], vec3.multiply(tinted, other[paint], tint), share);
    }
  };
  blendIn(noon, OWN_SHARE.hours);
  const clear = { shade: [...palette.shade] as Vec3, seaLight: [...palette.seaLight] as Vec3 };
  const most = 1 - OWN_SHARE.weather;
  blendIn(WEATHERS.cloud, most * overcast * tint[1]);
  blendIn(WEATHERS.rain, most * ramp(0, 0.8, rain));
  blendIn(WEATHERS.snow, most * ramp(0, 0.7, snow));
  blendIn(WEATHERS.storm, most * ramp(0, 0.8, storm));
  // Bad weather must not make a night too dark to race in.
  for (const paint of ["shade", "seaLight"] as const) {
    vec3.lerp(palette[paint], clear[paint], palette[paint], tint[1]);
  }
  vec3.max(palette.full, palette.full, palette.shade);
  return palette;
}

/** 0 at `start`, 1 at `end`, and level beyond them. */
function ramp(start: number, end: number, value: number): number {
  return Math.max(0, Math.min(1, (value - start) / (end - start)));
}

/** For exhibits: a white sun over the viewer's left shoulder, on a clear day. */
export const STUDIO_AIR: Air = airOf({
  sunHeading: 224,
  sunElevation: 46,
  sunlight: [1, 0.98, 0.94],
  zenith: [0.35, 0.63, 1],
  horizon: [0.88, 0.96, 1],
  mist: 0,
}, FINE_NOON);
