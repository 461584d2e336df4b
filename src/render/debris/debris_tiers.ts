// How much debris each quality tier keeps.

export interface DebrisTier {
  /** Past `pieces` or `splats`, the oldest make way. */
  debris: { fruitPerStand: number; pieces: number; splats: number };
}

export const DEBRIS_TIERS = {
  low: { debris: { fruitPerStand: 240, pieces: 1400, splats: 250 } },
  medium: { debris: { fruitPerStand: 320, pieces: 2400, splats: 500 } },
  high: { debris: { fruitPerStand: 320, pieces: 2400, splats: 500 } },
  ultra: { debris: { fruitPerStand: 500, pieces: 6000, splats: 2000 } },
} satisfies Record<string, DebrisTier>;
