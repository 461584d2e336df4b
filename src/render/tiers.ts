// The quality tiers. Every tier draws the same world.

import { DEBRIS_TIERS, type DebrisTier } from "./debris/debris_tiers.ts";
import { PARTICLE_TIERS, type ParticleTier } from "./effects/particle_tiers.ts";
import { SEA_TIERS, type SeaTier } from "./sea_tiers.ts";

export interface Tier extends SeaTier, ParticleTier, DebrisTier {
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
  /** How many lamps are lit at once, and how many of those can reach one place, up to 12. */
  lamps: { inAll: number; perCluster: number };
  /** Multiplies the radius of a lamp's glow. */
  glowSize: number;
  /** Beams that are fainter than this are not drawn. */
  faintestBeam: number;
  /** Whether it saves memory by compiling only for the hours and weather that it is told to expect. */
  isFrugal?: boolean;
  /** Without it, the world is lit for each vertex and drawn straight to the target in one pass. */
  hdr?: HdrTier;
}

export interface HdrTier {
  /** The side of the water's reflection, as a share of the view's. */
  mirrorShare: number;
  /** The radius of each of the sun's shadow maps, and the side of each for a lone view. */
  cascadeMetres: number[];
  cascadeTexels: number;
  /** A shadow is filtered over this many bilinear comparisons each way. */
  shadowTaps: number;
  /** How many of the nearest lamps cast shadows, and the side of each face of their maps. */
  shadowedLamps: { day: number; night: number };
  lampShadowTexels: number;
  /** Otherwise just one may cast shadows, and only that one is worked out for each pixel. */
  lampsPerPixel: boolean;
  /** The most calls that models may take in one shadow map or mirror. */
  callsPerPass?: number;
  /** How many times bloom halves the picture. */
  bloomLevels: number;
  /** Reads along a pixel's motion. */
  blurTaps: number;
}

const ROWS = {
  low: {
    ...SEA_TIERS.low,
    ...PARTICLE_TIERS.low,
    ...DEBRIS_TIERS.low,
    samples: 1,
    fineTextures: false,
    fullDetailPixels: 720,
    modelDetail: 0.75,
    terrainError: 1 / 150,
    lamps: { inAll: 64, perCluster: 3 },
    glowSize: 0.6,
    faintestBeam: 0.2,
    isFrugal: true,
  },
  medium: {
    ...SEA_TIERS.medium,
    ...PARTICLE_TIERS.medium,
    ...DEBRIS_TIERS.medium,
    samples: 4,
    fineTextures: true,
    fullDetailPixels: 720,
    modelDetail: 1.5,
    terrainError: 1 / 500,
    lamps: { inAll: 128, perCluster: 6 },
    glowSize: 1,
    faintestBeam: 0,
  },
  high: {
    ...SEA_TIERS.high,
    ...PARTICLE_TIERS.high,
    ...DEBRIS_TIERS.high,
    samples: 1,
    fineTextures: true,
    fullDetailPixels: 720,
    modelDetail: 1.5,
    terrainError: 1 / 500,
    lamps: { inAll: 256, perCluster: 6 },
    glowSize: 0.8,
    faintestBeam: 0,
    hdr: {
      mirrorShare: 1 / 3,
      cascadeMetres: [20, 85],
      cascadeTexels: 1024,
      shadowTaps: 1,
      shadowedLamps: { day: 0, night: 1 },
      lampsPerPixel: false,
      lampShadowTexels: 256,
      callsPerPass: 13,
      bloomLevels: 4,
      blurTaps: 2,
    },
  },
  ultra: {
    ...SEA_TIERS.ultra,
    ...PARTICLE_TIERS.ultra,
    ...DEBRIS_TIERS.ultra,
    samples: 4,
    fineTextures: true,
    fullDetailPixels: 1080,
    modelDetail: 4,
    terrainError: 1 / 1200,
    lamps: { inAll: 512, perCluster: 12 },
    glowSize: 1,
    faintestBeam: 0,
    hdr: {
      mirrorShare: 1 / 2,
      cascadeMetres: [16, 45, 120, 320],
      cascadeTexels: 2048,
      shadowTaps: 3,
      shadowedLamps: { day: 8, night: 8 },
      lampsPerPixel: true,
      lampShadowTexels: 512,
      bloomLevels: 5,
      blurTaps: 12,
    },
  },
} satisfies Record<string, Tier>;

export type Quality = keyof typeof ROWS;
export const TIERS: Record<Quality, Tier> = ROWS;
