// The surfaces that have relief: the layers of `materials.png`, from the top.

import { type Pixels, readTexture } from "../textures.ts";

interface Material {
  /** The side of its tile. */
  metres: number;
  /** How far its white stands above its black, as a share of that side. */
  depth: number;
  /** How much lighter its white is than its black, and how much glossier. */
  contrast: number;
  polish: number;
}

/** A glTF material takes the one with which its name begins, or else the first. */
export const MATERIALS = {
  plain: { metres: 1.5, depth: 0.001, contrast: 0.03, polish: 0.25 },
  wood: { metres: 2.6, depth: 0.012, contrast: 0.5, polish: 0.8 },
  stone: { metres: 4, depth: 0.025, contrast: 0.38, polish: 0.8 },
  plaster: { metres: 4, depth: 0.012, contrast: 0.2, polish: 0.4 },
  tiles: { metres: 2.6, depth: 0.03, contrast: 0.45, polish: 0.9 },
  ice: { metres: 8, depth: 0.035, contrast: 0.14, polish: 0.5 },
  metal: { metres: 2.5, depth: 0.006, contrast: 0.2, polish: 0.9 },
  foliage: { metres: 4, depth: 0.06, contrast: 0.6, polish: 0.8 },
  sand: { metres: 7, depth: 0.01, contrast: 0.09, polish: 0.8 },
  crag: { metres: 12, depth: 0.075, contrast: 0.6, polish: 0.8 },
  cobbles: { metres: 4, depth: 0.022, contrast: 0.62, polish: 1 },
} satisfies Record<string, Material>;

export const WIDEST_TILE_METRES = 12;

const NAMES = Object.keys(MATERIALS);

/** A window has no relief, but is told apart in the same way. */
export const MATERIAL_NAMES = [...NAMES, "window"];

/** For shaders: each one's number, under its name in capitals. */
export const MATERIAL_NUMBERS = Object.fromEntries(
  MATERIAL_NAMES.map((name, index) => [name.toUpperCase(), index]),
);

/** Each one's normal map in red and green, its tone in blue and its specular map in alpha. */
export function readReliefs(): Pixels[] {
  const { width: side, data: heights } = readTexture("materials");
  return Object.values(MATERIALS).map(({ depth, contrast, polish }, layer) => {
    const own = heights.subarray(layer * side * side, (layer + 1) * side * side);
    const mean = own.reduce((sum, height) => sum + height, 0) / own.length;
    const heightAt = (x: number, y: number) => own[(y & side - 1) * side + (x & side - 1)];
    const data = new Uint8ClampedArray(4 * own.length), slope = depth * side / 4;
    for (let y = 0, at = 0; y < side; y++) {
      for (let x = 0; x < side; x++) {
        const above = (heightAt(x, y) - mean) / 2;
        data[at++] = 128 + (heightAt(x - 1, y) - heightAt(x + 1, y)) * slope;
        data[at++] = 128 + (heightAt(x, y - 1) - heightAt(x, y + 1)) * slope;
        data[at++] = 128 + above * contrast;
        data[at++] = 128 + above * polish * 2;
      }
    }
    return { width: side, height: side, format: "rgba8unorm", data: new Uint8Array(data.buffer) };
  });
}
