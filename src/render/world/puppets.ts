// Bends skinned models into their poses on the CPU, in spare room at the end of the models' vertices.
// Every pass then draws one as it does any model, so no tier needs a pipeline for skins.

import type { Clip } from "../../scene/mod.ts";
import { type Mesh, VERTEX_BYTES } from "./model_file.ts";
import type { Shape } from "./models.ts";
import { INFLUENCES, matricesOf, type Skeleton } from "./skeleton.ts";

/** In one frame: every guard, thief and ghost. */
const MOST_PUPPETS = 48;
const NORMAL_OFFSET = 12;

export class Puppets {
  /** One for each place in the spare room. They are used in turn. */
  readonly shapes: Shape[];
  /** Of the spare room: none, unless some model has a skin. */
  readonly bytes: number;
  readonly #queue: GPUQueue;
  readonly #meshes = new Map<Shape, Mesh>();
  readonly #posed = new Map<readonly Clip[], { of: Shape; puppet: Shape }>();
  readonly #vertices: Int8Array<ArrayBuffer>;
  readonly #floats: Float32Array;
  #next = 0;

  constructor(queue: GPUQueue, meshes: Mesh[], firstByte: number) {
    const each = Math.max(0, ...meshes.map((mesh) => mesh.binding ? mesh.vertices.length : 0));
    this.#queue = queue;
    this.bytes = each * MOST_PUPPETS;
    this.shapes = Array.from(
      { length: each && MOST_PUPPETS },
      (_, place) => ({ baseVertex: (firstByte + place * each) / VERTEX_BYTES }) as Shape,
    );
    this.#vertices = new Int8Array(each);
    this.#floats = new Float32Array(this.#vertices.buffer);
  }

  enrol(shape: Shape, mesh: Mesh): void {
    if (mesh.binding) this.#meshes.set(shape, mesh);
  }

  forget(): void {
    if (this.#posed.size > 0) this.#posed.clear();
  }

  pose(shape: Shape, skeleton: Skeleton, pose: readonly Clip[], buffer: GPUBuffer): Shape {
    const known = this.#posed.get(pose);
    if (known?.of === shape) return known.puppet;
    const mesh = this.#meshes.get(shape)!, puppet = this.shapes[this.#next++ % MOST_PUPPETS];
    this.#bend(mesh, matricesOf(skeleton, pose) as Float32Array[]);
    const vertices = this.#vertices.subarray(0, mesh.vertices.length);
    this.#queue.writeBuffer(buffer, puppet.baseVertex * VERTEX_BYTES, vertices);
    this.#posed.set(pose, { of: shape, puppet });
    return Object.assign(puppet, shape, { baseVertex: puppet.baseVertex });
  }

  #bend({ vertices, binding }: Mesh, matrices: Float32Array[]): void {
    const { joints, weights } = binding!, bytes = this.#vertices, floats = this.#floats;
    bytes.set(vertices);
    for (let at = 0, link = 0; at < vertices.length; at += VERTEX_BYTES) {
      const p = at >> 2, n = at + NORMAL_OFFSET;
      const x = floats[p], y = floats[p + 1], z = floats[p + 2];
      const outX = bytes[n], outY = bytes[n + 1], outZ = bytes[n + 2];
      floats[p] =
        floats[p + 1] =
        floats[p + 2] =
        bytes[n] =
        bytes[n + 1] =
        bytes[n + 2] =
          0;
      for (const end = link + INFLUENCES; link < end; link++) {
        const weight = weights[link], m = matrices[joints[link]];
        for (let axis = 0; axis < 3 && weight > 0; axis++) {
          const a = weight * m[axis], b = weight * m[4 + axis], c = weight * m[8 + axis];
          floats[p + axis] += a * x + b * y + c * z + weight * m[12 + axis];
          // A rounded normal can be a little too long, and must not wrap round.
          bytes[n + axis] += 0.98 * (a * outX + b * outY + c * outZ);
        }
      }
    }
  }
}
