// Draws a DrawList over the world, at the end of the render pass that drew it: one pipeline, and
// one draw call for each run of quads that share an image.

import { type DrawList, type FieldImage, FLOATS_PER_QUAD } from "../../scene/mod.ts";
import type { Encoder } from "../encoder.ts";
import source from "../shaders/overlay.wgsl" with { type: "text" };

/** The attachments of the pass that the overlay joins. The colours are sRGB-encoded already. */
export interface OverlayTarget {
  format: GPUTextureFormat;
  depthFormat?: GPUTextureFormat;
  sampleCount: number;
}

/** A table of 24 results takes about 1,000. Any beyond this are left out. */
const MAX_QUADS = 8192;
const VERTICES_PER_QUAD = 6;
/** The surface's size, padded to the quads' alignment. */
const HEADER_BYTES = 16;
const PREMULTIPLIED: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };

export class OverlayPass {
  readonly #device: GPUDevice;
  readonly #pipeline: GPURenderPipeline;
  readonly #buffer: GPUBuffer;
  readonly #sampler: GPUSampler;
  readonly #header = new Float32Array(2);
  readonly #bindings = new WeakMap<FieldImage, GPUBindGroup>();
  /** Each run's image and the quad that follows its last. */
  readonly #runs: { binding: GPUBindGroup; end: number }[] = [];

  constructor(device: GPUDevice, { format, depthFormat, sampleCount }: OverlayTarget) {
    const module = device.createShaderModule({ label: "overlay", code: source });
    this.#device = device;
    this.#pipeline = device.createRenderPipeline({
      label: "overlay",
      layout: "auto",
      vertex: { module },
      fragment: {
        module,
        targets: [{ format, blend: { color: PREMULTIPLIED, alpha: PREMULTIPLIED } }],
      },
      depthStencil: depthFormat &&
        { format: depthFormat, depthCompare: "always", depthWriteEnabled: false },
      multisample: { count: sampleCount },
    });
    this.#buffer = device.createBuffer({
      label: "overlay quads",
      size: HEADER_BYTES + MAX_QUADS * FLOATS_PER_QUAD * Float32Array.BYTES_PER_ELEMENT,
      usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST,
    });
    this.#sampler = device.createSampler({
      label: "overlay",
      minFilter: "linear",
      magFilter: "linear",
    });
  }

  /** Uploads the list, and any image not seen before, for a surface of this many pixels. */
  prepare(list: DrawList, width: number, height: number): void {
    const count = Math.min(list.count, MAX_QUADS);
    this.#runs.length = 0;
    if (count === 0) return;

    this.#header[0] = width;
    this.#header[1] = height;
    const { queue } = this.#device;
    queue.writeBuffer(this.#buffer, 0, this.#header);
    queue.writeBuffer(this.#buffer, HEADER_BYTES, list.floats.subarray(0, count * FLOATS_PER_QUAD));

    for (let end = 1; end <= count; end++) {
      const image = list.imageOf(end - 1);
      if (end < count && list.imageOf(end) === image) continue;
      this.#runs.push({ binding: this.#bindings.get(image) ?? this.#upload(image), end });
    }
  }

  /** The pass's viewport must be the whole surface. */
  draw(pass: Encoder): void {
    pass.setPipeline(this.#pipeline);
    let start = 0;
    for (const { binding, end } of this.#runs) {
      pass.setBindGroup(0, binding);
      pass.draw((end - start) * VERTICES_PER_QUAD, 1, start * VERTICES_PER_QUAD);
      start = end;
    }
  }

  #upload(image: FieldImage): GPUBindGroup {
    const { label, width, height, rgba } = image;
    const texture = this.#device.createTexture({
      label,
      size: [width, height],
      format: "rgba8unorm",
      usage: GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST,
    });
    this.#device.queue.writeTexture({ texture }, rgba, { bytesPerRow: width * 4 }, [width, height]);
    const binding = this.#device.createBindGroup({
      label,
      layout: this.#pipeline.getBindGroupLayout(0),
      entries: [
        { binding: 0, resource: { buffer: this.#buffer } },
        { binding: 1, resource: texture.createView() },
        { binding: 2, resource: this.#sampler },
      ],
    });
    this.#bindings.set(image, binding);
    return binding;
  }
}
