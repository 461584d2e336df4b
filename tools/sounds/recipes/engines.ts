// An engine is a train of puffs of gas, one for each firing, heard through its exhaust.

import { mix, noise, product, RATE, Sound, type Take, tone } from "../kit/mod.ts";
import { compact, DULL, loop, type Recipes } from "./recipe.ts";

interface Engine {
  seconds: number;
  /** A whole number of rounds of the cylinders. */
  firings: number;
  /** In firing order. Their differences are the growl between the harmonics. */
  cylinders: [strength: number, lateShare: number][];
  /** The time that a puff takes to reach its height, as a share of the time between firings. */
  puffShare: number;
  pipeSeconds: number;
  resonances: [hertz: number, decibels: number][];
  raspDecibels: number;
  /** Gears or a turbine, at a multiple of the firing rate. */
  whine: [order: number, decibels: number];
}

// deno-fmt-ignore
const BOAT_ENGINES: Record<string, Engine> = {
  skipjack: {
    seconds: 1.5, firings: 165, cylinders: [[1, 0], [0.7, 0.025], [0.85, -0.015]],
    puffShare: 0.026, pipeSeconds: 0.0021, resonances: [[120, 3], [340, 4], [760, 6], [1450, 4]],
    raspDecibels: -10, whine: [9, -30],
  },
  wasp: {
    seconds: 1.5, firings: 234, cylinders: [[1, 0], [0.88, 0.008]],
    puffShare: 0.034, pipeSeconds: 0.0014, resonances: [[170, 5], [620, 4], [1100, 3]],
    raspDecibels: -12, whine: [7, -32],
  },
  barracuda: {
    seconds: 1.5, firings: 192,
    cylinders: [[1, 0], [0.6, 0.045], [0.85, 0], [0.7, 0.04], [1, -0.01], [0.55, 0.05]],
    puffShare: 0.032, pipeSeconds: 0.0029, resonances: [[190, 4], [420, 3], [1250, 6]],
    raspDecibels: -12, whine: [10.5, -23],
  },
  // A cross-plane V8 fires its banks L R R L R L L R, and one bank's pipe is the longer.
  walrus: {
    seconds: 1.4, firings: 104,
    cylinders: [
      [1, 0], [0.6, 0.08], [0.45, 0.09], [1, 0], [0.62, 0.08], [0.95, 0], [0.75, 0.01], [0.6, 0.08],
    ],
    puffShare: 0.022, pipeSeconds: 0.0043, resonances: [[220, 3], [410, 6], [900, 5]],
    raspDecibels: -10, whine: [12, -34],
  },
};

// deno-fmt-ignore
const CAR_ENGINES: Record<string, Engine> = {
  // A hard-edged four, with a whistling turbocharger.
  hare: {
    seconds: 1, firings: 140, cylinders: [[1, 0], [0.72, 0.02], [0.92, -0.01], [0.66, 0.03]],
    puffShare: 0.026, pipeSeconds: 0.0033, resonances: [[150, 4], [480, 6], [1050, 5]],
    raspDecibels: -9, whine: [17.5, -24],
  },
  // An air-cooled flat four, whose unequal pipes make it throb in pairs.
  ferret: {
    seconds: 1, firings: 116, cylinders: [[1, 0], [0.9, -0.06], [0.5, 0.11], [0.6, 0.05]],
    puffShare: 0.017, pipeSeconds: 0.0012, resonances: [[250, 3], [830, 7], [1900, 5]],
    raspDecibels: -7, whine: [6.5, -28],
  },
  // A V10, which fires so evenly that it sings.
  mamba: {
    seconds: 1, firings: 215, cylinders: [[1, 0], [0.82, 0.012], [0.95, 0], [0.76, 0.016], [0.88, 0]],
    puffShare: 0.04, pipeSeconds: 0.0023, resonances: [[220, 5], [660, 5], [1500, 5]],
    raspDecibels: -15, whine: [4.5, -26],
  },
  // A lazy V8 on long pipes.
  bison: {
    seconds: 1, firings: 88,
    cylinders: [
      [1, 0], [0.5, 0.1], [0.4, 0.11], [1, 0], [0.55, 0.1], [0.9, 0], [0.8, 0.01], [0.5, 0.09],
    ],
    puffShare: 0.026, pipeSeconds: 0.0061, resonances: [[135, 5], [290, 6], [620, 5]],
    raspDecibels: -12, whine: [19, -31],
  },
  // A chugging triple, and the loud gears that share it between wheels and propeller.
  otter: {
    seconds: 1, firings: 102, cylinders: [[1, 0], [0.55, 0.04], [0.78, -0.03]],
    puffShare: 0.024, pipeSeconds: 0.0026, resonances: [[200, 5], [520, 7], [1250, 3]],
    raspDecibels: -11, whine: [8.33, -17],
  },
};

