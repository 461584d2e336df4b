// The one table of waves that both floats the boats and is drawn. With
//
//     lift = (1 + sin(2π (x·turnsPerMetreX + z·turnsPerMetreZ − t·turnsPerSecond + phaseTurns))) / 2
//
// each wave adds `heightMetres · (lift² − 3/8)`: squaring sharpens the crests, and 3/8 is its mean.

export const WAVE_COUNT = 4;

export interface Wave {
  /** From trough to crest, in deep water. */
  heightMetres: number;
  turnsPerMetreX: number;
  turnsPerMetreZ: number;
  turnsPerSecond: number;
  phaseTurns: number;
}

export const MOST_SURGES = 4;

/**
 * A mound of water, or with a negative height a hollow. With `out` the distance from its middle as
 * a share of its half length along `ahead` and its half width across, it adds
 * `heightMetres · (1 − out²)²` where out is below 1, however shallow the water is.
 */
export interface Surge {
  /** The same for as long as it lasts. */
  id: number;
  x: number;
  z: number;
  aheadX: number;
  aheadZ: number;
  halfLengthMetres: number;
  halfWidthMetres: number;
  heightMetres: number;
}

export interface Sea {
  waves: Wave[];
  /** At most `MOST_SURGES`. */
  surges: Surge[];
  /** Waves have their full height where the water is this deep, and shrink towards the shore... */
  openDepthMetres: number;
  /** ...to this share of it. */
  shoreShare: number;
}
