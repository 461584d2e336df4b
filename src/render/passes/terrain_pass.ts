import type { Heightfield } from "../../course/mod.ts";
import { drawStreams, type FloatStream, type IndexStream, StreamBuffer } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import source from "../shaders/terrain.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import { TerrainMesh } from "../world/terrain_mesh.ts";

/** Rugged islands take up to half this many triangles for each unit of 1 / terrainError. */
const TRIANGLE_ALLOWANCE = 70;

/** Where the water can be seen through, the bed is drawn down to this depth. */
const SEA_BED_METRES = 16;

export class TerrainPass {
  readonly #tolerance: number;
  readonly #mesh: TerrainMesh;
  readonly #pipeline: Pipeline;
  readonly #vertices: FloatStream;
  readonly #indices: IndexStream;

  constructor(stage: Stage, terrain: Heightfield) {
    const { device, tier } = stage;
    this.#tolerance = tier.terrainError;
    const mesh = this.#mesh = new TerrainMesh(
      terrain,
      Math.ceil(TRIANGLE_ALLOWANCE / tier.terrainError),
      tier.hdr && -SEA_BED_METRES,
    );
    this.#pipeline = stage.pipeline({
      label: "terrain",
      source,
      vertices: ["float32x3"],
      kind: "solid",
    });
    this.#vertices = new StreamBuffer(
      device,
      "terrain vertices",
      GPUBufferUsage.VERTEX,
      mesh.positions,
    );
    this.#indices = new StreamBuffer(device, "terrain indices", GPUBufferUsage.INDEX, mesh.indices);
  }

  draw(pass: Encoder, { view, slot, detail }: Sight): void {
    this.#mesh.refine(view, this.#tolerance / detail);
    this.#vertices.length = 3 * this.#mesh.vertexCount;
    this.#indices.length = this.#mesh.indexCount;
    this.#vertices.upload(slot);
    this.#indices.upload(slot);
    drawStreams(pass, this.#pipeline, this.#vertices, this.#indices);
  }
}