/**
 * How the throttle changes any engine. `scatter` is how far one firing may fall short. The duller
 * sound comes late through its filters, and that lag is taken back so that the two mix in phase.
 */
const LOADS = {
  on: {
    scatter: 0.22,
    jitterShare: 0.008,
    misfires: 0,
    bark: -3,
    drive: -4,
    topHertz: 5500,
    lagSeconds: 0,
    burble: -30,
  },
  off: {
    scatter: 0.55,
    jitterShare: 0.02,
    misfires: 0.1,
    bark: -16,
    drive: -9,
    topHertz: 1200,
    lagSeconds: 0.0003,
    burble: -12,
  },
};
type Load = typeof LOADS.on;

const PUFF_LENGTHS = 12;
const OPEN_END = -0.45;
const MISFIRE_STRENGTH = 0.25;

function puffs(take: Take, { firings, cylinders, puffShare }: Engine, load: Load): Sound {
  const period = take.seconds / firings, gas = new Sound(take);
  for (let firing = 0; firing < firings; firing++) {
    const [strength, lateShare] = cylinders[firing % cylinders.length];
    const burn = take.random() < load.misfires
      ? MISFIRE_STRENGTH
      : 1 - load.scatter * take.random();
    const start = (firing + 0.5 + lateShare + load.jitterShare * take.between(-1, 1)) * period;
    const rise = puffShare * period * take.between(0.9, 1.1);
    gas.lay(Math.round(start * RATE), PUFF_LENGTHS * rise * RATE, (seconds) => {
      return strength * burn * seconds / rise * Math.exp(1 - seconds / rise);
    });
  }
  return gas;
}

function run(take: Take, engine: Engine, load: Load): Sound {
  const gas = puffs(take, engine, load);
  const flow = (sound: Sound) => sound.shape((seconds) => gas.samples[Math.round(seconds * RATE)]);
  // The mouth of a pipe radiates the change in its flow, which is what gives a puff its edge.
  const bark = gas.highPass(1500, 0.4).level(load.bark);
  const rasp = flow(noise(take)).bandPass(1800, 0.5).level(engine.raspDecibels);
  const burble = flow(noise(take)).bandPass(product(330, take.wander(20, 4)), 4).level(load.burble);
  const piped = mix(gas.highPass(45).level(0), bark, rasp, burble).pipe(
    engine.pipeSeconds,
    OPEN_END,
  );
  const exhaust = engine.resonances.reduce(
    (sound, [hertz, gain]) => sound.bell(hertz, 2, gain),
    piped,
  );
  const [order, decibels] = engine.whine;
  const whine = product(order * engine.firings / take.seconds, take.wander(12, 0.03));
  return mix(exhaust.drive(load.drive).level(0), tone(take, whine, [1, 0.2]).level(decibels))
    .bell(3000, 1, -3).lowPass(load.topHertz).delay(take.seconds - load.lagSeconds);
}

function recipesOf(engines: Record<string, Engine>, rate?: number): Recipes {
  return Object.fromEntries(
    Object.entries(engines).flatMap(([vehicle, engine]) =>
      Object.entries(LOADS).map(([throttle, load]) => [
        `engine-${vehicle}-${throttle}`,
        loop(engine.seconds, (take) => run(take, engine, load), rate),
      ])
    ),
  );
}

export const ENGINE_RECIPES = {
  ...recipesOf(BOAT_ENGINES),
  ...compact(recipesOf(CAR_ENGINES, DULL)),
};
