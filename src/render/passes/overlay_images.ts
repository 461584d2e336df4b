// The overlay's images on the GPU. Pictures come and go as menus are browsed, so those that are no
// longer drawn are freed.

import type { FieldImage } from "../../scene/mod.ts";
import { createTexture, halved, type Pixels, readPixels } from "../textures.ts";

/** Long enough that a picture which blinks or slides out and back is not sent again. */
const KEPT_FRAMES = 30;

interface Upload {
  texture: GPUTexture;
  bindings: GPUBindGroup;
  lastFrame: number;
}

export class OverlayImages {
  readonly #device: GPUDevice;
  readonly #bind: (image: GPUTextureView) => GPUBindGroup;
  /** By how many times the image has been halved. */
  readonly #uploads = new Map<FieldImage, Map<number, Upload>>();
  #frame = 0;

  constructor(device: GPUDevice, bind: (image: GPUTextureView) => GPUBindGroup) {
    this.#device = device;
    this.#bind = bind;
  }

  nextFrame(): void {
    this.#frame++;
    for (const [image, sizes] of this.#uploads) {
      if (image.kind !== "picture") continue;
      for (const [halvings, { texture, lastFrame }] of sizes) {
        if (this.#frame - lastFrame <= KEPT_FRAMES) continue;
        texture.destroy();
        sizes.delete(halvings);
      }
      if (sizes.size === 0) this.#uploads.delete(image);
    }
  }

  /** Only the size that is drawn is sent: in software, choosing a mipmap costs more than a read. */
  bindingsOf(image: FieldImage, halvings: number): GPUBindGroup {
    let sizes = this.#uploads.get(image);
    if (!sizes) this.#uploads.set(image, sizes = new Map());
    let upload = sizes.get(halvings);
    if (!upload) sizes.set(halvings, upload = this.#upload(image, halvings));
    upload.lastFrame = this.#frame;
    return upload.bindings;
  }

  #upload({ label, width, height, rgba }: FieldImage, halvings: number): Upload {
    let pixels: Pixels = rgba instanceof URL
      ? readPixels(rgba)
      : { width, height, format: "rgba8unorm", data: rgba };
    for (let step = 0; step < halvings; step++) pixels = halved(pixels) ?? pixels;
    const texture = createTexture(this.#device, label, [pixels]);
    return { texture, bindings: this.#bind(texture.createView()), lastFrame: this.#frame };
  }
}
