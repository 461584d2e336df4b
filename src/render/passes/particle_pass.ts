// Draws batches of particles in one call. There are no vertices: each index names a batch, one of its
// particles and a corner, and the shader works out the rest.

import { makeShaderDataDefinitions, makeStructuredView } from "webgpu-utils";
import type { Vec3 } from "../../scene/mod.ts";
import {
  cellIndices,
  fixedBuffer,
  type FloatStream,
  type IndexStream,
  indexStream,
  StreamBuffer,
} from "../buffers.ts";
import { BURSTS } from "../effects/bursts.ts";
import {
  CHARGES,
  EXHAUSTS,
  RUSH,
  SHEET_QUADS,
  SPINDRIFT,
  TAILPIPES,
  TRAILS,
  VENTS,
  WASHES,
} from "../effects/jets.ts";
import { COLUMN, KICKS, PUDDLES } from "../effects/land_jets.ts";
import { type Choice, MOST_SHOWN } from "../effects/selection.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import source from "../shaders/particle.wgsl" with { type: "text" };
import commonSource from "../shaders/particle_common.wgsl" with { type: "text" };
import dataSource from "../shaders/particle_data.wgsl" with { type: "text" };
import motionSource from "../shaders/particle_motion.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";

const JETS = [
  ...[CHARGES, EXHAUSTS, TAILPIPES, TRAILS, VENTS].flatMap((table) => Object.values(table).flat()),
  ...WASHES.flatMap(({ sheet, spray }) => [sheet, ...spray]),
  ...[...Object.values(KICKS), PUDDLES].flatMap((
    { stream, landing },
  ) => [...stream, ...landing.jets]),
  ...COLUMN,
  ...RUSH,
  ...SPINDRIFT,
  ...Object.values(BURSTS).flatMap(({ jets }) => jets),
];
const JET_NUMBERS = new Map(JETS.map((jet, number) => [jet, number]));

/** See `Showing` and `Batch` in `particle_data.wgsl`. */
const SHOWING_FLOATS = 4 + 20 * MOST_SHOWN;

const MOST_IN_BATCH = 1024;
const QUAD = cellIndices(0, 2);

export class ParticlePass {
  readonly #device: GPUDevice;
  readonly #layout: GPUBindGroupLayout;
  readonly #pipeline: Pipeline;
  readonly #jets: GPUBuffer;
  readonly #showing: FloatStream;
  readonly #indices: IndexStream;
  /** By slot. */
  readonly #bindings: GPUBindGroup[] = [];

  constructor(stage: Stage) {
    const { device, tier } = stage, { UNIFORM } = GPUBufferUsage;
    this.#device = device;
    this.#layout = device.createBindGroupLayout({
      label: "particles",
      entries: [0, 1].map((binding) => ({
        binding,
        visibility: GPUShaderStage.VERTEX,
        buffer: {},
      })),
    });
    const data = `const JET_COUNT = ${JETS.length}; const MOST_SHOWN = ${MOST_SHOWN};${dataSource}`;
    this.#pipeline = stage.pipeline({
      label: "particles",
      source: data + commonSource + motionSource + source,
      kind: "veil",
      bindings: this.#layout,
      constants: {
        MOST_IN_BATCH,
        SHEET_QUADS,
        IS_LAMPLIT: tier.lamplit.thrown,
      },
      hasPlainForm: tier.lamplit.thrown,
    });
    const jets = makeStructuredView(makeShaderDataDefinitions(data).uniforms.jets);
    jets.set(JETS);
    this.#jets = fixedBuffer(device, "jets", UNIFORM, new Uint8Array(jets.arrayBuffer));
    this.#showing = new StreamBuffer(device, "batches", UNIFORM, new Float32Array(SHOWING_FLOATS));
    this.#indices = indexStream(device, "particle indices", tier.mostParticles * QUAD.length);
  }

  draw(pass: Encoder, { slot, view }: Sight, chosen: Choice[], star: Vec3 = view.eye): void {
    const showing = this.#showing, indices = this.#indices;
    showing.length = indices.length = 0;
    this.#put(star, view.magnification);
    chosen.forEach((choice, place) => this.#add(choice, place));
    showing.upload(slot);
    indices.upload(slot);
    this.#bindings[slot] ??= this.#device.createBindGroup({
      label: "particles",
      layout: this.#layout,
      entries: [this.#jets, showing.buffer]
        .map((buffer, binding) => ({ binding, resource: { buffer } })),
    });
    if (indices.length === 0) return;
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(1, this.#bindings[slot]);
    pass.setIndexStream(indices);
    pass.drawIndexed(indices.length);
  }

  #add({ batch, count, grain, span, floor }: Choice, place: number): void {
    const showing = this.#showing, indices = this.#indices;
    // Each batch rounds its own way, so that a thin stream is not all or nothing.
    const dither = Number.isInteger(count) ? 0 : (batch.seed * 0.618) % 1;
    const shown = Math.min(count - dither, MOST_IN_BATCH);
    this.#put(batch.position, batch.ageSeconds);
    this.#put(batch.velocity, batch.jet.isEndless ? span : batch.lastsSeconds);
    this.#put(batch.rotation, batch.rotation[3]);
    showing.push(batch.wind[0]);
    showing.push(batch.wind[2]);
    showing.push(floor);
    showing.push(batch.size);
    showing.push(JET_NUMBERS.get(batch.jet)! + JETS.length * batch.seed);
    showing.push(batch.strength);
    showing.push(shown);
    showing.push(grain);
    for (let particle = 0; particle < shown; particle++) {
      const first = 4 * (place * MOST_IN_BATCH + particle);
      for (let corner = 0; corner < QUAD.length; corner++) indices.push(first + QUAD[corner]);
    }
  }

  #put(vector: readonly number[], fourth: number): void {
    for (let axis = 0; axis < 3; axis++) this.#showing.push(vector[axis]);
    this.#showing.push(fourth);
  }
}
