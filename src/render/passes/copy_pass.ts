// Puts rectangles of a `Surface` on the target at another size: views that were drawn small, and
// exhibits that were drawn large.

import { MOST_PLAYERS, type Viewport } from "../../scene/mod.ts";
import { cellIndices, type FloatStream, floatStream } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import source from "../shaders/copy.wgsl" with { type: "text" };
import type { Surface } from "../surface.ts";

const CORNERS = cellIndices(0, 2);
const VERTEX_FLOATS = 4;

export interface Copy {
  from: Viewport;
  to: Viewport;
}

export class CopyPass {
  readonly #device: GPUDevice;
  readonly #pipeline: GPURenderPipeline;
  readonly #sampler: GPUSampler;
  readonly #vertices: FloatStream;
  #bound?: { picture: GPUTextureView; bindings: GPUBindGroup };

  constructor(device: GPUDevice, target: GPUColorTargetState) {
    const label = "copy";
    const module = device.createShaderModule({ label, code: source });
    const attributes = [{ format: "float32x4", offset: 0, shaderLocation: 0 } as const];
    this.#device = device;
    this.#pipeline = device.createRenderPipeline({
      label,
      layout: "auto",
      vertex: { module, buffers: [{ arrayStride: 4 * VERTEX_FLOATS, attributes }] },
      fragment: { module, targets: [target] },
    });
    this.#sampler = device.createSampler({ label, minFilter: "linear", magFilter: "linear" });
    this.#vertices = floatStream(device, label, MOST_PLAYERS * CORNERS.length * VERTEX_FLOATS);
  }

  draw(pass: Encoder, target: GPUTexture, surface: Surface, copies: readonly Copy[]): void {
    const vertices = this.#vertices;
    vertices.length = 0;
    for (const { from, to } of copies) {
      // The outermost pixels read no further out than the middles of the outermost texels, so
      // nothing of a neighbour is mixed in.
      const insetX = insetTexels(from.width, to.width),
        insetY = insetTexels(from.height, to.height);
      for (const corner of CORNERS) {
        const right = corner & 1, down = corner >> 1;
        vertices.push(2 * (to.x + right * to.width) / target.width - 1);
        vertices.push(1 - 2 * (to.y + down * to.height) / target.height);
        vertices.push((from.x + (right ? from.width - insetX : insetX)) / surface.width);
        vertices.push((from.y + (down ? from.height - insetY : insetY)) / surface.height);
      }
    }
    vertices.upload();
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(0, this.#bind(surface.colour));
    pass.setVertexStream(0, vertices);
    pass.draw(vertices.length / VERTEX_FLOATS);
  }

  #bind(picture: GPUTextureView): GPUBindGroup {
    if (this.#bound?.picture !== picture) {
      const bindings = this.#device.createBindGroup({
        label: "copy",
        layout: this.#pipeline.getBindGroupLayout(0),
        entries: [picture, this.#sampler].map((resource, binding) => ({ binding, resource })),
      });
      this.#bound = { picture, bindings };
    }
    return this.#bound.bindings;
  }
}

function insetTexels(texels: number, pixels: number): number {
  return texels < pixels ? (pixels - texels) / (2 * (pixels - 1)) : 0;
}
