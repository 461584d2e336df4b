// The pattern of the cloud deck, as group 1. The sea reads it too, for its weed and its gusts.

import { createTexture, readTexture } from "../textures.ts";

export class Deck {
  readonly layout: GPUBindGroupLayout;
  readonly bindings: GPUBindGroup;

  constructor(device: GPUDevice) {
    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
    const resource = createTexture(device, "deck", [readTexture("deck")]).createView();
    this.layout = device.createBindGroupLayout({
      label: "deck",
      entries: [{ binding: 0, visibility, texture: {} }],
    });
    this.bindings = device.createBindGroup({
      label: "deck",
      layout: this.layout,
      entries: [{ binding: 0, resource }],
    });
  }
}
