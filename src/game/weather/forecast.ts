// A match's weather is a function of its conditions, its seed and the time. It has no state, so
// there is nothing of it to roll back.

import type { Sea, Weather } from "../../scene/mod.ts";
import { cosine, length, sine } from "../exact.ts";
import { randomSource } from "../random.ts";
import { type Climate, CLIMATES, isStormy, readClimate, seaOf } from "./climates.ts";
import type { Conditions } from "./conditions.ts";
import { daylightAt, hourAt } from "./day.ts";
import { strokeAt } from "./lightning.ts";

/** The seed makes the weather's loop run up to this much faster or slower, unless it moves the sea. */
const PACE_SPREAD = 0.15;
const GUSTS = { share: 0.12, seconds: [7.3, 17.9] };
const VEER = { turns: 0.04, seconds: 71 };

const STREAM = 1 << 19;

export class Forecast {
  readonly raisesSea: boolean;
  readonly #climate: Climate;
  readonly #pace: number;
  readonly #phaseTurns: number;
  /** The way that the course's swell runs. */
  readonly #downwind: [x: number, z: number];

  constructor(readonly conditions: Conditions, private readonly seed: number, { waves }: Sea) {
    const random = randomSource(seed, STREAM);
    this.raisesSea = seaOf(conditions.weather) !== undefined;
    this.#climate = CLIMATES[conditions.weather];
    this.#pace = 1 + (isStormy(this.#climate) ? 0 : PACE_SPREAD) * (2 * random() - 1);
    this.#phaseTurns = random();
    const { turnsPerMetreX: x, turnsPerMetreZ: z } = waves[0];
    this.#downwind = [x / length(x, z), z / length(x, z)];
  }

  /**
   * From 0, the course's own sea, to 1 in a full storm. The seed plays no part, so that times can be
   * compared and a ghost rides the same waves as the player.
   */
  roughnessAt(seconds: number): number {
    return this.#climate.chop + readClimate(this.#climate, "storm", seconds);
  }

  weatherAt(seconds: number): Weather {
    const read = (field: Parameters<typeof readClimate>[1], at = seconds) =>
      readClimate(this.#climate, field, at * this.#pace);
    const swing = (periodSeconds: number) => sine(seconds / periodSeconds + this.#phaseTurns);
    const hour = hourAt(this.conditions.time, seconds);
    const gust = GUSTS.share * (swing(GUSTS.seconds[0]) + swing(GUSTS.seconds[1]));
    const wind = read("windMetresPerSecond") * (1 + gust);
    const veer = VEER.turns * swing(VEER.seconds);
    const [x, z] = this.#downwind;
    return {
      hour,
      cloud: read("cloud"),
      rain: read("rain"),
      snow: read("snow"),
      storm: read("storm"),
      wetness: read("wetness"),
      snowCover: read("snowCover"),
      rainbow: read("rainbow") * daylightAt(hour),
      windX: wind * (x * cosine(veer) - z * sine(veer)),
      windZ: wind * (z * cosine(veer) + x * sine(veer)),
      ...strokeAt(this.seed, seconds, (at) => read("storm", at)),
    };
  }
}
