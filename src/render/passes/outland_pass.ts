// The country beyond the edge of a land course: rings of hills that carry on from its last heights
// to the horizon. Where the edge is under water, so are they.

import { vec3 } from "gl-matrix";
import { type Course, randomSource } from "../../course/mod.ts";
import type { Vec3 } from "../../scene/mod.ts";
import { cellIndices, fixedBuffer } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import source from "../shaders/outland.wgsl" with { type: "text" };
import type { Constants, Pipeline, Stage } from "../stage.ts";

const SPOKES = 80;

/**
 * How far each ring is beyond the edge, and the least and most that it stands above it. The first
 * is tucked under the map, to close the cracks between the two.
 */
const RINGS_METRES = [
  [-6, -14, -14],
  [0, -0.1, -0.1],
  [70, -0.1, 3],
  [260, 5, 55],
  [480, 0, 30],
  [1000, 60, 230],
];

/** Ground that is this high at the edge has hills of their full height behind it. */
const INLAND_METRES = 1.5;
const CRESTS = [5, 9, 14, 23, 37];

export class OutlandPass {
  readonly #pipeline: Pipeline;
  readonly #vertices: GPUBuffer;
  readonly #indices: GPUBuffer;

  constructor(stage: Stage, course: Course, constants: Constants) {
    const { VERTEX, INDEX } = GPUBufferUsage, rings = ringsOf(course);
    const vertices = rings.flatMap((ring, number) =>
      ring.flatMap((point, spoke) => {
        const [inner, outer] = [rings[Math.max(1, number) - 1], rings[number + 1] ?? ring];
        const out = vec3.subtract([0, 0, 0], outer[spoke], number > 1 ? inner[spoke] : point);
        const round = vec3.subtract(
          [0, 0, 0],
          ring[(spoke + 1) % SPOKES],
          ring[(spoke + SPOKES - 1) % SPOKES],
        );
        return [...point, ...vec3.normalize(out, vec3.cross(out, out, round))];
      })
    );
    const indices = rings.slice(1).flatMap((_, ring) =>
      Array.from({ length: SPOKES }, (_, spoke) => ring * (SPOKES + 1) + spoke)
        .flatMap((corner) => cellIndices(corner, SPOKES + 1))
    );
    this.#vertices = fixedBuffer(stage.device, "outland", VERTEX, new Float32Array(vertices));
    this.#indices = fixedBuffer(stage.device, "outland", INDEX, new Uint16Array(indices));
    this.#pipeline = stage.pipeline({
      label: "outland",
      source,
      vertices: ["float32x3", "float32x3"],
      kind: "solid",
      constants,
    });
  }

  draw(pass: Encoder): void {
    pass.setPipeline(this.#pipeline);
    pass.setVertexBuffer(0, this.#vertices);
    pass.setIndexBuffer(this.#indices, "uint16");
    pass.drawIndexed(6 * SPOKES * (RINGS_METRES.length - 1));
  }
}

/** Each runs anticlockwise on the map, and ends where it began. */
function ringsOf({ track: { terrain } }: Course): Vec3[][] {
  const random = randomSource(terrain.sizeMetres), half = terrain.sizeMetres / 2;
  return RINGS_METRES.map(([beyond, least, most]) => {
    const phases = CRESTS.map(() => 2 * Math.PI * random());
    return Array.from({ length: SPOKES + 1 }, (_, spoke): Vec3 => {
      const angle = 2 * Math.PI * spoke / SPOKES;
      const [east, south] = [Math.sin(angle), Math.cos(angle)];
      const toEdge = half / Math.max(Math.abs(east), Math.abs(south));
      const edge = terrain.heightAt(east * toEdge, south * toEdge);
      const swell = CRESTS.reduce(
        (sum, crests, at) => sum + Math.sin(crests * angle + phases[at]),
        0,
      );
      const rise = least + (most - least) * Math.max(0, 0.5 + swell / (1.2 * CRESTS.length));
      const inland = rise < 0 ? 1 : Math.max(0, Math.min(1, edge / INLAND_METRES));
      return [east * (toEdge + beyond), edge + rise * inland, south * (toEdge + beyond)];
    });
  });
}
