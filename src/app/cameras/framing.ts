// What every camera needs: a lens that suits the picture, and somewhere clear to stand.

import type { Track } from "../../game/mod.ts";
import type { Scene } from "../../scene/mod.ts";

/** More than the near plane's corners reach. */
export const CLEARANCE_METRES = 0.9;

/** Fields of view are given for this shape of picture. A narrower one keeps the same width. */
const NARROWEST_ASPECT = 4 / 3;

/** In radians, from the bottom of the picture to the top. */
export function fieldOfView(degrees: number, aspect: number): number {
  const halfHeight = Math.tan(degrees * Math.PI / 360) * Math.max(1, NARROWEST_ASPECT / aspect);
  return 2 * Math.atan(halfHeight);
}

/** The lowest that an eye may be at a place, to keep out of water, land and anything solid. */
export function lowestEye(track: Track, { seconds, sea }: Scene, x: number, z: number): number {
  let highest = track.waterHeight(x, z, seconds, sea);
  for (let corner = 0; corner < 4; corner++) {
    const cornerX = x + (corner & 1 ? CLEARANCE_METRES : -CLEARANCE_METRES);
    const cornerZ = z + (corner & 2 ? CLEARANCE_METRES : -CLEARANCE_METRES);
    const top = track.solids.below(cornerX, Infinity, cornerZ)?.topAt(cornerX, cornerZ);
    highest = Math.max(highest, top ?? -Infinity, track.terrain.heightAt(cornerX, cornerZ));
  }
  return highest + CLEARANCE_METRES;
}
