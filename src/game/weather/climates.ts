// The life of each kind of weather, as a loop of moments that it eases between.

import { lerp, smoothstep } from "../exact.ts";
import type { CourseKind } from "../track/track.ts";
import type { WeatherName } from "./conditions.ts";

/** All but the first and the last are shares, as in a scene's `Weather`. */
interface Moment {
  seconds: number;
  cloud: number;
  rain: number;
  snow: number;
  storm: number;
  wetness: number;
  snowCover: number;
  /** If the sun is up. */
  rainbow: number;
  windMetresPerSecond: number;
}

export interface Climate {
  /** The last is the first again. */
  moments: Moment[];
  /** How far the sea is raised towards a full storm's, besides what its `storm` does. */
  chop: number;
}

type Row = [seconds: number, cloud: number, wind: number, rest?: Partial<Moment>];

const DRY = { rain: 0, snow: 0, storm: 0, wetness: 0, snowCover: 0, rainbow: 0 };

function climate(loopSeconds: number, rows: Row[], chop = 0): Climate {
  const moments = rows.map(([seconds, cloud, windMetresPerSecond, rest]) => (
    { seconds, cloud, windMetresPerSecond, ...DRY, ...rest }
  ));
  return { moments: [...moments, { ...moments[0], seconds: loopSeconds }], chop };
}

/** Each begins unmistakably, and has shown what else it does within three minutes. */
export const CLIMATES: Record<WeatherName, Climate> = {
  clear: climate(300, [[0, 0.25, 2.2], [90, 0.32, 3], [210, 0.14, 1.6]]),
  cloudy: climate(260, [[0, 0.8, 4], [60, 0.9, 5.5], [130, 0.58, 3.5], [190, 0.74, 4.5]]),
  rain: climate(230, [
    [0, 0.9, 5, { rain: 0.7, wetness: 0.9 }],
    [35, 0.96, 7, { rain: 1, wetness: 1 }],
    [75, 0.88, 5, { rain: 0.6, wetness: 1 }],
    [100, 0.5, 3.5, { rain: 0.15, wetness: 1, rainbow: 0.5 }],
    [115, 0.36, 3, { wetness: 0.9, rainbow: 1 }],
    [140, 0.42, 3, { wetness: 0.55, rainbow: 0.8 }],
    [170, 0.78, 4.5, { wetness: 0.25 }],
    [195, 0.88, 6, { rain: 0.55, wetness: 0.7 }],
  ], 0.2),
  storm: climate(270, [
    [0, 0.97, 13, { storm: 0.7, rain: 0.75, wetness: 1 }],
    [45, 1, 19, { storm: 1, rain: 1, wetness: 1 }],
    [95, 1, 18, { storm: 1, rain: 0.9, wetness: 1 }],
    [135, 0.93, 11, { storm: 0.55, rain: 0.45, wetness: 1 }],
    [175, 1, 18, { storm: 0.95, rain: 1, wetness: 1 }],
    [230, 0.88, 9, { storm: 0.4, rain: 0.35, wetness: 1 }],
  ]),
  snow: climate(420, [
    [0, 0.85, 3, { snow: 0.7, snowCover: 0.65 }],
    [50, 0.95, 6, { snow: 1, snowCover: 0.85 }],
    [110, 0.7, 2.5, { snow: 0.3, snowCover: 0.95 }],
    [170, 0.95, 5, { snow: 0.95, snowCover: 1 }],
    [260, 0.5, 2, { snowCover: 1 }],
    [360, 0.62, 2.5, { snowCover: 0.5 }],
  ]),
};

export function readClimate({ moments }: Climate, field: keyof Moment, seconds: number): number {
  const within = seconds % moments[moments.length - 1].seconds;
  let next = 1;
  while (moments[next].seconds < within) next++;
  const from = moments[next - 1], to = moments[next];
  return lerp(from[field], to[field], smoothstep(from.seconds, to.seconds, within));
}

export function isStormy({ moments }: Climate): boolean {
  return moments.some(({ storm }) => storm > 0);
}

/** The weather itself if it raises the sea. In all the others, boats race exactly alike. */
export function seaOf(weather: WeatherName): WeatherName | undefined {
  return CLIMATES[weather].chop > 0 || isStormy(CLIMATES[weather]) ? weather : undefined;
}

/** The weather itself if it changes the racing: snow does too, where there are tyres to slip. */
export function goingOf(weather: WeatherName, kind: CourseKind): WeatherName | undefined {
  return kind !== "sea" && weather === "snow" ? weather : seaOf(weather);
}
