// A shader that works out each pixel of one eight-bit texture from others.

import type { Viewport } from "../../scene/mod.ts";
import type { Recording } from "../encoder.ts";
import { Packer, type Rgba } from "../packer.ts";
import filterSource from "../shaders/filter.wgsl" with { type: "text" };
import { constantLines, type Constants } from "../stage.ts";
import type { Target } from "../surface.ts";

export interface FilterPlan {
  /** Also the name of its fragment shader. */
  label: string;
  source: string;
  format: GPUTextureFormat;
  constants: Constants;
}

/** A part of a texture, and what is read to fill it. */
export interface Exposure {
  area: Viewport;
  bindings: GPUBindGroup;
}

export class Filter {
  readonly #device: GPUDevice;
  readonly #label: string;
  readonly #packer: Packer;
  readonly #pipeline: GPURenderPipeline;
  /** Where pixels are packed. It is as big as the biggest target so far. */
  #sheet: Target | undefined;

  constructor(device: GPUDevice, { label, source, format, constants }: FilterPlan) {
    const packer = this.#packer = new Packer(device, format);
    const code = constantLines(constants) + packer.source + filterSource + source;
    const module = device.createShaderModule({ label, code });
    this.#device = device;
    this.#label = label;
    this.#pipeline = device.createRenderPipeline({
      label,
      layout: "auto",
      vertex: { module },
      fragment: { module, entryPoint: label, targets: [{ format: packer.format }] },
    });
  }

  /** In the order of their bindings, which `filter.wgsl` begins. */
  bind(...resources: GPUBindingResource[]): GPUBindGroup {
    return this.#device.createBindGroup({
      label: this.#label,
      layout: this.#pipeline.getBindGroupLayout(0),
      entries: resources.map((resource, binding) => ({ binding, resource })),
    });
  }

  /** What the exposures leave out is `clear`. */
  fill(frame: Recording, target: Target, exposures: Exposure[], clear: Rgba = [0, 0, 0, 0]): void {
    const packer = this.#packer, { width, height } = target.texture;
    const { texture, view } = packer.isPacked ? this.#sheetFor(width, height) : target;
    const clearValue = packer.isPacked ? packer.wordOf(clear) : clear;
    const pass = frame.beginPass({
      label: this.#label,
      colorAttachments: [{ view, loadOp: "clear", clearValue, storeOp: "store" }],
    });
    pass.setPipeline(this.#pipeline);
    for (const { area, bindings } of exposures) {
      pass.setViewport(area);
      pass.setBindGroup(0, bindings);
      pass.draw(3);
    }
    pass.end();
    if (packer.isPacked) {
      packer.unpack(frame, texture, target.texture, { x: 0, y: 0, width, height });
    }
  }

  #sheetFor(width: number, height: number): Target {
    const { width: wide = 0, height: high = 0 } = this.#sheet?.texture ?? {};
    if (width <= wide && height <= high) return this.#sheet!;
    // The old one is left to be collected, since this frame may have used it.
    const texture = this.#device.createTexture({
      label: `packed ${this.#label}`,
      size: [Math.max(width, wide), Math.max(height, high)],
      format: this.#packer.format,
      usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_SRC,
    });
    return this.#sheet = { texture, view: texture.createView() };
  }
}
