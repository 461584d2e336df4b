import { length } from "../exact.ts";
import type { Outline } from "../physics/outline.ts";
import type { VehicleSpec } from "./specs.ts";

/** Clockwise from the bow, as shares of the beam to the right and of the length ahead. */
export const POINTED = [
  [0, 0.5],
  [0.42, 0.2],
  [0.5, -0.15],
  [0.46, -0.5],
  [-0.46, -0.5],
  [-0.5, -0.15],
  [-0.42, 0.2],
];

export const SQUARE = [
  [0, 0.5],
  [0.5, 0.45],
  [0.5, -0.44],
  [0.4, -0.5],
  [-0.4, -0.5],
  [-0.5, -0.44],
  [-0.5, 0.45],
];

export const HULL_POINTS = POINTED.length;
export const DRAFT_METRES = 0.24;

const BOAT_HEIGHT_METRES = 1.7;

export interface HullForm {
  shape: number[][];
  /** How far above the vehicle's origin the water comes when it floats. */
  waterlineMetres: number;
  /** Otherwise there are wheels under it. */
  runsAground: boolean;
}

/** The points round a vehicle at which it collides, and if it can, floats and runs aground. */
export class Hull {
  readonly right: Float64Array;
  readonly ahead: Float64Array;
  /** `ahead`, measured from the points' own middle so that it floats level. */
  readonly pitchLever: Float64Array;
  /** Moments of inertia for each kilogram. */
  readonly pitchInertia: number;
  readonly rollInertia: number;
  readonly radius: number;
  readonly waterlineMetres: number;
  readonly runsAground: boolean;
  readonly #outline: Outline = new Float64Array(2 * HULL_POINTS);

  constructor(
    { beamMetres, lengthMetres }: VehicleSpec,
    { shape, waterlineMetres, runsAground }: HullForm,
    readonly heightMetres = BOAT_HEIGHT_METRES,
  ) {
    this.waterlineMetres = waterlineMetres;
    this.runsAground = runsAground;
    const mean = (values: Float64Array) => values.reduce((a, b) => a + b) / HULL_POINTS;
    this.right = Float64Array.from(shape, ([right]) => right * beamMetres);
    this.ahead = Float64Array.from(shape, ([, ahead]) => ahead * lengthMetres);
    this.pitchLever = this.ahead.map((ahead) => ahead - mean(this.ahead));
    this.pitchInertia = mean(this.pitchLever.map((lever) => lever * lever));
    this.rollInertia = mean(this.right.map((lever) => lever * lever));
    this.radius = length(beamMetres, lengthMetres) / 2;
  }

  /** Its outline on the map. The array is reused by the next call. */
  outline(position: Float64Array, heading: Float64Array): Outline {
    for (let point = 0; point < HULL_POINTS; point++) {
      const right = this.right[point];
      const ahead = this.ahead[point];
      this.#outline[2 * point] = position[0] + heading[0] * ahead - heading[1] * right;
      this.#outline[2 * point + 1] = position[2] + heading[1] * ahead + heading[0] * right;
    }
    return this.#outline;
  }
}
