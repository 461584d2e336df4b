// The repeating textures of the sky and the sea, as group 1: `deck`, and on HDR tiers `lace`.

import type { Stage } from "../stage.ts";
import { createTexture, readTexture, withMipmaps } from "../textures.ts";

export class Patterns {
  readonly layout: GPUBindGroupLayout;
  readonly bindings: GPUBindGroup;

  constructor({ device, tier }: Stage) {
    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
    const textures = [createTexture(device, "deck", [readTexture("deck")])];
    if (tier.hdr) textures.push(createTexture(device, "lace", withMipmaps(readTexture("lace"))));
    this.layout = device.createBindGroupLayout({
      label: "patterns",
      entries: textures.map((_, binding) => ({ binding, visibility, texture: {} })),
    });
    this.bindings = device.createBindGroup({
      label: "patterns",
      layout: this.layout,
      entries: textures.map((texture, binding) => ({ binding, resource: texture.createView() })),
    });
  }
}
