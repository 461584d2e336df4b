// The mesh's patience, in milliseconds.

/** How long a member has been silent when it is... */
export const SILENCE_MS = {
  /** ...looked for by other routes. */
  doubted: 350,
  /** ...voted out. */
  lost: 600,
  /** ...dropped along with another, so that one mishap makes one new roster. */
  sweptUp: 750,
  /** ...dropped, if all the others have voted so. */
  dropped: 950,
  /** ...dropped whatever the votes, or though it has never been heard at all. */
  abandoned: 3000,
};

/** The longest that a link goes without a datagram, and without a status. */
export const CALM_MS = { datagram: 95, status: 245 };
/** The same while there is news or doubt. */
export const HURRIED_MS = { datagram: 30, status: 30 };
/** Above this share of loss, bad luck could silence a calm link for long enough to drop it. */
export const HEAVY_LOSS = 0.3;
/** How long a change of status counts as news. */
export const NEWS_MS = 250;
/** Between repeats of a charter or a parting, and between tries of a broken link. */
export const REPEAT_MS = 45;
/** A member that will not take the host's charter for this long is dropped. */
export const DISSENT_MS = 5000;

/** A longer pause in this process is not counted as anyone else's silence. */
const LONGEST_STEP_MS = 150;
/** After a pause this long the others may have gone on without us... */
const FREEZE_MS = SILENCE_MS.sweptUp;
/** ...which we will have learnt by now. */
const WAKING_MS = 2000;

/** Counts only the time for which this process was running. */
export class WakingClock {
  now = 0;
  #lastReading?: number;
  #wokeAt = -Infinity;

  get hasJustWoken(): boolean {
    return this.now - this.#wokeAt < WAKING_MS;
  }

  advance(reading: number): number {
    const step = Math.max(0, reading - (this.#lastReading ?? reading));
    this.#lastReading = reading;
    this.now += Math.min(step, LONGEST_STEP_MS);
    if (step >= FREEZE_MS) this.#wokeAt = this.now;
    return this.now;
  }
}
