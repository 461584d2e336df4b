// The shader of one course's painted ground, with its constants and its textures, as group 1.

import { vec3 } from "gl-matrix";
import type { Course, Heightfield } from "../../course/mod.ts";
import { GROUND_NAMES } from "../../scene/mod.ts";
import blendedSource from "../shaders/coat_blended.wgsl" with { type: "text" };
import packedSource from "../shaders/coat_packed.wgsl" with { type: "text" };
import paintedSource from "../shaders/painted.wgsl" with { type: "text" };
import type { Constants, Stage } from "../stage.ts";
import { createTexture, readTexture, withMipmaps } from "../textures.ts";
import { Coverage } from "../world/coverage.ts";
import { groundFields } from "../world/ground_fields.ts";
import { Textures } from "./patterns.ts";

const [GRASS, SAND] = [GROUND_NAMES.indexOf("grass"), GROUND_NAMES.indexOf("sand")];

/** How far rock goes towards the colour of peaks, and a ford towards that of the deeps. */
const PEAK_SHARE = 0.2;
const DEEPS_SHARE = 0.35;

/** No rock shows on gentler slopes. */
const GENTLE_SLOPE = 0.45;

export class GroundPaint extends Textures {
  readonly constants: Constants;
  readonly source: string;
  readonly coverage: Coverage;

  constructor({ device, tier }: Stage, { look, track }: Course) {
    const { data, terrain } = track;
    const { pixels, constants } = groundFields(data.ground, data.sizeMetres);
    const grain = readTexture("grain");
    super(device, "ground paint", [
      createTexture(device, "ground fields", [pixels]),
      createTexture(device, "grain", tier.fineTextures ? withMipmaps(grain) : [grain]),
    ]);
    this.coverage = Coverage.ofPaint(track);
    const colours = {
      GRASS: look.grass,
      SAND: look.sand,
      ROCK: vec3.lerp([0, 0, 0], look.rock, look.peak, PEAK_SHARE),
      WATER: vec3.lerp([0, 0, 0], look.shallows, look.deeps, DEEPS_SHARE),
    };
    this.source = Object.entries(colours)
      .map(([name, colour]) => `const ${name}_COLOUR = vec3f(${colour});\n`).join("") +
      (tier.fineTextures ? blendedSource : packedSource) + paintedSource;
    const sandLead = data.ground?.cells.reduce(
      (lead, kind) => lead + +(kind === SAND) - +(kind === GRASS),
      0,
    );
    this.constants = {
      ...constants,
      HAS_CLIFFS: hasCliffs(terrain),
      IS_DESERT: (sandLead ?? 0) > 0,
    };
  }
}

function hasCliffs({ heights, samples, cellMetres }: Heightfield): boolean {
  const isSteep = (height: number, other = height) =>
    Math.abs(height - other) > GENTLE_SLOPE * cellMetres;
  return heights.some((height, at) =>
    isSteep(height, heights[at + samples]) || (at % samples > 0 && isSteep(height, heights[at - 1]))
  );
}
