// What each quality tier spends on particles.

export interface ParticleTier {
  /** Multiplies how many particles are thrown. The more there are, the finer each is. */
  spray: number;
  /** The most that a view draws, apart from rain and snow. */
  mostParticles: number;
  /** Particles thin out and shrink until together they cover no more than this many pictures. */
  sprayCover: number;
  /** Whether faint mist hangs round spray. It covers a lot of the picture for what it adds. */
  hasMist: boolean;
  /** Whether lamps light particles. */
  hasLamplitParticles: boolean;
  /** Raindrops or snowflakes round a lone eye, at their thickest. */
  drops: number;
}

// deno-fmt-ignore
export const PARTICLE_TIERS = {
  low:    { spray: 0.3, mostParticles: 1500,    sprayCover: 0.17, hasMist: false, hasLamplitParticles: false, drops: 900 },
  medium: { spray: 0.7, mostParticles: 4000,    sprayCover: 0.5,  hasMist: false, hasLamplitParticles: true,  drops: 1800 },
  high:   { spray: 1,   mostParticles: 6000,    sprayCover: 0.6,  hasMist: true,  hasLamplitParticles: true,  drops: 2400 },
  ultra:  { spray: 12,  mostParticles: 100_000, sprayCover: 6,    hasMist: true,  hasLamplitParticles: true,  drops: 100_000 },
} satisfies Record<string, ParticleTier>;
