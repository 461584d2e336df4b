// The still water of a harbour, seen from above. It needs no waves, wakes or mirror.

import type { Course } from "../../course/mod.ts";
import { fixedBuffer } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import source from "../shaders/basin.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";

/** It is made of squares of this side, with one wherever any land is under water. */
const CELL_METRES = 4;
/** Beyond the land's edge it goes on in one broad ring of them. */
const OPEN_METRES = 2000;

export class Basin {
  readonly #pipeline: Pipeline;
  readonly #vertices: GPUBuffer;
  readonly #count: number;

  constructor(stage: Stage, { track: { terrain, data: { sizeMetres } } }: Course) {
    const cells = Math.ceil(sizeMetres / CELL_METRES);
    const lines = Array.from({ length: cells + 1 }, (_, line) => (line - cells / 2) * CELL_METRES);
    const edges = [-OPEN_METRES, ...lines, OPEN_METRES];
    const isWet = (x: number, z: number) =>
      [0, 1, 2, 3, 4, 5, 6, 7, 8].some((at) =>
        terrain.heightAt(x + at % 3 * CELL_METRES / 2, z + Math.floor(at / 3) * CELL_METRES / 2) < 0
      );
    const corners: number[] = [];
    edges.slice(1).forEach((south, row) => {
      const north = edges[row];
      // A row's wet squares are joined into runs.
      for (let column = 0, first = 0; column < edges.length; column++) {
        if (column < edges.length - 1 && isWet(edges[column], north)) continue;
        const west = edges[first], east = edges[column];
        if (column > first) {
          corners.push(
            west,
            north,
            west,
            south,
            east,
            south,
            west,
            north,
            east,
            south,
            east,
            north,
          );
        }
        first = column + 1;
      }
    });
    this.#count = corners.length / 2;
    const floats = new Float32Array([...corners, 0]);
    this.#vertices = fixedBuffer(stage.device, "basin", GPUBufferUsage.VERTEX, floats);
    this.#pipeline = stage.pipeline({
      label: "basin",
      source,
      carriesUniforms: true,
      vertices: ["float32x2"],
      kind: "solid",
    });
  }

  draw(pass: Encoder): void {
    if (this.#count === 0) return;
    pass.setPipeline(this.#pipeline);
    pass.setVertexBuffer(0, this.#vertices);
    pass.draw(this.#count);
  }
}
