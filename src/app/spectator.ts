// Whom one view follows: its own racer, and once that is out, those who are still racing.

import type { Scene } from "../scene/mod.ts";
import { nextOf } from "./next_of.ts";

/** The camera stays with a racer who is out for as long as the HUD announces why. */
const LINGER_SECONDS = 5;

export class Spectator {
  watched: number;
  /** Has no racer of its own, so that `seat` goes with `watched`. */
  isOnlooker = false;
  /** When the racer being watched stopped racing. */
  #outSince = Infinity;

  constructor(public seat: number) {
    this.watched = seat;
  }

  advance(scene: Scene): void {
    if (isRacing(scene, this.watched)) return;
    this.#outSince = Math.min(this.#outSince, scene.seconds);
    if (scene.seconds - this.#outSince > LINGER_SECONDS) this.watchAnother(scene, 1);
  }

  /** Moves down or up the order. */
  watchAnother(scene: Scene, step: 1 | -1): void {
    const { racers } = scene;
    const racing = [...racers.keys()].filter((seat) => isRacing(scene, seat))
      .sort((a, b) => racers[a].standing.place - racers[b].standing.place);
    if (!this.isOnlooker && isRacing(scene, this.seat) || racing.length === 0) return;
    this.watched = nextOf(racing, this.watched, step);
    if (this.isOnlooker) this.seat = this.watched;
    this.#outSince = Infinity;
  }
}

export function isRacing({ racers }: Scene, seat: number): boolean {
  return racers[seat].standing.status === "racing";
}
