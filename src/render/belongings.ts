// Textures and buffers that are made together and thrown away together.

import type { Size, Target } from "./surface.ts";

export class Belongings {
  readonly #device: GPUDevice;
  readonly #all: (GPUTexture | GPUBuffer)[] = [];

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  /** Somewhere to draw that can be read afterwards. */
  attachment(label: string, size: Size, format: GPUTextureFormat): GPUTextureView {
    return this.target(label, size, format, 0).view;
  }

  /** The same, with further uses. */
  target(label: string, { width, height }: Size, format: GPUTextureFormat, uses: number): Target {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING | uses;
    const texture = this.#device.createTexture({ label, size: [width, height], format, usage });
    this.#all.push(texture);
    return { texture, view: texture.createView() };
  }

  uniforms(label: string, size: number): GPUBuffer {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    const buffer = this.#device.createBuffer({ label, size, usage });
    this.#all.push(buffer);
    return buffer;
  }

  destroy(): void {
    for (const belonging of this.#all) belonging.destroy();
  }
}
