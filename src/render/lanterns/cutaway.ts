// Fades the props that stand between an eye and the figure it follows, and lifts the roofs near them.

import type { Prop } from "../../course/mod.ts";
import type { Vec3 } from "../../scene/mod.ts";
import type { Models } from "../world/models.ts";
import { type Box, boxOf } from "./box.ts";

/** Anything lower hides no more than a thief's legs. */
const LOWEST_METRES = 2;

/** The sight line runs to this far above the feet, and is this thick to each side. */
const SIGHT = { heightMetres: 0.3, halfWidthMetres: 0.9 };

/** A roof lifts for someone this near, so that a room can be read before it is entered. */
const ROOF_REACH_METRES = 4.5;
const ROOF_GAP_METRES = 0.1;

const FADED = { wall: 0.24, roof: 0 };
const FADE_SECONDS = 0.25;

interface Screen extends Box {
  position: Vec3;
  /** All that fade with it, itself included. Roofs that touch are one. */
  fellows: Screen[];
  isRoof: boolean;
  isInTheWay: boolean;
}

export class Cutaway {
  readonly #screens: Screen[];

  constructor(props: readonly Prop[], models: Models) {
    this.#screens = props
      .filter(({ kind: { rests } }) => rests !== "afloat" && rests !== "aloft")
      .map((prop) => screenOf(prop, models))
      .filter(({ most, position }) => most[1] - position[1] > LOWEST_METRES);
    const roofs = this.#screens.filter(({ isRoof }) => isRoof);
    for (const one of roofs) {
      for (const other of roofs) {
        if (one.fellows === other.fellows || !touch(one, other)) continue;
        one.fellows.push(...other.fellows);
        for (const fellow of one.fellows) fellow.fellows = one.fellows;
      }
    }
  }

  /** Moves one view's fading on. It holds the opacity of each prop that is not whole, by position. */
  follow(opacities: Map<Vec3, number>, eye: Vec3, feet: Vec3 | undefined, seconds: number): void {
    for (const screen of this.#screens) {
      screen.isInTheWay = feet !== undefined &&
        (hides(screen, eye, feet) || screen.isRoof && metresFrom(screen, feet) < ROOF_REACH_METRES);
    }
    for (const { fellows, isRoof, position } of this.#screens) {
      const goal = !fellows.some(isInTheWay) ? 1 : isRoof ? FADED.roof : FADED.wall;
      const was = opacities.get(position) ?? 1, most = seconds / FADE_SECONDS;
      const opacity = Math.max(was - most, Math.min(was + most, goal));
      if (opacity < 1) opacities.set(position, opacity);
      else opacities.delete(position);
    }
  }
}

const isInTheWay = (screen: Screen) => screen.isInTheWay;

function screenOf(prop: Prop, models: Models): Screen {
  const screen: Screen = {
    ...boxOf(prop, models.get(prop.model)),
    position: prop.position,
    isRoof: prop.kind.colliders?.every(({ bottom }) => bottom !== undefined) ?? false,
    fellows: [],
    isInTheWay: false,
  };
  screen.fellows.push(screen);
  return screen;
}

function touch(one: Screen, other: Screen): boolean {
  return [0, 2].every((axis) =>
    one.least[axis] < other.most[axis] + ROOF_GAP_METRES &&
    other.least[axis] < one.most[axis] + ROOF_GAP_METRES
  );
}

function metresFrom({ least, most }: Screen, at: Vec3): number {
  const x = Math.max(least[0] - at[0], 0, at[0] - most[0]);
  const z = Math.max(least[2] - at[2], 0, at[2] - most[2]);
  return Math.sqrt(x * x + z * z);
}

/** Whether the line from the feet to the eye goes through its box. */
function hides({ least, most }: Screen, eye: Vec3, feet: Vec3): boolean {
  let enters = 0, leaves = 1;
  for (let axis = 0; axis < 3; axis++) {
    const from = feet[axis] + (axis === 1 ? SIGHT.heightMetres : 0), run = eye[axis] - from || 1e-6;
    // What only runs alongside the line hides nothing, so it is widened for broad things alone.
    const isBroad = axis === 0 && most[0] - least[0] > 2 * SIGHT.halfWidthMetres;
    const margin = isBroad ? SIGHT.halfWidthMetres : 0;
    const a = (least[axis] - margin - from) / run, b = (most[axis] + margin - from) / run;
    enters = Math.max(enters, Math.min(a, b));
    leaves = Math.min(leaves, Math.max(a, b));
  }
  return enters < leaves;
}
