// What a surface is coated with: a colour, and a finish that becomes its glTF material.

import { between, times, type Vec3 } from "./maths.ts";

/**
 * Every finish, and how rough it is. The game draws `glow` unlit, paints a boat its racer's colour
 * and `paint-stone` its course's, lights a `window` at night and makes a `crowd` hop.
 */
export const ROUGHNESS = {
  "matte": 0.9,
  "gloss": 0.25,
  "paint": 0.25,
  "paint-stone": 0.9,
  "paint-plaster": 0.95,
  "paint-wood": 0.8,
  "paint-glow": 1,
  "glow": 1,
  "window": 0.15,
  "glass": 0.1,
  "foliage": 0.8,
  "crowd": 0.9,
  "wood": 0.8,
  "stone": 0.9,
  "cobbles": 0.8,
  "plaster": 0.95,
  "tiles": 0.7,
  "ice": 0.2,
  "metal": 0.45,
};

export type Finish = keyof typeof ROUGHNESS;

export interface Coat {
  /** Linear red, green and blue. */
  readonly colour: Vec3;
  readonly finish: Finish;
}

/** Makes a coat from an sRGB `#rrggbb`. */
export function coat(hex: string, finish: Finish = "matte"): Coat {
  const linear = (start: number) => {
    const value = parseInt(hex.slice(start, start + 2), 16) / 255;
    return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
  };
  return { colour: [linear(1), linear(3), linear(5)], finish };
}

export function shade(base: Coat, brightness: number): Coat {
  return { ...base, colour: times(base.colour, brightness) };
}

export function blend(from: Coat, to: Coat, t: number): Coat {
  return { ...from, colour: between(from.colour, to.colour, t) };
}

/** The coat for the `index`th of a run of stripes. */
export function stripe(index: number, ...coats: Coat[]): Coat {
  return coats[index % coats.length];
}
