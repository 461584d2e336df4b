// The shader of one course's painted ground, with its constants and its textures, as group 1.

import { vec3 } from "gl-matrix";
import type { Course, Heightfield } from "../../course/mod.ts";
import { GROUND_NAMES, type GroundName } from "../../scene/mod.ts";
import blendedSource from "../shaders/coat_blended.wgsl" with { type: "text" };
import packedSource from "../shaders/coat_packed.wgsl" with { type: "text" };
import paintedSource from "../shaders/painted.wgsl" with { type: "text" };
import type { Constants, Stage } from "../stage.ts";
import { createTexture, readTexture, withMipmaps } from "../textures.ts";
import { Coverage } from "../world/coverage.ts";
import { groundFields } from "../world/ground_fields.ts";
import { Textures } from "./patterns.ts";

/** A kind is rare if it covers less of the map than this, unless racers are nearly always on it. */
const RARE_SHARE = 0.3;
const EVERYWHERE: GroundName[] = ["grass", "asphalt", "dirt", "cobbles", "paving"];

/** How far rock goes towards the colour of peaks, and a ford towards that of the deeps. */
const PEAK_SHARE = 0.2;
const DEEPS_SHARE = 0.35;

/** No rock shows on gentler slopes. */
const GENTLE_SLOPE = 0.45;

export class GroundPaint extends Textures {
  readonly constants: Constants;
  readonly source: string;
  /** Where its rare kinds lie, if it has any, and the constants that leave them out elsewhere. */
  readonly rare?: { coverage: Coverage; without: Constants };

  constructor({ device, tier }: Stage, { look, track }: Course) {
    const { data, terrain } = track;
    const { pixels, constants } = groundFields(data.ground, data.sizeMetres);
    const grain = readTexture("grain");
    super(device, "ground paint", [
      createTexture(device, "ground fields", [pixels]),
      createTexture(device, "grain", tier.fineTextures ? withMipmaps(grain) : [grain]),
    ]);
    const shareOf = sharesOf(data.ground?.cells);
    const rare = GROUND_NAMES.filter((name) =>
      !EVERYWHERE.includes(name) && shareOf(name) > 0 && shareOf(name) < RARE_SHARE
    );
    if (rare.length > 0) {
      const without = Object.fromEntries(rare.map((name) => [`HAS_${name.toUpperCase()}`, false]));
      this.rare = { coverage: Coverage.ofGround(track, rare), without };
    }
    const colours = {
      GRASS: look.grass,
      SAND: look.sand,
      ROCK: vec3.lerp([0, 0, 0], look.rock, look.peak, PEAK_SHARE),
      WATER: vec3.lerp([0, 0, 0], look.shallows, look.deeps, DEEPS_SHARE),
    };
    this.source = Object.entries(colours)
      .map(([name, colour]) => `const ${name}_COLOUR = vec3f(${colour});\n`).join("") +
      (tier.fineTextures ? blendedSource : packedSource) + paintedSource;
    this.constants = {
      ...constants,
      HAS_CLIFFS: hasCliffs(terrain),
      IS_DESERT: shareOf("sand") > shareOf("grass"),
    };
  }
}

function sharesOf(cells: Uint8Array = new Uint8Array()): (name: GroundName) => number {
  const counts = new Uint32Array(GROUND_NAMES.length);
  for (let at = 0; at < cells.length; at++) counts[cells[at]]++;
  return (name) => counts[GROUND_NAMES.indexOf(name)] / Math.max(1, cells.length);
}

function hasCliffs({ heights, samples, cellMetres }: Heightfield): boolean {
  const isSteep = (height: number, other = height) =>
    Math.abs(height - other) > GENTLE_SLOPE * cellMetres;
  return heights.some((height, at) =>
    isSteep(height, heights[at + samples]) || (at % samples > 0 && isSteep(height, heights[at - 1]))
  );
}
