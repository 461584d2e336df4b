// What a thief bot expects of the guards that are on its screen. Like a player who has tried the
// level before, it knows their rounds. Of a guard who has left his, it can only guess.

import { cosine, length, TICK_SECONDS } from "../../exact.ts";
import { Pose, RADIUS_METRES } from "../figure.ts";
import { Mark } from "../guards/beat.ts";
import { Concern, DIM_SHARE, type Guard, HALF_CONE_TURNS } from "../guards/guard.ts";
import type { Job } from "../job.ts";
import type { Beam } from "../sight.ts";
import { PACES, STATURE_METRES } from "../thief.ts";

export const STEP_TICKS = 20;
export const STEP_SECONDS = STEP_TICKS * TICK_SECONDS;
export const MOST_STEPS = 24;

/** Half of what the camera shows. */
const SCREEN_METRES = { x: 16, z: 11 };
const MOST_WATCHED = 8;
/** How much more room it gives a lantern, and a guard's ears and elbows, than they need. */
const MARGIN = { turns: 0.025, lightMetres: 0.7, earMetres: 0.9, elbowMetres: 1.4 };
/** A guard off his round carries on as he is going for this long, and might then face anywhere. */
const GUESS = { goingSeconds: 1.5, facingSeconds: 1 };

/** Bits of what is wrong with a place at a time. */
export const Risk = { toRun: 1, toWalk: 2, toAll: 4 };

const EVERY_RISK = Risk.toRun | Risk.toWalk | Risk.toAll;

class Guess extends Mark implements Beam {
  metres = 0;
  leastCosine = 0;
  isAwake = true;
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

  constructor(job: Job) {
    this.#job = job;
  }

  lookFrom(position: Float64Array): void {
    const { guards } = this.#job;
    this.#count = 0;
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
    const { site: { sight }, tools } = this.#job;
    const smoke = step * STEP_SECONDS < GUESS.facingSeconds ? tools : undefined;
    let risk = 0;
    for (let index = 0; index < this.#count; index++) {
      const guess = this.#guesses[step][index];
      const metres = length(x - guess.position[0], z - guess.position[2]);
      if (!guess.isAwake) continue;
      if (metres < PACES[Pose.run].heardMetres + MARGIN.earMetres) risk |= Risk.toRun;
      if (metres < PACES[Pose.walk].heardMetres + MARGIN.earMetres) risk |= Risk.toWalk;
      if (
        metres < MARGIN.elbowMetres &&
        sight.walls.isOpenOnMap(x, z, guess.position[0], guess.position[2])
      ) {
        return EVERY_RISK;
      }
      if (metres > guess.metres || !sight.lights(guess, x, z, STATURE_METRES.standing, smoke)) {
        continue;
      }
      if (sight.lights(guess, x, z, STATURE_METRES.crouched, smoke)) return EVERY_RISK;
      risk |= Risk.toRun | Risk.toWalk;
    }
    return risk;
  }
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
  const { wits, beat, figure: { position, velocity }, job } = guard;
  const awakeSeconds = Math.max(0, seconds - wits.frozenSeconds);
  guess.isAwake = seconds + STEP_SECONDS >= wits.frozenSeconds;
  const share = seconds + STEP_SECONDS < job.takings.dimSeconds ? DIM_SHARE : 1;
  guess.metres = guard.sightMetres * share + MARGIN.lightMetres;
  guess.leastCosine = cosine(HALF_CONE_TURNS + MARGIN.turns);
  if (!wits.isAway) {
    return void beat.read(wits.beatSeconds + awakeSeconds + STEP_SECONDS / 2, guess);
  }

  const speed = length(velocity[0], velocity[1]);
  const wanted = speed * Math.min(awakeSeconds, GUESS.goingSeconds);
  const metres = job.site.walls.reach(
    position[0],
    position[2],
    guard.aheadX,
    guard.aheadZ,
    wanted + RADIUS_METRES,
    0,
  ) - RADIUS_METRES;
  guess.position[0] = position[0] + guard.aheadX * metres;
  guess.position[2] = position[2] + guard.aheadZ * metres;
  guess.aheadX = guard.aheadX;
  guess.aheadZ = guard.aheadZ;
  if (awakeSeconds > GUESS.facingSeconds && wits.concern !== Concern.pebble) guess.leastCosine = -1;
}
