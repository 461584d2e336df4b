import type { NoiseFunction2D } from "simplex-noise";
import { type GroundMap, type Heightfield, length, type Route } from "../../game/mod.ts";
import { GROUND_NAMES, type GroundName, type Point } from "../../scene/mod.ts";
import { headingOf } from "./maths.ts";
import type { Nearest } from "./nearest.ts";

const GROVE_METRES = 48;

export interface Setting {
  route: Route;
  nearest: Nearest;
  terrain: Heightfield;
  ground: GroundMap;
  noise: NoiseFunction2D;
}

/** What a place is like. Most are turned down at a glance, so nothing is worked out until asked. */
export class Site {
  readonly height: number;
  readonly #setting: Setting;

  constructor(setting: Setting, readonly at: Point) {
    this.#setting = setting;
    this.height = setting.terrain.heightAt(at[0], at[1]);
  }

  get slope(): number {
    const { terrain } = this.#setting;
    return length(terrain.slopeX(this.at[0], this.at[1]), terrain.slopeZ(this.at[0], this.at[1]));
  }

  /** The compass heading of the way down. */
  get downhill(): number {
    const { terrain } = this.#setting;
    return headingOf(-terrain.slopeX(...this.at), -terrain.slopeZ(...this.at));
  }

  get ground(): GroundName {
    return GROUND_NAMES[this.#setting.ground.indexAt(this.at[0], this.at[1])];
  }

  get routeMetres(): number {
    return this.#setting.nearest.metresTo(this.at[0], this.at[1]);
  }

  get startMetres(): number {
    const { x, z } = this.#setting.route.gates[0];
    return length(this.at[0] - x, this.at[1] - z);
  }

  /** -1..1, in patches, so that plants grow in groves. */
  get lushness(): number {
    return this.#setting.noise(this.at[0] / GROVE_METRES, this.at[1] / GROVE_METRES);
  }
}
