// Textures and buffers that are made together and thrown away together.

import type { Size } from "./surface.ts";

export class Belongings {
  readonly #device: GPUDevice;
  readonly #all: (GPUTexture | GPUBuffer)[] = [];

  constructor(device: GPUDevice) {
    this.#device = device;
  }

  /** Somewhere to draw that can be read afterwards. */
  attachment(label: string, { width, height }: Size, format: GPUTextureFormat): GPUTextureView {
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING;
    const texture = this.#device.createTexture({ label, size: [width, height], format, usage });
    this.#all.push(texture);
    return texture.createView();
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
