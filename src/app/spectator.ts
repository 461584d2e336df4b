// Once the player is out, chooses whom to watch among those who are still racing.

import { nextOf, type RaceView } from "./race_view.ts";

/** The camera stays with a racer who is out for as long as the HUD announces why. */
const LINGER_SECONDS = 5;

export class Spectator {
  readonly #view: RaceView;
  /** When the racer being watched stopped racing. */
  #outSince = Infinity;

  constructor(view: RaceView) {
    this.#view = view;
  }

  get isPlayerOut(): boolean {
    const { scene, seat } = this.#view;
    return scene.racers[seat].standing.status !== "racing";
  }

  advance(): void {
    const { scene, watched } = this.#view;
    if (scene.racers[watched].standing.status === "racing") return;
    this.#outSince = Math.min(this.#outSince, scene.seconds);
    if (scene.seconds - this.#outSince > LINGER_SECONDS) this.watchAnother(1);
  }

  /** Moves down or up the order. */
  watchAnother(step: 1 | -1): void {
    const { racers } = this.#view.scene;
    const racing = [...racers.keys()].filter((seat) => racers[seat].standing.status === "racing")
      .sort((a, b) => racers[a].standing.place - racers[b].standing.place);
    if (!this.isPlayerOut || racing.length === 0) return;
    this.#view.watched = nextOf(racing, this.#view.watched, step);
    this.#outSince = Infinity;
  }
}
