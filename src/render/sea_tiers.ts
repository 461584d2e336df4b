// What each quality tier spends on water, wakes and sky.

export interface SeaTier {
  /** Cells along a patch of water: an even number. */
  waterCells: number;
  /** The side of the square of sea in which wakes show. */
  wakeMap: { metres: number; texels: number };
  /** How long the last of a wake lies on the water. */
  wakeSeconds: number;
  /** Whether the sea has a third layer of ripples, exact refraction, and shadows on its bed. */
  isFineSea: boolean;
  /** Whether rain rings the sea. Without it, a gale's streaks are worked out for each vertex. */
  hasRainRings: boolean;
}

export const SEA_TIERS = {
  low: {
    waterCells: 4,
    wakeMap: { metres: 112, texels: 384 },
    wakeSeconds: 2.2,
    hasRainRings: false,
    isFineSea: false,
  },
  medium: {
    waterCells: 8,
    wakeMap: { metres: 200, texels: 1024 },
    wakeSeconds: 5,
    hasRainRings: true,
    isFineSea: false,
  },
  high: {
    waterCells: 6,
    wakeMap: { metres: 200, texels: 768 },
    wakeSeconds: 7,
    hasRainRings: true,
    isFineSea: false,
  },
  ultra: {
    waterCells: 16,
    wakeMap: { metres: 300, texels: 2048 },
    wakeSeconds: 11,
    hasRainRings: true,
    isFineSea: true,
  },
} satisfies Record<string, SeaTier>;
