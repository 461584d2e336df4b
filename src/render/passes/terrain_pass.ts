import type { Course } from "../../course/mod.ts";
import { drawStreams, type FloatStream, type IndexStream, StreamBuffer } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import bedSource from "../shaders/bed.wgsl" with { type: "text" };
import groundSource from "../shaders/ground.wgsl" with { type: "text" };
import landSource from "../shaders/terrain.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import { MATERIAL_NUMBERS } from "../world/materials.ts";
import { TerrainMesh, type Triangles } from "../world/terrain_mesh.ts";

/** Rugged islands take up to half this many triangles for each unit of 1 / terrainError. */
const TRIANGLE_ALLOWANCE = 70;

/** Where the water can be seen through, the bed is drawn down to this depth. */
const SEA_BED_METRES = 16;

/** Lamps light the land at its vertices, so level ground needs some too: this many errors apart. */
const WIDEST_UNDER_LAMPS = 100;

export class TerrainPass {
  readonly #tolerance: number;
  readonly #mesh: TerrainMesh;
  readonly #vertices: FloatStream;
  readonly #parts: { triangles: Triangles; indices: IndexStream; pipeline: Pipeline }[];

  constructor(stage: Stage, { look, track: { terrain } }: Course) {
    const { device, tier } = stage;
    this.#tolerance = tier.terrainError;
    const mesh = this.#mesh = new TerrainMesh(
      terrain,
      Math.ceil(TRIANGLE_ALLOWANCE / tier.terrainError),
      tier.hdr && -SEA_BED_METRES,
    );
    const constants = {
      ...MATERIAL_NUMBERS,
      HAS_SNOW_LINE: look.snowLine !== undefined,
      SNOW_LINE_METRES: look.snowLine ?? 0,
      LAVA: look.lava,
      SUMMIT_METRES: look.lava > 0 ? terrain.heights.reduce((a, b) => Math.max(a, b), 1) : 1,
    };
    const part = (label: string, source: string, triangles: Triangles) => ({
      triangles,
      indices: new StreamBuffer(device, label, GPUBufferUsage.INDEX, triangles.indices),
      pipeline: stage.pipeline({
        label,
        source: groundSource + source,
        vertices: ["float32x3"],
        kind: "solid",
        constants,
        hasPlainForm: triangles === mesh.land,
      }),
    });
    this.#parts = [part("land", landSource, mesh.land)];
    if (tier.hdr) this.#parts.push(part("sea bed", bedSource, mesh.bed));
    this.#vertices = new StreamBuffer(device, "terrain", GPUBufferUsage.VERTEX, mesh.positions);
  }

  draw(pass: Encoder, { view, slot, detail }: Sight, isLamplit: boolean): void {
    const widest = isLamplit ? this.#tolerance * WIDEST_UNDER_LAMPS / detail : Infinity;
    this.#mesh.refine(view, this.#tolerance / detail, widest);
    this.#vertices.length = 3 * this.#mesh.vertexCount;
    this.#vertices.upload(slot);
    for (const { triangles, indices, pipeline } of this.#parts) {
      indices.length = triangles.indexCount;
      indices.upload(slot);
      drawStreams(pass, pipeline, this.#vertices, indices);
    }
  }
}
