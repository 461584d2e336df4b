// What a driver can see of the walls, at about the height of a bumper.

import { length } from "../../exact.ts";
import type { Track } from "../../track/track.ts";

const HEIGHT_METRES = 0.8;

/** Half the widest car, and a little to spare. */
const HALF_WIDTH_METRES = 1.35;

const start = new Float64Array(3), end = new Float64Array(3);

/** The share of the way that is clear, along a line `right` metres to the side of it. */
export function clearShare(track: Track, from: Float64Array, to: Float64Array, right = 0): number {
  const x = to[0] - from[0], z = to[2] - from[2];
  const shift = right && right / (length(x, z) + 1e-9);
  start[0] = from[0] - z * shift;
  start[1] = from[1] + HEIGHT_METRES;
  start[2] = from[2] + x * shift;
  end[0] = start[0] + x;
  end[2] = start[2] + z;
  end[1] = track.terrain.heightAt(end[0], end[2]) + HEIGHT_METRES;
  return track.solids.cast(start, end);
}

/** The share of the way that is clear for the whole width of a car. */
export function roomShare(track: Track, from: Float64Array, to: Float64Array): number {
  return Math.min(
    clearShare(track, from, to, -HALF_WIDTH_METRES),
    clearShare(track, from, to, HALF_WIDTH_METRES),
  );
}
