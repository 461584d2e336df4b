// What running against the clock adds for one player: a ghost to chase, split times against it, and medals.

import { vec3 } from "gl-matrix";
import { FORMATS, type Heat, type Replay } from "../match/mod.ts";
import { type GameEvent, type Scene, type Thing, TICKS_PER_SECOND } from "../scene/mod.ts";
import type { TrialView } from "../ui/mod.ts";
import { ghostOf } from "./ghostly.ts";

const GHOST_PAINT = [0.8, 0.95, 1] as const;
/** Seen from above, a ghost would blanch a thief who stands where it does. */
const OVERLAP = { metres: 0.6, opacity: 0.1 };

export class TimeTrial {
  readonly captions: TrialView;
  readonly #seat: number;
  readonly #ghost?: Replay;
  /** When the ghost passed each gate, by lap and gate. */
  readonly #splits = new Map<string, number>();
  #lap = 1;

  constructor({ course, setup }: Heat, seat: number, ghost?: Replay) {
    this.#seat = seat;
    this.#ghost = ghost;
    const lap = FORMATS[setup.mode].hasMedals && course.track.data.medalLapSeconds;
    const over = (seconds: number) => seconds * setup.laps;
    this.captions = {
      medalSeconds: lap
        ? { gold: over(lap.gold), silver: over(lap.silver), bronze: over(lap.bronze) }
        : null,
      ghostSeconds: ghost?.setup.laps === setup.laps ? ghost.heroResult.time : null,
      split: null,
    };
    for (const { lap, gate, seconds } of ghost?.gateTimes(ghost.heroSeat) ?? []) {
      this.#splits.set(`${lap}/${gate}`, seconds);
    }
  }

  takeSplits(scene: Scene, all: readonly GameEvent[]): void {
    const events = all.filter(({ seat }) => seat === this.#seat);
    // The line belongs to the lap that it begins, so laps are counted first.
    this.#lap += events.filter(({ kind }) => kind === "lap" || kind === "finish").length;
    for (const { amount: gate, tick } of events.filter(({ kind }) => kind === "gate")) {
      const theirs = this.#splits.get(`${this.#lap}/${gate}`);
      if (theirs === undefined || (this.#lap === 1 && gate === 0)) continue;
      const atSeconds = tick / TICKS_PER_SECOND;
      const ours = atSeconds - (scene.seconds - scene.raceSeconds);
      this.captions.split = { deltaSeconds: ours - theirs, atSeconds };
    }
  }

  withGhost(scene: Scene): Scene {
    const ghost = this.#ghostIn(scene);
    return ghost ? { ...scene, things: [...scene.things, ghost] } : scene;
  }

  #ghostIn({ seconds, racers }: Scene): Thing | undefined {
    if (!this.#ghost || seconds > this.#ghost.seconds) return undefined;
    const racer = this.#ghost.sceneAt(seconds).racers[this.#ghost.heroSeat];
    const ghost = ghostOf(racer, -1), own = racers[this.#seat];
    const isInTheWay = own.motion.statureMetres !== undefined &&
      vec3.distance(racer.body.position, own.body.position) < OVERLAP.metres;
    const opacity = isInTheWay ? OVERLAP.opacity : ghost.opacity;
    return { ...ghost, opacity, paint: GHOST_PAINT, marker: "ghost" };
  }
}
