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

export interface Sea {
  waves: Wave[];
  /** Waves have their full height where the water is this deep, and shrink towards the shore... */
  openDepthMetres: number;
  /** ...to this share of it. */
  shoreShare: number;
}
