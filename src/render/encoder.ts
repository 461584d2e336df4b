// One frame's commands, and render passes that count what is drawn, for the debug overlay.

import type { Viewport } from "../scene/mod.ts";
import type { FloatStream, IndexStream } from "./buffers.ts";
import type { Pipeline } from "./stage.ts";

export interface Counters {
  drawCalls: number;
  triangles: number;
}

export class Recording {
  readonly counters: Counters = { drawCalls: 0, triangles: 0 };
  readonly #device: GPUDevice;
  #commands: GPUCommandEncoder | undefined;

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  get commands(): GPUCommandEncoder {
    return this.#commands ??= this.#device.createCommandEncoder({ label: "frame" });
  }

  beginPass(plan: GPURenderPassDescriptor): Encoder {
    return new Encoder(this.commands.beginRenderPass(plan), this.counters);
  }

  /** Sends what there is so far. A software renderer then gets on with it while more is recorded. */
  submit(): void {
    this.#device.queue.submit([this.commands.finish()]);
    this.#commands = undefined;
  }
}

export class Encoder {
  readonly #pass: GPURenderPassEncoder;
  readonly #counters: Counters;

  constructor(pass: GPURenderPassEncoder, counters: Counters) {
    this.#pass = pass;
    this.#counters = counters;
  }

  setViewport({ x, y, width, height }: Viewport): void {
    this.#pass.setViewport(x, y, width, height, 0, 1);
    this.#pass.setScissorRect(x, y, width, height);
  }

  setPipeline(pipeline: GPURenderPipeline | Pipeline): void {
    this.#pass.setPipeline(typeof pipeline === "function" ? pipeline() : pipeline);
  }

  setBindGroup(index: number, group: GPUBindGroup): void {
    this.#pass.setBindGroup(index, group);
  }

  setVertexBuffer(slot: number, buffer: GPUBuffer): void {
    this.#pass.setVertexBuffer(slot, buffer);
  }

  setIndexBuffer(buffer: GPUBuffer, format: GPUIndexFormat): void {
    this.#pass.setIndexBuffer(buffer, format);
  }

  /** Only what is in use is bound, so the rest of the buffer is never cleared and takes no memory. */
  setVertexStream(slot: number, { buffer, byteLength }: FloatStream): void {
    this.#pass.setVertexBuffer(slot, buffer, 0, byteLength);
  }

  setIndexStream({ buffer, byteLength }: IndexStream): void {
    this.#pass.setIndexBuffer(buffer, "uint32", 0, byteLength);
  }

  draw(vertices: number, firstVertex = 0): void {
    this.#count(vertices / 3);
    this.#pass.draw(vertices, 1, firstVertex);
  }

  drawInstances(vertices: number, instances: number, firstInstance = 0): void {
    this.#count(vertices / 3 * instances);
    this.#pass.draw(vertices, instances, 0, firstInstance);
  }

  drawIndexed(indices: number, instances = 1, first = 0, baseVertex = 0, firstInstance = 0): void {
    this.#count(indices / 3 * instances);
    this.#pass.drawIndexed(indices, instances, first, baseVertex, firstInstance);
  }

  drawLines(vertices: number): void {
    this.#count(0);
    this.#pass.draw(vertices);
  }

  end(): void {
    this.#pass.end();
  }

  #count(triangles: number): void {
    this.#counters.drawCalls++;
    this.#counters.triangles += triangles;
  }
}
