import { type Curve, fromDecibels, TURN, valueAt } from "./curves.ts";
import { RATE, type Take } from "./take.ts";

/** One way in which a body rings, and the seconds in which that falls by 60 dB. */
export type Mode = [hertz: number, life: number, gain: number];

const FLAT_Q = Math.SQRT1_2;
const LEVEL_WINDOW = 0.05 * RATE;

/** A layer of a take. Each treatment gives a new one. */
export class Sound {
  constructor(readonly take: Take, readonly samples = new Float32Array(take.length)) {}

  /** Adds `count` samples in place. */
  lay(start: number, count: number, sampleAt: (seconds: number) => number): this {
    const { length, isLoop } = this.take;
    const end = isLoop ? count : Math.min(count, length - start);
    for (let at = 0; at < end; at++) this.samples[(start + at) % length] += sampleAt(at / RATE);
    return this;
  }

  /** `step` may have a memory, which one turn of a loop fills before the turn that is kept. */
  through(step: (sample: number, seconds: number) => number): Sound {
    const turn = () => this.samples.map((sample, at) => step(sample, at / RATE));
    if (this.take.isLoop) turn();
    return new Sound(this.take, turn());
  }

  shape(gain: Curve): Sound {
    return this.through((sample, seconds) => sample * valueAt(gain, seconds));
  }

  /** Sets the RMS of a loop, or of a one-shot's loudest moment, so that layers balance by number. */
  level(decibels: number): Sound {
    const { samples, take } = this;
    const window = take.isLoop ? take.length : LEVEL_WINDOW;
    let energy = 0, most = 0;
    for (let at = 0; at < take.length; at++) {
      energy += samples[at] ** 2 - (at < window ? 0 : samples[at - window] ** 2);
      most = Math.max(most, energy);
    }
    return this.shape(fromDecibels(decibels) / Math.sqrt(most / window));
  }

  delay(seconds: number): Sound {
    let at = 0;
    const start = Math.round(seconds * RATE);
    return new Sound(this.take).lay(start, this.take.length, () => this.samples[at++]);
  }

  /** Saturates, with the sound's level this far over the knee: at -12 dB only its peaks bend. */
  drive(decibels: number): Sound {
    return this.level(decibels).through(Math.tanh);
  }

  lowPass(hertz: Curve, q = FLAT_Q): Sound {
    return this.#filter(hertz, q, (low) => low);
  }

  highPass(hertz: Curve, q = FLAT_Q): Sound {
    return this.#filter(hertz, q, (low, band, whole) => whole - low - band);
  }

  bandPass(hertz: Curve, q = FLAT_Q): Sound {
    return this.#filter(hertz, q, (_, band) => band);
  }

  /** Raises or lowers one band. */
  bell(hertz: Curve, q: number, decibels: number): Sound {
    const gain = fromDecibels(decibels);
    return this.#filter(hertz, q * Math.sqrt(gain), (_, band, whole) => whole + (gain - 1) * band);
  }

  /** Sends the sound up and down a pipe. An open end reflects it upside down. */
  pipe(roundTripSeconds: number, reflection: number): Sound {
    const air = new Float32Array(Math.round(roundTripSeconds * RATE));
    let at = 0, dulled = 0;
    return this.through((sample) => {
      at = (at + 1) % air.length;
      dulled += (air[at] - dulled) / 4;
      return air[at] = sample + reflection * dulled;
    });
  }

  /** Takes this as the force on a body, and gives the body's ringing. A larger `size` is deeper. */
  ring(modes: Mode[], size = 1): Sound {
    return mix(...modes.map(([hertz, life, gain]) => {
      const kept = 0.001 ** (1 / (life * RATE)), angle = TURN * hertz / size / RATE;
      const [push, pull] = [gain * Math.sin(angle), 2 * kept * Math.cos(angle)];
      let last = 0, before = 0;
      return this.through((force) => {
        const next = push * force + pull * last - kept * kept * before;
        before = last;
        return last = next;
      });
    }));
  }

  /** A trapezoidal state-variable filter, which stays stable however fast it is swept. */
  #filter(hertz: Curve, q: number, pick: (low: number, band: number, whole: number) => number) {
    let bandState = 0, lowState = 0;
    return this.through((sample, seconds) => {
      const slope = Math.tan(Math.PI * valueAt(hertz, seconds) / RATE);
      const band = (bandState + slope * (sample - lowState)) / (1 + slope * (slope + 1 / q));
      const low = lowState + slope * band;
      bandState = 2 * band - bandState;
      lowState = 2 * low - lowState;
      return pick(low, band / q, sample);
    });
  }
}

export function mix(...layers: Sound[]): Sound {
  const sum = new Sound(layers[0].take);
  for (const { samples } of layers) samples.forEach((sample, at) => sum.samples[at] += sample);
  return sum;
}
