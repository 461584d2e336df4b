// Fills `Frame` in `frame.wgsl`: a look that lasts, the sea of the moment, and one view after another.

import { vec3 } from "gl-matrix";
import { makeShaderDataDefinitions, makeStructuredView, type StructuredView } from "webgpu-utils";
import type { Course } from "../course/mod.ts";
import { MOST_SURGES, type Point, type Sea } from "../scene/mod.ts";
import type { Air } from "./atmosphere.ts";
import type { Cascades } from "./light/cascades.ts";
import airSource from "./shaders/air.wgsl" with { type: "text" };
import source from "./shaders/frame.wgsl" with { type: "text" };
import type { Size } from "./surface.ts";
import type { View } from "./view.ts";

/** Every speed in the shaders makes a whole number of cycles in this time. */
const CLOCK_WRAP_SECONDS = 200;
const CLOUD_LAP_SECONDS = 1800;

const FRAME = makeShaderDataDefinitions(airSource + source).uniforms.frame;
export const FRAME_BYTES = FRAME.size;

export class FrameUniforms {
  readonly #fields: StructuredView = makeStructuredView(FRAME);

  static of({ look, track: { terrain } }: Course): FrameUniforms {
    const mapScale = 1 / (terrain.cellMetres * terrain.samples);
    return new FrameUniforms({ ...look, mapScale });
  }

  /** Takes the fields that never change, by their names in the shader. */
  constructor(lasting: object) {
    this.#fields.set(lasting);
  }

  get bytes(): ArrayBuffer {
    return this.#fields.arrayBuffer;
  }

  setSea(sea: Sea, seconds: number): void {
    const surges = sea.surges.filter(({ heightMetres }) => heightMetres !== 0).slice(
      0,
      MOST_SURGES,
    );
    this.#fields.set({
      seconds: seconds % CLOCK_WRAP_SECONDS,
      driftTurns: seconds / CLOUD_LAP_SECONDS % 1,
      openDepthMetres: sea.openDepthMetres,
      shoreShare: sea.shoreShare,
      waves: sea.waves.map((wave) => ({
        turnsPerMetre: [wave.turnsPerMetreX, wave.turnsPerMetreZ],
        phaseTurns: (wave.phaseTurns - seconds * wave.turnsPerSecond) % 1,
        heightMetres: wave.heightMetres,
      })),
      surges: [
        ...surges.map((
          { x, z, aheadX, aheadZ, halfLengthMetres, halfWidthMetres, heightMetres },
        ) => ({
          middle: [x, z],
          along: [aheadX / halfLengthMetres, aheadZ / halfLengthMetres],
          across: [-aheadZ / halfWidthMetres, aheadX / halfWidthMetres],
          heightMetres,
        })),
        { heightMetres: 0 },
      ],
    });
  }

  setAir(air: Air): void {
    this.#fields.set({ air });
  }

  /** `size` is in the pixels that are drawn. */
  setView({ worldToClip, eye }: View, { width, height }: Size): void {
    this.#fields.set({ worldToClip, eye, pixel: [1 / width, 1 / height] });
  }

  setCascades({ axes, all }: Cascades): void {
    this.#fields.set({
      sunAxes: axes.flatMap((axis) => [...axis, 0]),
      cascades: all.flatMap((
        { middle, radius },
      ) => [...axes.map((axis) => vec3.dot(axis, middle)), 1 / radius]),
    });
  }

  setWater(wakeMiddle: Point, wakeMetres: number, waveReach: number, rippleReach: number): void {
    this.#fields.set({ wakeMiddle, wakeScale: 1 / wakeMetres, waveReach, rippleReach });
  }
}
