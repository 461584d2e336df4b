// The textures that a pass of the world draws into. They are made when first needed, and again
// only when the size changes.

import { DEPTH_FORMAT, type Stage } from "./stage.ts";

export class Surface {
  readonly #stage: Stage;
  readonly #label: string;
  readonly #textures = new Map<string, { texture: GPUTexture; view: GPUTextureView }>();
  #width = 0;
  #height = 0;

  constructor(stage: Stage, label: string) {
    this.#stage = stage;
    this.#label = label;
  }

  get width(): number {
    return this.#width;
  }

  get height(): number {
    return this.#height;
  }

  /** Somewhere to draw that can be read afterwards. */
  get colour(): GPUTextureView {
    return this.#texture("colour", this.#stage.format, 1, GPUTextureUsage.TEXTURE_BINDING);
  }

  resize(width: number, height: number): void {
    if (width === this.#width && height === this.#height) return;
    for (const { texture } of this.#textures.values()) texture.destroy();
    this.#textures.clear();
    this.#width = width;
    this.#height = height;
  }

  /** A pass that clears `target`, which is as big as this, and leaves its picture there. */
  describePass(target: GPUTextureView, clearValue: GPUColor): GPURenderPassDescriptor {
    const { format, tier: { samples } } = this.#stage;
    const colour = samples === 1 ? { view: target, storeOp: "store" } as const : {
      view: this.#texture("samples", format, samples),
      resolveTarget: target,
      storeOp: "discard",
    } as const;
    return {
      label: this.#label,
      colorAttachments: [{ ...colour, loadOp: "clear", clearValue }],
      depthStencilAttachment: {
        view: this.#texture("depth", DEPTH_FORMAT, samples),
        depthClearValue: 0,
        depthLoadOp: "clear",
        depthStoreOp: "discard",
      },
    };
  }

  #texture(role: string, format: GPUTextureFormat, sampleCount: number, usage = 0): GPUTextureView {
    if (!this.#textures.has(role)) {
      const texture = this.#stage.device.createTexture({
        label: `${this.#label} ${role}`,
        size: [this.#width, this.#height],
        format,
        sampleCount,
        usage: usage | GPUTextureUsage.RENDER_ATTACHMENT,
      });
      this.#textures.set(role, { texture, view: texture.createView() });
    }
    return this.#textures.get(role)!.view;
  }
}
