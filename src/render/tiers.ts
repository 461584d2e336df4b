// The quality tiers. Every tier draws the same world with the same passes.

export interface Tier {
  /** Samples for each pixel. */
  samples: 1 | 4;
  /** Whether textures have mipmaps, and the water has a second layer of ripples. */
  fineTextures: boolean;
  /** A view with fewer pixels from top to bottom gets less of the detail below, in proportion. */
  fullDetailPixels: number;
  /** Models change to a finer level as if they were this many times bigger on the screen. */
  modelDetail: number;
  /** How far the islands' outline may stray from the heightmap, as a share of the view's height. */
  terrainError: number;
  /** Cells along a patch of water. */
  waterCells: number;
  /** Multiplies how many particles are thrown. */
  spray: number;
  /** Particles shrink until together they cover no more than this many pictures. */
  sprayCover: number;
  /** The side of the square of sea in which wakes show. */
  wakeMap: { metres: number; texels: number };
}

export const TIERS = {
  low: {
    samples: 1,
    fineTextures: false,
    fullDetailPixels: 720,
    modelDetail: 1,
    terrainError: 1 / 280,
    waterCells: 4,
    spray: 1,
    sprayCover: 0.17,
    wakeMap: { metres: 112, texels: 384 },
  },
  medium: {
    samples: 4,
    fineTextures: true,
    fullDetailPixels: 720,
    modelDetail: 1.8,
    terrainError: 1 / 600,
    waterCells: 8,
    spray: 1.5,
    sprayCover: 1,
    wakeMap: { metres: 200, texels: 1024 },
  },
  high: {
    samples: 4,
    fineTextures: true,
    fullDetailPixels: 1080,
    modelDetail: 4,
    terrainError: 1 / 1200,
    waterCells: 16,
    spray: 2.2,
    sprayCover: 3,
    wakeMap: { metres: 300, texels: 2048 },
  },
} satisfies Record<string, Tier>;

export type Quality = keyof typeof TIERS;
