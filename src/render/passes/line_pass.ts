// Draws the debug overlay's lines, through whatever is in front of them.

import type { Diagnostics } from "../../scene/mod.ts";
import { type FloatStream, floatStream } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import source from "../shaders/line.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";

const MOST_SEGMENTS = 16384;
const VERTEX_FLOATS = 6;

export class LinePass {
  readonly #pipeline: Pipeline;
  readonly #vertices: FloatStream;

  constructor(stage: Stage) {
    this.#pipeline = stage.pipeline({
      label: "lines",
      source,
      vertices: ["float32x3", "float32x3"],
      kind: "lines",
    });
    this.#vertices = floatStream(stage.device, "line vertices", MOST_SEGMENTS * 2 * VERTEX_FLOATS);
  }

  draw(pass: Encoder, { slot }: Sight, lines: Diagnostics["lines"]): void {
    const vertices = this.#vertices;
    vertices.length = 0;
    for (const { points, colour, closed } of lines) {
      const segments = points.length - (closed ? 0 : 1);
      for (let index = 0; index < segments && vertices.hasRoomFor(2 * VERTEX_FLOATS); index++) {
        for (let end = index; end <= index + 1; end++) {
          for (const part of points[end % points.length]) vertices.push(part);
          for (const part of colour) vertices.push(part);
        }
      }
    }
    vertices.upload(slot);
    if (vertices.length === 0) return;
    pass.setPipeline(this.#pipeline);
    pass.setVertexStream(0, vertices);
    pass.drawLines(vertices.length / VERTEX_FLOATS);
  }
}
