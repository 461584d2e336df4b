// Looks for the finest render scale at which frames come on time. Under vsync a frame that is on
// time says nothing of how much was to spare, so it tries the next scale up, ever less often.

/** The first step is a long one, because it must also pay for enlarging the picture. */
const SCALES = [1, 0.75, 2 / 3, 0.58, 0.5];

/** Frames are judged by their median, so that a hitch counts for nothing. */
const SPELL = { seconds: 1, fewestFrames: 5 };
const LATE_SHARE = 1.12;
/** A step down that saves less than this share was no help: pixels are not what is slow. */
const LEAST_SAVING = 0.03;
const SPELLS_BEFORE_TRYING = { first: 4, most: 128 };

export class Governor {
  #step = 0;
  #frames: number[] = [];
  #seconds = 0;
  /** How long frames took before the last change, and which way that went. */
  #change?: { by: number; frameSeconds: number };
  #patience = SPELLS_BEFORE_TRYING.first;
  #spellsWaited = 0;
  /** The step below which it gained nothing, and for how many more spells that is believed. */
  #floor = { step: 0, spells: 0 };
  #isLate = false;

  get scale(): number {
    return SCALES[this.#step];
  }

  /** Whether a cheaper tier would look better than so few pixels do, or is all that can help. */
  get wantsLowerTier(): boolean {
    return this.#step > 1 || (this.#isLate && this.#floor.spells > 0);
  }

  count(frameSeconds: number, goalSeconds: number): void {
    this.#frames.push(frameSeconds);
    this.#seconds += frameSeconds;
    if (this.#seconds < SPELL.seconds || this.#frames.length < SPELL.fewestFrames) return;
    const median = this.#frames.sort((a, b) => a - b)[this.#frames.length >> 1];
    this.#frames = [];
    this.#seconds = 0;
    this.#judge(median, goalSeconds);
  }

  #judge(frameSeconds: number, goalSeconds: number): void {
    const change = this.#change;
    const move = (by: number) => {
      this.#step += by;
      this.#change = { by, frameSeconds };
      this.#spellsWaited = 0;
    };
    this.#change = undefined;
    this.#floor.spells--;
    this.#isLate = frameSeconds > goalSeconds * LATE_SHARE;
    if (!this.#isLate) {
      if (change?.by === -1) this.#patience = SPELLS_BEFORE_TRYING.first;
      if (this.#step > 0 && ++this.#spellsWaited >= this.#patience) move(-1);
      return;
    }
    if (change?.by === -1) {
      this.#patience = Math.min(SPELLS_BEFORE_TRYING.most, 2 * this.#patience);
      return void this.#step++;
    }
    // Vsync hides a small saving, so it goes all the way down before it concludes anything.
    const first = change?.frameSeconds ?? frameSeconds;
    const lowest = this.#floor.spells > 0 ? this.#floor.step : SCALES.length - 1;
    if (this.#step < lowest) {
      this.#change = { by: (change?.by ?? 0) + 1, frameSeconds: first };
      this.#step++;
      this.#spellsWaited = 0;
    } else if (change && frameSeconds > first * (1 - LEAST_SAVING)) {
      this.#step -= change.by;
      this.#floor = { step: this.#step, spells: SPELLS_BEFORE_TRYING.most };
    }
  }
}
