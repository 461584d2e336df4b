// The hour and the weather at one instant. All of it changes gradually.

export interface Weather {
  /** From 0 to 24. The sun rises at 6, stands where the course puts it at 12, and sets at 18. */
  hour: number;
  /** Each from 0 to 1. */
  cloud: number;
  rain: number;
  snow: number;
  storm: number;
  /** What has fallen and still lies, from 0 to 1. */
  wetness: number;
  snowCover: number;
  rainbow: number;
  /** Metres a second, the way that it blows. */
  windX: number;
  windZ: number;
  /** How bright a stroke is just now, from 0 to 1, and its compass heading in degrees. */
  lightning: number;
  lightningHeading: number;
  /** How far away that stroke is. */
  lightningMetres: number;
}

export const FINE_NOON: Weather = {
  hour: 12,
  cloud: 0.25,
  rain: 0,
  snow: 0,
  storm: 0,
  wetness: 0,
  snowCover: 0,
  rainbow: 0,
  windX: 2,
  windZ: 1,
  lightning: 0,
  lightningHeading: 0,
  lightningMetres: 0,
};
