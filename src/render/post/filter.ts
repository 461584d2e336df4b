// A shader that works out each pixel of one texture from others.

import type { Encoder, Recording } from "../encoder.ts";
import filterSource from "../shaders/filter.wgsl" with { type: "text" };
import { constantLines, type Constants } from "../stage.ts";

export interface FilterPlan {
  label: string;
  source: string;
  format: GPUTextureFormat;
  /** The name of its fragment shader. */
  entryPoint: string;
  constants?: Constants;
}

export class Filter {
  readonly #device: GPUDevice;
  readonly #label: string;
  readonly #pipeline: GPURenderPipeline;

  constructor(device: GPUDevice, { label, source, format, entryPoint, constants }: FilterPlan) {
    const code = constantLines(constants ?? {}) + filterSource + source;
    const module = device.createShaderModule({ label, code });
    this.#device = device;
    this.#label = label;
    this.#pipeline = device.createRenderPipeline({
      label,
      layout: "auto",
      vertex: { module },
      fragment: { module, entryPoint, targets: [{ format }] },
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

  /** Fills the pass's viewport. */
  draw(pass: Encoder, bindings: GPUBindGroup): void {
    pass.setPipeline(this.#pipeline);
    pass.setBindGroup(0, bindings);
    pass.draw(3);
  }

  fill(frame: Recording, view: GPUTextureView, bindings: GPUBindGroup): void {
    const pass = frame.beginPass({
      label: this.#label,
      colorAttachments: [{ view, loadOp: "clear", storeOp: "store" }],
    });
    this.draw(pass, bindings);
    pass.end();
  }
}
