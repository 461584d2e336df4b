// What every camera needs: a lens that suits the picture, and somewhere clear to stand.

import type { Track } from "../../game/mod.ts";
import type { Scene } from "../../scene/mod.ts";

/** More than the near plane's corners reach. */
export const CLEARANCE_METRES = 0.9;

/** Fields of view are given for pictures of these shapes. */
const USUAL_ASPECT = { least: 4 / 3, most: 2 };

/**
 * How much of its width another shape keeps. All of it would fill a tall view with sky and leave a
 * slit of a wide one. None would blinker the first and warp the edges of the second.
 */
const WIDTH_KEPT = { narrow: 0.7, wide: 0.45 };

/** How many times its usual height a picture of this shape takes in. */
export function lensFor(aspect: number): number {
  return Math.max(1, USUAL_ASPECT.least / aspect) ** WIDTH_KEPT.narrow *
    Math.min(1, USUAL_ASPECT.most / aspect) ** WIDTH_KEPT.wide;
}

/** In radians, from the bottom of the picture to the top. */
export function fieldOfView(degrees: number, aspect: number): number {
  return 2 * Math.atan(Math.tan(degrees * Math.PI / 360) * lensFor(aspect));
}

/**
 * The lowest that an eye may be at a place, to keep out of water, land and anything solid. Given
 * `y`, it stays under or beside the solids whose tops are well above that.
 */
export function lowestEye(
  track: Track,
  { seconds, sea }: Scene,
  x: number,
  z: number,
  y = Infinity,
): number {
  let highest = track.waterHeight(x, z, seconds, sea);
  for (let corner = 0; corner < 4; corner++) {
    const cornerX = x + (corner & 1 ? CLEARANCE_METRES : -CLEARANCE_METRES);
    const cornerZ = z + (corner & 2 ? CLEARANCE_METRES : -CLEARANCE_METRES);
    const top = track.solids.below(cornerX, y, cornerZ)?.topAt(cornerX, cornerZ);
    highest = Math.max(highest, top ?? -Infinity, track.terrain.heightAt(cornerX, cornerZ));
  }
  return highest + CLEARANCE_METRES;
}
