// The repeating textures of the sky and the sea, as group 1: `deck`, and on HDR tiers `lace`.

import type { Stage } from "../stage.ts";
import { createTexture, readTexture, withMipmaps } from "../textures.ts";

/** A group of bindings that holds only textures. */
export class Textures {
  readonly layout: GPUBindGroupLayout;
  readonly bindings: GPUBindGroup;

  constructor(device: GPUDevice, label: string, textures: GPUTexture[]) {
    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
    this.layout = device.createBindGroupLayout({
      label,
      entries: textures.map((_, binding) => ({ binding, visibility, texture: {} })),
    });
    this.bindings = device.createBindGroup({
      label,
      layout: this.layout,
      entries: textures.map((texture, binding) => ({ binding, resource: texture.createView() })),
    });
  }
}

export class Patterns extends Textures {
  constructor({ device, tier }: Stage) {
    const textures = [createTexture(device, "deck", [readTexture("deck")])];
    if (tier.hdr) textures.push(createTexture(device, "lace", withMipmaps(readTexture("lace"))));
    super(device, "patterns", textures);
  }
}
