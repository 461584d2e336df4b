// Group 0 of every shader of the world: see `frame.wgsl`, `lamps.wgsl` and `hdr.wgsl`.

import { createTexture, readTexture, withMipmaps } from "./textures.ts";
import type { Tier } from "./tiers.ts";
import type { Sunlight } from "./world/sunlight.ts";

/** What differs between views and passes. A texture that a pass draws to must be left out. */
export interface OwnTextures {
  wakeMap?: GPUTextureView;
  behind?: GPUTextureView;
  mirror?: GPUTextureView;
}

type Kind = Omit<GPUBindGroupLayoutEntry, "binding" | "visibility">;

export class SharedBindings {
  readonly layout: GPUBindGroupLayout;
  readonly #device: GPUDevice;
  readonly #samplers: GPUSampler[];
  readonly #textures: GPUTextureView[];
  readonly #isHdr: boolean;

  constructor(device: GPUDevice, tier: Tier, sunlight: Sunlight) {
    this.#device = device;
    this.#isHdr = tier.hdr !== undefined;
    // Mesa's software renderer takes many minutes over one frame with anisotropic filtering.
    const maxAnisotropy = device.adapterInfo.isFallbackAdapter ? 1 : 8;
    const linear = { minFilter: "linear", magFilter: "linear" } as const;
    this.#samplers = [
      device.createSampler({
        label: "tiled",
        ...linear,
        addressModeU: "repeat",
        addressModeV: "repeat",
        // Blending two mipmaps doubles what a read costs in software.
        ...tier.samples > 1 && { mipmapFilter: "linear", maxAnisotropy },
      }),
      device.createSampler({ label: "clamped", ...linear }),
    ];
    // In software, choosing a mipmap costs more than the read itself.
    const pattern = (name: string) =>
      tier.fineTextures ? withMipmaps(readTexture(name)) : [readTexture(name)];
    this.#textures = [
      createTexture(device, "height map", [sunlight.heightMap()]),
      createTexture(device, "light map", [sunlight.lightMap()]),
      createTexture(device, "ripples", pattern("ripples")),
      createTexture(device, "ground", pattern("ground")),
      createTexture(device, "clouds", [readTexture("clouds")]),
      createTexture(device, "sprites", pattern("sprites")),
    ].map((texture) => texture.createView());

    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT | GPUShaderStage.COMPUTE;
    const entries = this.#slots(undefined!, {})
      .map(([kind], binding) => ({ binding, visibility, ...kind }));
    this.layout = device.createBindGroupLayout({ label: "frame", entries });
  }

  bind(buffer: GPUBuffer, own: OwnTextures): GPUBindGroup {
    const entries = this.#slots(buffer, own).map(([, resource], binding) => ({
      binding,
      resource,
    }));
    return this.#device.createBindGroup({ label: "frame", layout: this.layout, entries });
  }

  #slots(buffer: GPUBuffer, own: OwnTextures): [Kind, GPUBindingResource][] {
    // Where a texture will not be read, any other can stand in for it.
    const texture = (
      view = this.#textures[0],
    ): [Kind, GPUBindingResource] => [{ texture: {} }, view];
    return [
      [{ buffer: {} }, { buffer }],
      ...this.#samplers.map((sampler): [Kind, GPUBindingResource] => [{ sampler: {} }, sampler]),
      ...[...this.#textures, own.wakeMap].map((view) => texture(view)),
      ...this.#isHdr ? [texture(own.behind), texture(own.mirror)] : [],
    ];
  }
}
