// Group 0 of every shader of the world: see `frame.wgsl`, `lamps.wgsl` and `hdr.wgsl`.

import { Belongings } from "./belongings.ts";
import type { Clusters } from "./light/clusters.ts";
import {
  createLayers,
  createTexture,
  halved,
  type Pixels,
  readTexture,
  withMipmaps,
} from "./textures.ts";
import type { Tier } from "./tiers.ts";
import { readReliefs } from "./world/materials.ts";
import type { Sunlight } from "./world/sunlight.ts";

/** What differs between views and passes. A texture that a pass draws to must be left out. */
export type OwnTextures = Partial<
  & Record<
    "wakeMap" | "behind" | "mirror" | "sunShadows" | "lampShadows" | "beamMap",
    GPUTextureView
  >
  & { beams: GPUBufferBinding }
>;

/** How it is declared, what is bound there, and which of a view's own takes its place. */
type Slot = [
  kind: Partial<GPUBindGroupLayoutEntry>,
  resource: GPUBindingResource,
  own?: keyof OwnTextures,
];

export interface Shared {
  sunlight: Sunlight;
  clusters: Clusters;
  /** Whether any model is cut out. */
  hasLeaves: boolean;
  hasLanterns: boolean;
}

const LINEAR = { minFilter: "linear", magFilter: "linear" } as const;
const REPEATING = { addressModeU: "repeat", addressModeV: "repeat" } as const;

export class SharedBindings {
  readonly layout: GPUBindGroupLayout;
  readonly hasLanterns: boolean;
  /** See `grainy` in `frame.wgsl`. */
  readonly isGrainy: boolean;
  readonly #device: GPUDevice;
  /** From binding 1, since the frame's uniforms come first. */
  readonly #slots: Slot[];

  constructor(
    device: GPUDevice,
    tier: Tier,
    { sunlight, clusters, hasLeaves, hasLanterns }: Shared,
  ) {
    this.hasLanterns = hasLanterns;
    this.isGrainy = device.adapterInfo.isFallbackAdapter && !tier.fineTextures;
    // Mesa's software renderer takes many minutes over one frame with anisotropic filtering.
    const maxAnisotropy = device.adapterInfo.isFallbackAdapter ? 1 : 8;
    const tiled = device.createSampler({
      label: "tiled",
      ...LINEAR,
      ...REPEATING,
      // Blending two mipmaps doubles what a read costs in software.
      ...tier.samples > 1 && { mipmapFilter: "linear", maxAnisotropy },
    });
    // In software, choosing a mipmap costs more than the read itself.
    const pattern = (name: string, hasMipmaps = tier.fineTextures): Slot => {
      const image = readTexture(name);
      const texture = createTexture(device, name, hasMipmaps ? withMipmaps(image) : [image]);
      return [{ texture: {} }, texture.createView()];
    };
    // Where a texture will not be read, any other can stand in for it.
    const standIn = sunlight.heightMap.createView();
    this.#device = device;
    this.#slots = [
      [{ sampler: {} }, tiled],
      [{ sampler: {} }, device.createSampler({ label: "clamped", ...LINEAR })],
      [{ texture: {} }, standIn],
      [{ texture: {} }, sunlight.lightMap.createView()],
      pattern("ripples"),
      pattern("ground"),
      pattern("clouds", false),
      pattern("sprites"),
      [{ texture: {} }, standIn, "wakeMap"],
      [{ buffer: {} }, { buffer: clusters.lampBuffer }],
      [{ buffer: {} }, { buffer: clusters.gridBuffer }],
      hasLeaves ? pattern("leaves") : [{ texture: {} }, standIn],
      ...tier.hdr ? hdrSlots(device, standIn) : [],
      ...hasLanterns ? lanternSlots(device, tier, standIn, clusters.lampBuffer) : [],
      [{ binding: 29, sampler: {} }, this.isGrainy ? device.createSampler(REPEATING) : tiled],
    ];
    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT | GPUShaderStage.COMPUTE;
    const entries = [{ buffer: {} }, ...this.#slots.map(([kind]) => kind)]
      .map((kind, binding) => ({ binding, visibility, ...kind }));
    this.layout = device.createBindGroupLayout({ label: "frame", entries });
  }

  bind(buffer: GPUBuffer, own: OwnTextures): GPUBindGroup {
    const resources = this.#slots.map(([, usual, name]) => (name && own[name]) ?? usual);
    const entries = [{ buffer }, ...resources].map((resource, at) => (
      { binding: this.#slots[at - 1]?.[0].binding ?? at, resource }
    ));
    return this.#device.createBindGroup({ label: "frame", layout: this.layout, entries });
  }
}

function hdrSlots(device: GPUDevice, standIn: GPUTextureView): Slot[] {
  const depth = { texture: { sampleType: "depth" } } as const;
  const noShadows = new Belongings(device)
    .attachment("no shadows", { width: 1, height: 1 }, "depth32float");
  const nearer = device.createSampler({ label: "nearer", ...LINEAR, compare: "greater-equal" });
  return [
    [{ texture: {} }, standIn, "behind"],
    [{ texture: {} }, standIn, "mirror"],
    [depth, noShadows, "sunShadows"],
    [depth, noShadows, "lampShadows"],
    [{ sampler: { type: "comparison" } }, nearer],
    reliefSlot(device, readReliefs().map(withMipmaps)),
  ];
}

/** See `lanterns.wgsl` and `lanternlit.wgsl`. From above, half of a relief's size is enough. */
function lanternSlots(
  device: GPUDevice,
  tier: Tier,
  standIn: GPUTextureView,
  spare: GPUBuffer,
): Slot[] {
  const small = (image: Pixels) => tier.fineTextures ? withMipmaps(image) : [halved(image)!];
  return [
    [{ binding: 30, texture: {} }, standIn, "beamMap"],
    [{ binding: 31, buffer: {} }, { buffer: spare }, "beams"],
    ...tier.hdr ? [] : [reliefSlot(device, readReliefs().map(small), { binding: 32 })],
  ];
}

function reliefSlot(device: GPUDevice, layers: Pixels[][], where: Slot[0] = {}): Slot {
  const view = createLayers(device, "reliefs", layers).createView();
  return [{ ...where, texture: { viewDimension: "2d-array" } }, view];
}
