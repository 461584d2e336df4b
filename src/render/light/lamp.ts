// One local light at one instant.

import { vec3 } from "gl-matrix";
import type { Colour, Vec3 } from "../../scene/mod.ts";
import { View } from "../view.ts";

export interface Lamp {
  position: Vec3;
  /** Where the model that carries it stands. */
  bearer: Vec3;
  colour: Colour;
  /** Multiplies its colour. */
  strength: number;
  /** How far it reaches. */
  metres: number;
  /** Without one, it shines all round. */
  cone?: { direction: Vec3; halfRadians: number };
  /** The radius of the glow round it, and how much of its beam shows in the air. */
  glowMetres: number;
  beam: number;
}

/** Lamps come up over this range of the air's darkness. */
export const DUSK = { from: 0.25, to: 0.42 };

const AXES: Vec3[] = [[1, 0, 0], [-1, 0, 0], [0, 1, 0], [0, -1, 0], [0, 0, 1], [0, 0, -1]];
export const CUBE_FACES = AXES.length;

/** A wider cone is too much for one face. */
const WIDEST_HALF_RADIANS = 1.1;

const SQUARE = { x: 0, y: 0, width: 1, height: 1 };

/** Of the one face of its shadow map, or 0 if that is a cube. */
export function focalLengthOf({ cone }: Lamp): number {
  return cone && cone.halfRadians <= WIDEST_HALF_RADIANS ? 1 / Math.tan(cone.halfRadians) : 0;
}

/** What its shadow map sees, as `lampPastModels` in `hdr.wgsl` reads it. */
export function facesOf(lamp: Lamp): View[] {
  const { position: eye, cone } = lamp;
  const isCube = focalLengthOf(lamp) === 0;
  return (isCube ? AXES : [cone!.direction]).map((ahead) =>
    new View({
      eye,
      target: vec3.add([0, 0, 0], eye, ahead) as Vec3,
      up: Math.abs(ahead[1]) > 0.99 ? [0, 0, 1] : [0, 1, 0],
      fieldOfViewRadians: isCube ? Math.PI / 2 : 2 * cone!.halfRadians,
    }, SQUARE)
  );
}

/** Whether it is too bright for the lamps to come on. */
export function isDaylit({ darkness }: { darkness: number }): boolean {
  return darkness <= DUSK.from;
}
