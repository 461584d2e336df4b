import { GridMesh } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import source from "../shaders/sky.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";

const SEGMENTS = 40;

/** Closest near the horizon, where the colour changes fastest. */
const RING_DEGREES = [-4, 0, 3, 7, 12, 18, 25, 33, 42, 52, 64, 77, 90];

export class SkyPass {
  readonly #pipeline: Pipeline;
  readonly #dome: GridMesh;

  constructor(stage: Stage) {
    this.#pipeline = stage.pipeline({
      label: "sky",
      source,
      vertices: ["float32x2"],
      kind: "backdrop",
    });
    const around = Array.from({ length: SEGMENTS + 1 }, (_, segment) => segment / SEGMENTS);
    this.#dome = new GridMesh(stage.device, "sky", around, RING_DEGREES.map((up) => up / 360));
  }

  draw(pass: Encoder): void {
    pass.setPipeline(this.#pipeline);
    this.#dome.draw(pass);
  }
}
