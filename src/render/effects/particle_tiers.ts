// What each quality tier spends on particles.

export interface ParticleTier {
  /** Multiplies how many particles are thrown. */
  spray: number;
  /** Particles shrink until together they cover no more than this many pictures. */
  sprayCover: number;
}

export const PARTICLE_TIERS = {
  low: { spray: 1, sprayCover: 0.17 },
  medium: { spray: 1.5, sprayCover: 1 },
  high: { spray: 1.5, sprayCover: 0.5 },
  ultra: { spray: 2.2, sprayCover: 3 },
} satisfies Record<string, ParticleTier>;
