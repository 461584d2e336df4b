// What a surface is coated with: a colour, and a finish that becomes its glTF material.

import { between, times, type Vec3 } from "./maths.ts";

/** The game draws `glow` unlit, and paints a boat its racer's colour and stone its course's. */
export type Finish = "matte" | "gloss" | "paint" | "paint-stone" | "paint-glow" | "glow";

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
