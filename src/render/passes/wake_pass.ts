// Draws what lies on the water behind and under each boat, as ribbons that follow the waves.

import {
  cellIndices,
  drawStreams,
  type FloatStream,
  floatStream,
  type IndexStream,
  indexStream,
} from "../buffers.ts";
import type { Rib } from "../effects/wakes.ts";
import source from "../shaders/wake.wgsl" with { type: "text" };
import type { Stage } from "../stage.ts";
import type { View } from "../view.ts";

const MOST_RIBS = 4096;
const VERTEX_FLOATS = 6;
const ACROSS = { near: [-1, -0.5, 0, 0.5, 1], far: [-1, 1] };
const NEAR_METRES = 28;
const FURTHEST_METRES = 170;

export class WakePass {
  readonly #pipeline: GPURenderPipeline;
  readonly #vertices: FloatStream;
  readonly #indices: IndexStream;

  constructor(stage: Stage) {
    this.#pipeline = stage.pipeline({
      label: "wakes",
      source,
      vertices: ["float32x2", "float32x4"],
      kind: "veil",
    });
    const across = ACROSS.near.length;
    this.#vertices = floatStream(stage.device, "wake vertices", MOST_RIBS * across * VERTEX_FLOATS);
    this.#indices = indexStream(stage.device, "wake indices", MOST_RIBS * across * 6);
  }

  prepare(view: View, ribbons: Iterable<Rib[]>): void {
    this.#vertices.length = this.#indices.length = 0;
    for (const ribs of ribbons) {
      const nearest = Math.min(...ribs.map(({ x, z }) => view.metresTo(x, 0, z)));
      if (nearest > FURTHEST_METRES) continue;
      this.#addRibbon(view, ribs, nearest < NEAR_METRES ? ACROSS.near : ACROSS.far);
    }
    this.#vertices.upload();
    this.#indices.upload();
  }

  draw(pass: GPURenderPassEncoder): void {
    drawStreams(pass, this.#pipeline, this.#vertices, this.#indices);
  }

  #addRibbon(view: View, ribs: Rib[], across: number[]): void {
    const vertices = this.#vertices;
    let joined = false;
    for (const rib of ribs) {
      const shown = view.seesSphere(rib.x, 0, rib.z, rib.halfWidth + 6) &&
        vertices.hasRoomFor(across.length * VERTEX_FLOATS);
      if (shown && joined) {
        const before = vertices.length / VERTEX_FLOATS - across.length;
        for (let cell = 0; cell < across.length - 1; cell++) {
          for (const index of cellIndices(before + cell, across.length)) this.#indices.push(index);
        }
      }
      joined = shown;
      if (!shown) continue;
      for (const side of across) {
        vertices.push(rib.x + rib.rightX * rib.halfWidth * side);
        vertices.push(rib.z + rib.rightZ * rib.halfWidth * side);
        vertices.push(side);
        vertices.push(rib.middleFoam);
        vertices.push(rib.edgeFoam);
        vertices.push(rib.shadow);
      }
    }
  }
}
