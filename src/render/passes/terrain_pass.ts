import type { Course } from "../../course/mod.ts";
import { drawStreams, type FloatStream, type IndexStream, StreamBuffer } from "../buffers.ts";
import { isLand } from "../effects/footing.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import bedSource from "../shaders/bed.wgsl" with { type: "text" };
import groundSource from "../shaders/ground.wgsl" with { type: "text" };
import landSource from "../shaders/land.wgsl" with { type: "text" };
import paintedSource from "../shaders/painted.wgsl" with { type: "text" };
import islandSource from "../shaders/terrain.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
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
  painted: { unlit: 130, lamplit: 45 },
};

export class TerrainPass {
  readonly #tolerance: number;
  readonly #mesh: TerrainMesh;
  readonly #vertices: FloatStream;
  readonly #parts: { triangles: Triangles; indices: IndexStream; pipeline: Pipeline }[];
  /** A sea course has neither. */
  readonly #paint?: GroundPaint;
  readonly #outland?: OutlandPass;

  constructor(stage: Stage, course: Course) {
    const { device, tier } = stage, { look, track: { terrain } } = course;
    const paint = this.#paint = isLand(course.track) ? new GroundPaint(stage, course) : undefined;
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
    const part = (label: string, source: string, triangles: Triangles) => ({
      triangles,
      indices: new StreamBuffer(device, label, GPUBufferUsage.INDEX, triangles.indices),
      pipeline: stage.pipeline({
        label,
        source: groundSource + source,
        vertices: ["float32x3"],
        kind: "solid",
        constants,
        bindings: paint?.layout,
        hasPlainForm: triangles === mesh.land,
      }),
    });
    this.#parts = [part("land", landSource + (paint ? paintedSource : islandSource), mesh.land)];
    this.#outland = paint && new OutlandPass(stage, course, constants);
    const hasBed = tier.hdr && terrain.heights.some((height) => height < SHORE_METRES);
    if (hasBed) this.#parts.push(part("sea bed", bedSource, mesh.bed));
    this.#vertices = new StreamBuffer(device, "terrain", GPUBufferUsage.VERTEX, mesh.positions);
  }

  draw(pass: Encoder, { view, slot, detail }: Sight, isLamplit: boolean): void {
    const tolerance = this.#tolerance / detail;
    const widest = WIDEST[this.#paint ? "painted" : "islands"][isLamplit ? "lamplit" : "unlit"];
    this.#mesh.refine(view, tolerance, tolerance * widest);
    if (this.#paint) pass.setBindGroup(1, this.#paint.bindings);
    this.#vertices.length = 3 * this.#mesh.vertexCount;
    this.#vertices.upload(slot);
    for (const { triangles, indices, pipeline } of this.#parts) {
      indices.length = triangles.indexCount;
      indices.upload(slot);
      drawStreams(pass, pipeline, this.#vertices, indices);
    }
    this.#outland?.draw(pass);
  }
}
