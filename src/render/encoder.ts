// A render pass that counts what is drawn through it, for the debug overlay.

import type { Viewport } from "../scene/mod.ts";

export interface Counters {
  drawCalls: number;
  triangles: number;
}

export class Encoder {
  readonly #pass: GPURenderPassEncoder;
  readonly #counters: Counters;

  constructor(commands: GPUCommandEncoder, plan: GPURenderPassDescriptor, counters: Counters) {
    this.#pass = commands.beginRenderPass(plan);
    this.#counters = counters;
  }

  setViewport({ x, y, width, height }: Viewport): void {
    this.#pass.setViewport(x, y, width, height, 0, 1);
  }

  setPipeline(pipeline: GPURenderPipeline): void {
    this.#pass.setPipeline(pipeline);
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

  draw(vertices: number, instances: number, firstVertex: number): void {
    this.#count(vertices / 3 * instances);
    this.#pass.draw(vertices, instances, firstVertex);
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
