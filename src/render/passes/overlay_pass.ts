// Draws a DrawList's quads: one pipeline, and one draw call for each run that shares an image.

import { type DrawList, FLOATS_PER_QUAD } from "../../scene/mod.ts";
import type { Encoder } from "../encoder.ts";
import source from "../shaders/overlay.wgsl" with { type: "text" };
import { OVER } from "../stage.ts";
import { OverlayImages } from "./overlay_images.ts";

/** A table of 24 results takes about 1,000. Any beyond this are left out. */
const MAX_QUADS = 8192;
const VERTICES_PER_QUAD = 6;
/** The surface's size, padded to the quads' alignment. */
const HEADER_BYTES = 16;

/** Where `right` and `halfUv` are among a quad's floats: see `Quad` in the shader. */
const QUAD = { right: 4, halfUv: 8 };

/** A picture is halved until no more than this many texels fall to a pixel, or it would sparkle. */
const MOST_TEXELS_PER_PIXEL = 1.7;

export class OverlayPass {
  readonly #queue: GPUQueue;
  readonly #pipeline: GPURenderPipeline;
  readonly #buffer: GPUBuffer;
  readonly #images: OverlayImages;
  readonly #header = new Float32Array(2);

  /** The colours are sRGB-encoded already. */
  constructor(device: GPUDevice, format: GPUTextureFormat) {
    const label = "overlay";
    const module = device.createShaderModule({ label, code: source });
    this.#queue = device.queue;
    this.#pipeline = device.createRenderPipeline({
      label,
      layout: "auto",
      vertex: { module },
      fragment: { module, targets: [{ format, blend: OVER }] },
    });
    const buffer = this.#buffer = device.createBuffer({
      label,
      size: HEADER_BYTES + MAX_QUADS * FLOATS_PER_QUAD * Float32Array.BYTES_PER_ELEMENT,
      usage: GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST,
    });
    const sampler = device.createSampler({ label, minFilter: "linear", magFilter: "linear" });
    const layout = this.#pipeline.getBindGroupLayout(0);
    this.#images = new OverlayImages(device, (image) => {
      const entries = [{ buffer }, image, sampler].map((resource, binding) => ({
        binding,
        resource,
      }));
      return device.createBindGroup({ label, layout, entries });
    });
  }

  /** Once a frame. The pass's viewport must be the whole of `target`. */
  draw(pass: Encoder, list: DrawList, target: GPUTexture): void {
    this.#images.nextFrame();
    const count = Math.min(list.count, MAX_QUADS);
    if (count === 0) return;

    this.#header[0] = target.width;
    this.#header[1] = target.height;
    const quads = list.floats.subarray(0, count * FLOATS_PER_QUAD);
    this.#queue.writeBuffer(this.#buffer, 0, this.#header);
    this.#queue.writeBuffer(this.#buffer, HEADER_BYTES, quads);

    pass.setPipeline(this.#pipeline);
    for (let start = 0, end = 1; end <= count; end++) {
      const image = list.imageOf(start);
      if (end < count && list.imageOf(end) === image && image.kind === "shapes") continue;
      const halvings = image.kind === "picture" ? halvingsOf(quads, start, image.width) : 0;
      pass.setBindGroup(0, this.#images.bindingsOf(image, halvings));
      pass.draw((end - start) * VERTICES_PER_QUAD, start * VERTICES_PER_QUAD);
      start = end;
    }
  }
}

function halvingsOf(quads: Float32Array, quad: number, imageWidth: number): number {
  const at = quad * FLOATS_PER_QUAD;
  const halfPixels = Math.max(1, Math.hypot(quads[at + QUAD.right], quads[at + QUAD.right + 1]));
  const texelsPerPixel = quads[at + QUAD.halfUv] * imageWidth / halfPixels;
  return texelsPerPixel > MOST_TEXELS_PER_PIXEL
    ? Math.ceil(Math.log2(texelsPerPixel / MOST_TEXELS_PER_PIXEL))
    : 0;
}
