// A prop as the renderer keeps it: its bounds, its paint and its pose.

import { quat } from "gl-matrix";
import type { Prop } from "../../course/mod.ts";
import { type Colour, colourFromHex, type Quat, type Vec3 } from "../../scene/mod.ts";
import type { LooseProp } from "../debris/clutter.ts";
import type { Model } from "./models.ts";
import type { Bounds } from "./patches.ts";

export const GULL = {
  circleMetres: 19,
  heightMetres: 15,
  radiansPerSecond: 0.42,
  bankRadians: 0.45,
};

/** How far a prop can stray from its model's bounds, by swaying or by being shoved. */
const SLACK_METRES = { fixed: 0.5, afloat: 2, aloft: 2 * GULL.circleMetres };

export interface Placed extends Bounds, LooseProp {
  /** Buoys, signs and ramps must be read in any weather, so they have none. */
  exposure: number;
  facing: Quat;
  /** Where it was last seen, and in which frame. */
  position: Vec3;
  rotation: Quat;
  posedFrame: number;
  /** How far a float has been pushed from its mooring, and how fast it is moving. */
  offset: Vec3;
  velocity: Vec3;
}

export function place(prop: Prop, model: Model, stone: Colour, isRaced: boolean): Placed {
  const { kind, position, scale, heading } = prop;
  const [x, y, z] = position;
  const facing = quat.fromEuler([0, 0, 0, 1], 0, -heading, 0) as Quat;
  const moves = kind.rests === "afloat" || kind.rests === "aloft";
  const isRamp = kind.colliders?.some((collider) => "rise" in collider);
  const middle = y + model.middleHeight * scale;
  const slack = SLACK_METRES[kind.rests === "aloft" ? "aloft" : moves ? "afloat" : "fixed"];
  const reach = model.radius * scale + slack;
  const above = Math.max(...model.extremes.map(([, y]) => y)) - model.middleHeight;
  return {
    prop,
    model,
    x,
    z,
    middle,
    reach,
    girth: moves ? reach : Math.sqrt(Math.max(0, model.radius ** 2 - above ** 2)) * scale + slack,
    top: middle + (moves ? reach : above * scale + slack),
    paint: kind.paints ? paintAt(x, z, kind.paints) : stone,
    exposure: isRaced && (moves || isRamp) ? 0 : 1,
    facing,
    position: moves ? [0, 0, 0] : position,
    rotation: moves ? [0, 0, 0, 1] : facing,
    posedFrame: 0,
    offset: [0, 0, 0],
    velocity: [0, 0, 0],
    isScattered: false,
  };
}

function paintAt(x: number, z: number, paints: string[]): Colour {
  const luck = Math.abs(1000 * Math.sin(1.7 * x + 2.9 * z)) % 1;
  return colourFromHex(paints[Math.floor(luck * paints.length)]);
}
