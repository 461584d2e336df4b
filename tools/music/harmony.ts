import { barsOf, interval, pitchClass } from "./notation.ts";
import { BAR } from "./score.ts";

/** Semitones above the root: the root, third and fifth, and then any others. */
const QUALITIES: Record<string, number[]> = {
  "": [0, 4, 7],
  m: [0, 3, 7],
  "6": [0, 4, 7, 9],
  m6: [0, 3, 7, 9],
  "7": [0, 4, 7, 10],
  m7: [0, 3, 7, 10],
  maj7: [0, 4, 7, 11],
  "9": [0, 4, 7, 10, 2],
  "69": [0, 4, 7, 9, 2],
  m69: [0, 3, 7, 9, 2],
};

const VOICES = 4;
/** How much a voicing's distance from home counts, against the distance that its voices move. */
const HOMING = 1.5;

export class Chord {
  readonly root: number;
  readonly tones: number[];

  constructor(name: string, readonly at: number) {
    const [, root, quality] = name.match(/^([A-G][#b]?)(.*)$/) ?? [];
    if (!Object.hasOwn(QUALITIES, quality)) throw new Error(`"${name}" is not a known chord`);
    this.root = pitchClass(root);
    this.tones = QUALITIES[quality];
  }

  has(key: number): boolean {
    return this.tones.includes(interval(this.root, key));
  }

  /** The close voicings whose top notes are within half an octave of `top`, each from below. */
  voicings(top: number): number[][] {
    // A chord of five notes leaves its root to the bass.
    const tones = this.tones.slice(-VOICES);
    const keys = Array.from({ length: 25 }, (_, index) => top - 18 + index)
      .filter((key) => tones.includes(interval(this.root, key)));
    return keys.map((_, index) => keys.slice(index, index + VOICES))
      .filter((voicing) => voicing[VOICES - 1] >= top - 6 && !isSour(voicing));
  }
}

/** A semitone at either edge of a voicing sticks out. */
function isSour([first, second, third, fourth]: number[]): boolean {
  return second - first === 1 || fourth - third === 1;
}

/** A section's chords, in time. */
export class Harmony {
  readonly bars: number;
  readonly #chords: Chord[];

  constructor(text: string) {
    const bars = barsOf(text).map((bar) => bar.split(/ +/));
    this.bars = bars.length;
    this.#chords = bars.flatMap((names, bar) =>
      names.map((name, index) => new Chord(name, (bar + index / names.length) * BAR))
    );
  }

  /** The chord for a note. One that is held into the next chord from just before it is early. */
  under({ at, length }: { at: number; length: number }): Chord {
    const time = length > 1 ? at + 1 : at;
    return this.#chords.findLast((chord) => chord.at <= time)!;
  }

  after(chord: Chord): Chord {
    return this.#chords[this.#chords.indexOf(chord) + 1] ?? chord;
  }

  /** Voices every chord, so that the voices move little and the highest stays near `top`. */
  voiceLead(top: number): Map<Chord, number[]> {
    let last: number[] = [];
    const cost = (voicing: number[]) =>
      last.reduce((sum, key, voice) => sum + Math.abs(voicing[voice] - key), 0) +
      HOMING * Math.abs(voicing.at(-1)! - top);
    return new Map(this.#chords.map((chord) => {
      last = chord.voicings(top).sort((a, b) => cost(a) - cost(b))[0];
      return [chord, last];
    }));
  }
}
