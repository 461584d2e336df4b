// Covers the sea in view with square patches, which halve in size towards the eye.

import type { Air } from "../atmosphere.ts";
import { type FloatStream, floatStream, GridMesh } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import source from "../shaders/water.wgsl" with { type: "text" };
import directSource from "../shaders/water_direct.wgsl" with { type: "text" };
import hdrSource from "../shaders/water_hdr.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import type { View } from "../view.ts";
import type { Coverage } from "../world/coverage.ts";
import type { Patterns } from "./patterns.ts";

const SMALLEST_PATCH_METRES = 8;
const LARGEST_PATCH_METRES = 8192;

/** A patch is split while the eye is within this many of its own widths. */
const SPLIT_WIDTHS = 1.5;

/** Further out, the waves have faded away, so patches need neither split nor match. */
const FLAT_FROM_METRES_PER_CELL = 80;

/** Patches that do not match overlap instead, or a pixel would slip between them now and then. */
const OVERLAP_METRES = 0.5;

const MOST_PATCHES = 1024;
/** A surge on top of a storm's tallest wave. */
const WAVE_METRES = 5.5;

export class WaterPass {
  readonly #wetlands: Coverage;
  readonly #patterns: Patterns;
  readonly #cells: number;
  readonly #flatFromMetres: number;
  readonly #dry: Pipeline;
  readonly #rainy: Pipeline;
  readonly #grid: GridMesh;
  readonly #patches: FloatStream;

  constructor(stage: Stage, wetlands: Coverage, patterns: Patterns) {
    this.#patterns = patterns;
    this.#wetlands = wetlands;
    this.#cells = stage.tier.waterCells;
    this.#flatFromMetres = FLAT_FROM_METRES_PER_CELL * this.#cells;
    const water = (IS_RAINY: boolean) =>
      stage.pipeline({
        label: IS_RAINY ? "rainy water" : "water",
        source: source + (stage.tier.hdr ? hdrSource : directSource),
        vertices: ["float32x2"],
        instances: ["float32x4"],
        kind: "solid",
        carriesUniforms: true,
        bindings: patterns.layout,
        constants: { LARGEST_PATCH_METRES, IS_FINE_SEA: stage.tier.isFineSea, IS_RAINY },
        hasPlainForm: !IS_RAINY && stage.tier.hdr !== undefined,
      });
    this.#dry = water(false);
    this.#rainy = water(stage.tier.hasRainRings);
    const steps = Array.from({ length: this.#cells + 1 }, (_, step) => step);
    this.#grid = new GridMesh(stage.device, "water patch", steps, steps);
    this.#patches = floatStream(stage.device, "water patches", 4 * MOST_PATCHES);
  }

  /** Lays out the patches for a view, and gives whether there are any. */
  cover(view: View): boolean {
    this.#patches.length = 0;
    const size = LARGEST_PATCH_METRES;
    const [x, , z] = view.eye.map((metres) => Math.round(metres / size) * size);
    this.#coverQuarters(view, x - size, z - size, size);
    return this.#patches.length > 0;
  }

  draw(pass: Encoder, { view, slot }: Sight, { rain, storm }: Air): void {
    this.cover(view);
    this.#patches.upload(slot);
    if (this.#patches.length === 0) return;
    pass.setPipeline(rain + storm > 0 ? this.#rainy : this.#dry);
    pass.setBindGroup(1, this.#patterns.bindings);
    pass.setVertexStream(1, this.#patches);
    this.#grid.draw(pass, this.#patches.length / 4);
  }

  /** The quarter nearest the eye goes first, so that its waves hide those behind. */
  #coverQuarters(view: View, west: number, north: number, size: number): void {
    const nearest = (view.eye[0] > west + size ? 1 : 0) | (view.eye[2] > north + size ? 2 : 0);
    for (let order = 0; order < 4; order++) {
      const quarter = order ^ nearest;
      this.#cover(view, west + (quarter & 1) * size, north + (quarter >> 1) * size, size);
    }
  }

  #cover(view: View, west: number, north: number, size: number): void {
    const half = size / 2;
    const x = west + half, z = north + half;
    if (!view.seesBox(x, 0, z, half, WAVE_METRES)) return;
    if (!this.#wetlands.touches(west, north, west + size, north + size)) return;
    const away = Math.max(Math.abs(view.eye[0] - x), Math.abs(view.eye[2] - z)) - half;
    if (
      size > SMALLEST_PATCH_METRES && away < Math.min(SPLIT_WIDTHS * size, this.#flatFromMetres)
    ) {
      return this.#coverQuarters(view, west, north, half);
    }
    const patches = this.#patches;
    if (!patches.hasRoomFor(4)) return;
    const overlap = away < this.#flatFromMetres ? 0 : OVERLAP_METRES;
    patches.push(west - overlap);
    patches.push(north - overlap);
    patches.push((size + 2 * overlap) / this.#cells);
    patches.push(2 * SPLIT_WIDTHS * size);
  }
}
