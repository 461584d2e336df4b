// Whom one view follows: its own racer, and while that is out or held, those who are still in play.

import type { Scene } from "../scene/mod.ts";
import { isInPlay } from "../ui/mod.ts";
import { nextOf } from "./next_of.ts";

/** The camera stays with a racer who is out for as long as the HUD announces why. */
const LINGER_SECONDS = 5;
/** Left and right also steer, which a player goes on doing for a moment once out. */
const NOTICING_SECONDS = 1;

export class Spectator {
  watched: number;
  /** Has no racer of its own, so that `seat` goes with `watched`. */
  isOnlooker = false;
  /** When the racer being watched went out of play. */
  #outSince = Infinity;

  constructor(public seat: number) {
    this.watched = seat;
  }

  advance(scene: Scene): void {
    if (!this.isOnlooker && isInPlay(scene, this.seat)) this.watched = this.seat;
    const isOut = !isInPlay(scene, this.watched);
    this.#outSince = isOut ? Math.min(this.#outSince, scene.seconds) : Infinity;
    if (scene.seconds - this.#outSince > LINGER_SECONDS) this.watchAnother(scene, 1);
  }

  /** Moves down or up the order. */
  watchAnother(scene: Scene, step: 1 | -1): void {
    const { racers } = scene;
    const racing = [...racers.keys()].filter((seat) => isInPlay(scene, seat))
      .sort((a, b) => racers[a].standing.place - racers[b].standing.place);
    const isSteering = this.watched === this.seat &&
      scene.seconds - this.#outSince < NOTICING_SECONDS;
    if (!this.isOnlooker && isSteering || racing.length === 0) return;
    this.watched = nextOf(racing, this.watched, step);
    if (this.isOnlooker) this.seat = this.watched;
    this.#outSince = Infinity;
  }
}

export function isRacing({ racers }: Scene, seat: number): boolean {
  return racers[seat].standing.status === "racing";
}
