// What each quality tier spends on particles.

export interface ParticleTier {
  /** Multiplies how many particles are thrown. The more there are, the finer each is. */
  spray: number;
  /** The most that a view draws, apart from rain and snow. */
  mostParticles: number;
  /** Particles thin out and shrink until together they cover no more than this many pictures. */
  sprayCover: number;
  /** Sheets of water end this far ahead of the eye. */
  sheetClearMetres: number;
  /** Whether mist and loose froth hang round spray, and rain splashes. They cost a lot. */
  hasFrills: boolean;
  /** Whether lamps light what is thrown, and whether they light rain and snow. */
  lamplit: { thrown: boolean; falling: boolean };
  /** Raindrops or snowflakes round a lone eye, at their thickest. */
  drops: number;
  /** How far off tyre marks and the shadows under cars are drawn. */
  stainMetres: number;
}

// deno-fmt-ignore
export const PARTICLE_TIERS = {
  low:    { spray: 0.25, mostParticles: 1500,    sprayCover: 0.12, sheetClearMetres: 4.5, hasFrills: false, lamplit: { thrown: false, falling: false }, drops: 700,     stainMetres: 45 },
  medium: { spray: 0.7,  mostParticles: 4000,    sprayCover: 0.4,  sheetClearMetres: 3.4, hasFrills: true,  lamplit: { thrown: true,  falling: false }, drops: 1800,    stainMetres: 70 },
  high:   { spray: 1,    mostParticles: 6000,    sprayCover: 0.34, sheetClearMetres: 3.4, hasFrills: true,  lamplit: { thrown: true,  falling: false }, drops: 2400,    stainMetres: 70 },
  ultra:  { spray: 5,    mostParticles: 100_000, sprayCover: 0.7,  sheetClearMetres: 3,   hasFrills: true,  lamplit: { thrown: true,  falling: true  }, drops: 100_000, stainMetres: 120 },
} satisfies Record<string, ParticleTier>;
