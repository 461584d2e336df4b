// The sea as it is now: the course's waves as the weather raises them, with a surge for each
// whirlpool and rogue wave. It is worked out from the clock and the shots, so it is no part of the
// state.

import { MOST_SURGES, type Sea, type Surge } from "../../scene/mod.ts";
import { length, smoothstep, TICK_SECONDS } from "../exact.ts";
import { raiseWaves } from "../waves.ts";
import type { World } from "../world.ts";
import { Kind, kindOf, type Shot } from "./shot.ts";

const HOLLOW = { halfLengthMetres: 9, halfWidthMetres: 9, heightMetres: -1.6 };
const MOUND = { halfLengthMetres: 12, halfWidthMetres: 20, heightMetres: 3 };

export const SURGE_FADE_SECONDS = 0.8;

export function isSurge({ kind }: Shot): boolean {
  return kind === Kind.whirlpool || kind === Kind.wave;
}

/** The share of its full height that a surge has, as it rises and dies down. */
export function strength(shot: Shot): number {
  const seconds = Math.min(shot.ageSeconds, kindOf(shot).lifeSeconds - shot.ageSeconds);
  return smoothstep(0, SURGE_FADE_SECONDS, seconds);
}

export class Waters {
  /** Its waves and surges are overwritten by the next `refresh`. */
  sea: Sea;
  /** The same without the surges. */
  readonly swell: Sea;
  /** One for each number of surges, since an array that changed length would allocate. */
  readonly #seas: Sea[];

  constructor(private readonly calm: Sea) {
    const swell = this.swell = { ...calm, waves: calm.waves.map((wave) => ({ ...wave })) };
    const surges = Array.from(
      { length: MOST_SURGES },
      (): Surge => ({ id: 0, x: 0.5, z: 0.5, aheadX: 0.5, aheadZ: 0.5, ...HOLLOW }),
    );
    this.#seas = [swell, ...surges.map((_, i) => ({ ...swell, surges: surges.slice(0, i + 1) }))];
    this.sea = swell;
  }

  get isFull(): boolean {
    return this.sea.surges.length === MOST_SURGES;
  }

  refresh({ field: { shots, count }, forecast, clock }: World): void {
    if (forecast.raisesSea) {
      raiseWaves(this.swell, this.calm, forecast.roughnessAt(clock.tick * TICK_SECONDS));
    }
    const { surges } = this.#seas[MOST_SURGES];
    let used = 0;
    for (let index = 0; index < count; index++) {
      if (isSurge(shots[index])) shape(surges[used++], shots[index]);
    }
    this.sea = this.#seas[used];
  }
}

function shape(surge: Surge, shot: Shot): void {
  const { position, velocity } = shot;
  const full = shot.kind === Kind.wave ? MOUND : HOLLOW;
  const speed = length(velocity[0], velocity[2]);
  surge.id = shot.serial | 0;
  surge.x = position[0];
  surge.z = position[2];
  surge.aheadX = speed > 0 ? velocity[0] / speed : 1;
  surge.aheadZ = speed > 0 ? velocity[2] / speed : 0;
  surge.halfLengthMetres = full.halfLengthMetres;
  surge.halfWidthMetres = full.halfWidthMetres;
  surge.heightMetres = full.heightMetres * strength(shot);
}
