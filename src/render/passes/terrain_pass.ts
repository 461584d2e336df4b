import type { Course } from "../../course/mod.ts";
import { drawStreams, type FloatStream, type IndexStream, StreamBuffer } from "../buffers.ts";
import { isLand } from "../effects/footing.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import bedSource from "../shaders/bed.wgsl" with { type: "text" };
import groundSource from "../shaders/ground.wgsl" with { type: "text" };
import landSource from "../shaders/land.wgsl" with { type: "text" };
import islandSource from "../shaders/terrain.wgsl" with { type: "text" };
import type { Constants, Pipeline, Stage } from "../stage.ts";
import type { Coverage } from "../world/coverage.ts";
import { MATERIAL_NUMBERS } from "../world/materials.ts";
import { SHORE_METRES } from "../world/terrain_bounds.ts";
import { TerrainMesh, type Triangles } from "../world/terrain_mesh.ts";
import { GroundPaint } from "./ground_paint.ts";
import { OutlandPass } from "./outland_pass.ts";

/** Rugged islands take up to half this many triangles for each unit of 1 / terrainError. */
const TRIANGLE_ALLOWANCE = 70;

/** Where the water can be seen through, the bed is drawn down to this depth. */
const SEA_BED_METRES = 16;

/**
 * Haze and lamps are worked out at the vertices, so level ground needs some too: this many errors
 * apart. Islands have few plains, and headlights seldom fall on them.
 */
const WIDEST = {
  islands: { unlit: Infinity, lamplit: 100 },
  painted: { unlit: 110, lamplit: 45 },
};

export class TerrainPass {
  readonly #tolerance: number;
  readonly #mesh: TerrainMesh;
  readonly #vertices: FloatStream;
  readonly #parts: { triangles: Triangles; indices: IndexStream; pipeline: Pipeline }[] = [];
  /** A sea course has none of these. */
  readonly #land?: { paint: GroundPaint; outland: OutlandPass };
  /** The triangles with no rare ground near them, which take a cheaper shader. */
  readonly #common?: { triangles: Triangles; rare: Coverage };

  constructor(stage: Stage, course: Course) {
    const { device, tier } = stage, { look, track: { terrain } } = course;
    const paint = isLand(course.track) ? new GroundPaint(stage, course) : undefined;
    this.#tolerance = tier.terrainError;
    const mesh = this.#mesh = new TerrainMesh(
      terrain,
      Math.ceil(TRIANGLE_ALLOWANCE / tier.terrainError),
      tier.hdr && -SEA_BED_METRES,
    );
    const constants = {
      ...MATERIAL_NUMBERS,
      ...paint?.constants,
      HAS_SNOW_LINE: look.snowLine !== undefined,
      SNOW_LINE_METRES: look.snowLine ?? 0,
      LAVA: look.lava,
      SUMMIT_METRES: look.lava > 0 ? terrain.heights.reduce((a, b) => Math.max(a, b), 1) : 1,
    };
    const add = (label: string, source: string, triangles: Triangles, own?: Constants) =>
      this.#parts.push({
        triangles,
        indices: new StreamBuffer(device, label, GPUBufferUsage.INDEX, triangles.indices),
        pipeline: stage.pipeline({
          label,
          source: groundSource + source,
          vertices: ["float32x3"],
          kind: "solid",
          carriesUniforms: true,
          constants: { ...constants, ...own },
          bindings: paint?.layout,
          hasPlainForm: triangles !== mesh.bed,
        }),
      });
    add("land", landSource + (paint?.source ?? islandSource), mesh.land);
    this.#land = paint && { paint, outland: new OutlandPass(stage, course, constants) };
    if (paint?.rare) {
      const triangles = { indices: new Uint32Array(mesh.land.indices.length), indexCount: 0 };
      add("common land", landSource + paint.source, triangles, paint.rare.without);
      this.#common = { triangles, rare: paint.rare.coverage };
    }
    if (tier.hdr && terrain.heights.some((height) => height < SHORE_METRES)) {
      add("sea bed", bedSource, mesh.bed);
    }
    this.#vertices = new StreamBuffer(device, "terrain", GPUBufferUsage.VERTEX, mesh.positions);
  }

  draw(pass: Encoder, { view, slot, detail }: Sight, isLamplit: boolean): void {
    const mesh = this.#mesh, land = this.#land, tolerance = this.#tolerance / detail;
    const widest = WIDEST[land ? "painted" : "islands"][isLamplit ? "lamplit" : "unlit"];
    mesh.refine(view, tolerance, tolerance * widest);
    if (this.#common) mesh.setAside(this.#common.triangles, this.#common.rare);
    if (land) pass.setBindGroup(1, land.paint.bindings);
    this.#vertices.length = 3 * mesh.vertexCount;
    this.#vertices.upload(slot);
    for (const { triangles, indices, pipeline } of this.#parts) {
      indices.length = triangles.indexCount;
      indices.upload(slot);
      drawStreams(pass, pipeline, this.#vertices, indices);
    }
    land?.outland.draw(pass);
  }
}
