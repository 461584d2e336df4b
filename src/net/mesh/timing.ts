// The mesh's patience, in milliseconds.

/** How long a member has been silent when it is... */
export const SILENCE_MS = {
  /** ...looked for by other routes. */
  doubted: 350,
  /** ...voted out. */
  lost: 600,
  /** ...dropped whatever the votes, or though it has never been heard at all. */
  abandoned: 3000,
};

export interface Patience {
  /** A member that has been silent for this long is dropped, if all the others have voted so. */
  dropped: number;
  /**
   * For this long, it is dropped along with another, so that one mishap makes one new roster. So
   * after a pause of this length in this process, the others may have gone on without us...
   */
  sweptUp: number;
  /** ...which we will have learnt within this. */
  waking: number;
}

export const PATIENCE = {
  short: { dropped: 950, sweptUp: 750, waking: 2000 },
  long: { dropped: SILENCE_MS.abandoned, sweptUp: 2800, waking: 4000 },
} satisfies Record<string, Patience>;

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

/** Counts only the time for which this process was running. */
export class WakingClock {
  now = 0;
  #lastReading?: number;
  #wakingUntil = 0;

  get hasJustWoken(): boolean {
    return this.now < this.#wakingUntil;
  }

  advance(reading: number, { sweptUp, waking }: Patience): number {
    const step = Math.max(0, reading - (this.#lastReading ?? reading));
    this.#lastReading = reading;
    this.now += Math.min(step, LONGEST_STEP_MS);
    if (step >= sweptUp) this.#wakingUntil = this.now + waking;
    return this.now;
  }
}
