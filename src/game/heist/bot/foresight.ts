// What a thief bot expects of the guards that are on its screen. Like a player who has tried the
// level before, it knows their rounds. Of a guard who has left his, it can only guess.

import { cosine, length, TICK_SECONDS } from "../../exact.ts";
import { Pose, RADIUS_METRES } from "../figure.ts";
import { Mark } from "../guards/beat.ts";
import {
  Concern,
  DIM_SHARE,
  type Guard,
  HALF_CONE_COSINE,
  HALF_CONE_TURNS,
} from "../guards/guard.ts";
import type { Job } from "../job.ts";
import type { Beam, Sight, Smoke } from "../sight.ts";
import { PACES, STATURE_METRES } from "../thief.ts";

export const STEP_TICKS = 20;
export const STEP_SECONDS = STEP_TICKS * TICK_SECONDS;
export const MOST_STEPS = 24;

/** Half of what the camera shows. */
const SCREEN_METRES = { x: 16, z: 11 };
const MOST_WATCHED = 8;
/** How much more room it gives a lantern, and a guard's ears and elbows, than they need. */
const MARGIN = {
  turns: 0.025,
  lightMetres: 0.7,
  shadowMetres: 0.15,
  earMetres: 0.9,
  elbowMetres: 1.4,
};
const WIDE_COSINE = cosine(HALF_CONE_TURNS + MARGIN.turns);
/** A guard off his round carries on as he is going for this long, and might then face anywhere. */
const GUESS = { goingSeconds: 1.5, facingSeconds: 1 };

/** How bad a place is at a time. Each rules out all that those before it do. */
export const Risk = { none: 0, toRun: 1, toWalk: 2, close: 3, seen: 4 };

/** As a `Beam` it is his lantern as it should be, and `wide` allows for being wrong. */
class Guess extends Mark implements Beam {
  metres = 0;
  leastCosine = HALF_CONE_COSINE;
  isAwake = true;
  readonly wide = { position: this.position, aheadX: 0, aheadZ: 0, metres: 0, leastCosine: 0 };
}

export class Foresight {
  /** Whether every guard on the screen is on his round. */
  isCalm = true;
  readonly #job: Job;
  /** By step, and then by guard. */
  readonly #guesses = Array.from(
    { length: MOST_STEPS + 1 },
    () => Array.from({ length: MOST_WATCHED }, () => new Guess()),
  );
  #count = 0;
  #isChased = false;

  constructor(job: Job) {
    this.#job = job;
  }

  /** Once it is chased, all that matters is to keep out of reach. */
  lookFrom(position: Float64Array, isChased: boolean): void {
    const { guards } = this.#job;
    this.#count = 0;
    this.#isChased = isChased;
    this.isCalm = true;
    for (let index = 0; index < guards.length && this.#count < MOST_WATCHED; index++) {
      const guard = guards[index];
      if (!isShown(guard, 0, position) && !isShown(guard, guard.metres, position)) continue;
      this.isCalm &&= !guard.wits.isAway;
      for (let step = 0; step <= MOST_STEPS; step++) {
        expect(guard, step * STEP_SECONDS, this.#guesses[step][this.#count]);
      }
      this.#count++;
    }
  }

  riskAt(x: number, z: number, step: number): number {
    let risk = Risk.none;
    for (let index = 0; index < this.#count && risk < Risk.seen; index++) {
      const guess = this.#guesses[step][index];
      if (guess.isAwake) risk = Math.max(risk, this.#riskFrom(guess, x, z, step));
    }
    return risk;
  }

  #riskFrom(guess: Guess, x: number, z: number, step: number): number {
    const { site: { sight, walls }, tools } = this.#job;
    const { position, wide } = guess;
    const metres = length(x - position[0], z - position[2]);
    const isBeside = metres < MARGIN.elbowMetres &&
      walls.isOpenOnMap(x, z, position[0], position[2]);
    if (isBeside) return Risk.seen;
    if (this.#isChased) return Risk.none;
    const smoke = step * STEP_SECONDS < GUESS.facingSeconds ? tools : undefined;
    const { standing, crouched } = STATURE_METRES;
    if (metres < wide.metres && grazes(sight, wide, x, z, standing, smoke)) {
      if (!grazes(sight, wide, x, z, crouched, smoke)) return Risk.toWalk;
      return sight.lights(guess, x, z, crouched, smoke) ? Risk.seen : Risk.close;
    }
    if (metres < PACES[Pose.walk].heardMetres + MARGIN.earMetres) return Risk.toWalk;
    return metres < PACES[Pose.run].heardMetres + MARGIN.earMetres ? Risk.toRun : Risk.none;
  }
}

/** Whether the light falls there or just to one side, since the very edge of a shadow is not safe. */
function grazes(
  sight: Sight,
  beam: Beam,
  x: number,
  z: number,
  height: number,
  smoke?: Smoke,
): boolean {
  const sideX = -beam.aheadZ * MARGIN.shadowMetres;
  const sideZ = beam.aheadX * MARGIN.shadowMetres;
  return sight.lights(beam, x, z, height, smoke) ||
    sight.lights(beam, x + sideX, z + sideZ, height, smoke) ||
    sight.lights(beam, x - sideX, z - sideZ, height, smoke);
}

/** Whether the place this far ahead of a guard is on the screen of someone at `middle`. */
function isShown(
  { position, aheadX, aheadZ }: Guard,
  metres: number,
  middle: Float64Array,
): boolean {
  return Math.abs(position[0] + aheadX * metres - middle[0]) < SCREEN_METRES.x &&
    Math.abs(position[2] + aheadZ * metres - middle[2]) < SCREEN_METRES.z;
}

function expect(guard: Guard, seconds: number, guess: Guess): void {
  const { wits, beat, job } = guard;
  const { wide } = guess;
  const awakeSeconds = Math.max(0, seconds - wits.frozenSeconds);
  if (wits.isAway) carryOn(guard, Math.min(awakeSeconds, GUESS.goingSeconds), guess);
  else beat.read(wits.beatSeconds + awakeSeconds + STEP_SECONDS / 2, guess);
  guess.isAwake = seconds + STEP_SECONDS >= wits.frozenSeconds;
  guess.metres = guard.sightMetres *
    (seconds + STEP_SECONDS < job.takings.dimSeconds ? DIM_SHARE : 1);

  const isRestless = wits.isAway && wits.concern !== Concern.pebble;
  wide.leastCosine = isRestless && awakeSeconds > GUESS.facingSeconds ? -1 : WIDE_COSINE;
  wide.metres = guess.metres + MARGIN.lightMetres;
  wide.aheadX = guess.aheadX;
  wide.aheadZ = guess.aheadZ;
}

/** Where he will be if he keeps straight on, as far as he can. */
function carryOn(
  { position, aheadX, aheadZ, figure, job }: Guard,
  seconds: number,
  mark: Mark,
): void {
  const most = figure.metresPerSecond * seconds + RADIUS_METRES;
  const clear = job.site.walls.reach(position[0], position[2], aheadX, aheadZ, most, 0);
  mark.position[0] = position[0] + aheadX * (clear - RADIUS_METRES);
  mark.position[2] = position[2] + aheadZ * (clear - RADIUS_METRES);
  mark.aheadX = aheadX;
  mark.aheadZ = aheadZ;
}
