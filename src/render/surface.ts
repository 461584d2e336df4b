// The textures that a pass of the world draws into. They are made when first needed, and again
// only when the size changes.

import type { Recording } from "./encoder.ts";
import { DEPTH_FORMAT, type Stage } from "./stage.ts";

const READABLE = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_SRC |
  GPUTextureUsage.COPY_DST;

export interface Size {
  width: number;
  height: number;
}

export interface Target {
  texture: GPUTexture;
  view: GPUTextureView;
}

export class Surface {
  readonly #stage: Stage;
  readonly #label: string;
  readonly #textures = new Map<string, Target>();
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
    return this.ownTarget.view;
  }

  protected get ownTarget(): Target {
    return this.texture("colour", this.#stage.format, 1, READABLE);
  }

  /** What `colour` held when it was last kept, which can be read while more is drawn. */
  get kept(): GPUTextureView {
    return this.texture("kept", this.#stage.format, 1, READABLE).view;
  }

  keep({ commands }: Recording): void {
    const [from, to] = ["colour", "kept"].map((role) => this.#textures.get(role)!);
    commands.copyTextureToTexture(from, to, [this.#width, this.#height]);
  }

  resize(width: number, height: number): void {
    if (width === this.#width && height === this.#height) return;
    for (const { texture } of this.#textures.values()) texture.destroy();
    this.#textures.clear();
    this.#width = width;
    this.#height = height;
  }

  /**
   * A pass that leaves its picture in `target`, which is as big as this. Without a `clearValue` it
   * goes on from the pass before, which must not have been the last.
   */
  describePass(
    target: GPUTextureView,
    clearValue?: GPUColor,
    isLast = true,
  ): GPURenderPassDescriptor {
    const loadOp = clearValue ? "clear" : "load", storeOp = isLast ? "discard" : "store";
    const { format, tier: { samples } } = this.#stage;
    const colour = samples === 1 ? { view: target, storeOp: "store" } as const : {
      view: this.texture("samples", format, samples).view,
      resolveTarget: target,
      storeOp,
    } as const;
    return {
      label: this.#label,
      colorAttachments: [{ ...colour, loadOp, clearValue }],
      depthStencilAttachment: {
        view: this.texture("depth", DEPTH_FORMAT, samples).view,
        depthClearValue: 0,
        depthLoadOp: loadOp,
        depthStoreOp: storeOp,
      },
    };
  }

  protected texture(
    role: string,
    format: GPUTextureFormat,
    sampleCount: number,
    usage = 0,
  ): Target {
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
    return this.#textures.get(role)!;
  }
}
