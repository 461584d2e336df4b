// A small line from the app, shown once.

import { drawCaption } from "../caption.ts";
import { fadeOut } from "../easing.ts";
import type { Painter } from "../painter.ts";
import type { FooterRow } from "./footer.ts";
import { ageOf } from "./recent.ts";
import type { HudView } from "./view.ts";

const LEAST_SECONDS = 1.5;
/** Longer lines stay long enough to be read. */
const SECONDS_PER_CHARACTER = 0.05;
const TEXT_SIZE = 18;
const HEIGHT = 28;

export class NoticeLine {
  /** The last to have been shown, which must not return when a replay passes its moment again. */
  #last = { text: "", atSeconds: NaN, isSpent: false };

  row(
    painter: Painter,
    { notice, scene, replay, paused }: HudView,
    maxWidth: number,
  ): FooterRow | undefined {
    // The clock that would take it away stands still in a paused replay.
    if (!notice || (replay && paused)) return;
    const { text, atSeconds } = notice;
    const lifetime = LEAST_SECONDS + text.length * SECONDS_PER_CHARACTER;
    const opacity = fadeOut(lifetime - ageOf(atSeconds, scene.seconds));
    if (text !== this.#last.text || atSeconds !== this.#last.atSeconds) {
      this.#last = { text, atSeconds, isSpent: false };
    }
    this.#last.isSpent ||= opacity === 0;
    if (this.#last.isSpent) return;
    return {
      height: HEIGHT,
      opacity,
      draw: () => drawCaption(painter, text, 0, 0, TEXT_SIZE, maxWidth),
    };
  }
}
