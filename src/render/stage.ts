// What the world's passes share on the GPU: the shaders that go in front of their own, the bindings
// that those declare, and the attachments that their pipelines draw to.

import { type Air, isDry } from "./atmosphere.ts";
import { withUniformsCarried } from "./carry.ts";
import { FRAME_BYTES } from "./frame_uniforms.ts";
import { WIDE_FLOATS } from "./gpu.ts";
import { SHADOW_DEPTH_METRES } from "./light/cascades.ts";
import { CLUSTER_GRID, lampSlotsOf } from "./light/clusters.ts";
import { DUSK, isDaylit } from "./light/lamp.ts";
import { Packer } from "./packer.ts";
import { pruned } from "./prune.ts";
import type { OwnTextures, SharedBindings } from "./shared_bindings.ts";
import airSource from "./shaders/air.wgsl" with { type: "text" };
import directSource from "./shaders/direct.wgsl" with { type: "text" };
import frameSource from "./shaders/frame.wgsl" with { type: "text" };
import hdrSource from "./shaders/hdr.wgsl" with { type: "text" };
import lampsSource from "./shaders/lamps.wgsl" with { type: "text" };
import lanternsSource from "./shaders/lanterns.wgsl" with { type: "text" };
import wavesSource from "./shaders/waves.wgsl" with { type: "text" };
import type { Tier } from "./tiers.ts";
import { NEAR_METRES } from "./view.ts";

export const DEPTH_FORMAT = "depth32float";

const PREMULTIPLIED: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };

/** Lays a premultiplied colour over what is there. */
export const OVER: GPUBlendState = { color: PREMULTIPLIED, alpha: PREMULTIPLIED };

const OVER_KEEPING_DISTANCE: GPUBlendState = {
  color: PREMULTIPLIED,
  alpha: { srcFactor: "zero", dstFactor: "one" },
};

const GREATEST: GPUBlendComponent = { operation: "max", srcFactor: "one", dstFactor: "one" };

export const WAKE_FORMAT = "rgba8unorm";

interface WorldKind {
  primitive?: GPUPrimitiveState;
  blends?: boolean;
  writesDepth?: boolean;
  depthCompare?: GPUCompareFunction;
  writeMask?: number;
}

/** The ways of drawing into the picture. */
const WORLD_KINDS = {
  solid: { primitive: { cullMode: "back" }, writesDepth: true },
  glass: { primitive: { cullMode: "back" }, writesDepth: true, blends: true },
  primer: { primitive: { cullMode: "back" }, writesDepth: true, writeMask: 0 },
  glazing: { primitive: { cullMode: "back" }, blends: true },
  backdrop: {},
  veil: { blends: true },
  lines: { primitive: { topology: "line-list" }, depthCompare: "always", blends: true },
} satisfies Record<string, WorldKind>;

/** Each becomes a `const` in front of a shader. */
export type Constants = Record<string, number | boolean>;

export interface PipelinePlan {
  label: string;
  source: string;
  /** Each vertex buffer's attributes, packed in order and numbered on from the buffer before. */
  vertices?: GPUVertexFormat[];
  instances?: GPUVertexFormat[];
  /** One of `WORLD_KINDS`, or `map`, which keeps the greatest of what is painted into the wake map. */
  kind: keyof typeof WORLD_KINDS | "map";
  constants?: Constants;
  /** The pass's own bindings, as group 1. */
  bindings?: GPUBindGroupLayout;
  /** Whether its pixels are so many for each vertex that `carry.ts` pays in software. */
  carriesUniforms?: boolean;
  /** Whether it has a second, cheaper form in which `IS_PLAIN` is true. */
  hasPlainForm?: boolean;
  /** Whether that form lacks only lamps, and so serves in any weather. */
  isWeatherproof?: boolean;
  /** For one that only some hours or weathers draw. */
  isUsedIn?: (air: Air) => boolean;
}

/**
 * Gives the form that suits this frame. A software renderer runs both sides of every branch, so
 * only a pipeline of its own spares a fine day the cost of lamps, rain and snow.
 */
export type Pipeline = () => GPURenderPipeline;

export class Stage {
  /** What the world is drawn into. */
  readonly format: GPUTextureFormat;
  readonly packer: Packer;
  /** Whether no lamp is lit in this frame. */
  isUnlit = true;
  /** Whether the ground is dry and bare in this frame. */
  isDry = true;
  readonly #pipelines = new Map<string, Pipeline>();
  /** What a frugal tier has yet to compile, and when each is drawn. */
  readonly #putOff = new Map<Pipeline, (air: Air) => boolean>();

  constructor(
    readonly device: GPUDevice,
    readonly targetFormat: GPUTextureFormat,
    readonly tier: Tier,
    readonly shared: SharedBindings,
  ) {
    const isWide = tier.samples === 1 && WIDE_FLOATS.every((name) => device.features.has(name));
    this.format = !tier.hdr ? targetFormat : isWide ? "rgba32float" : "rgba16float";
    this.packer = new Packer(device, this.format, tier.samples);
  }

  /** A stage that draws straight to the target, lit for each vertex. */
  direct(): Stage {
    const { device, targetFormat, tier, shared } = this;
    if (!tier.hdr) return this;
    return new Stage(device, targetFormat, { ...tier, hdr: undefined, isFrugal: true }, shared);
  }

  /** Room for a `FrameUniforms`. */
  uniformBuffer(): GPUBuffer {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    return this.device.createBuffer({ label: "frame", size: FRAME_BYTES, usage });
  }

  /** Group 0. */
  bind(buffer: GPUBuffer, textures: OwnTextures = {}): GPUBindGroup {
    return this.shared.bind(buffer, textures);
  }

  layout(own?: GPUBindGroupLayout): GPUPipelineLayout {
    const bindGroupLayouts = own ? [this.shared.layout, own] : [this.shared.layout];
    return this.device.createPipelineLayout({ label: "frame", bindGroupLayouts });
  }

  shader(
    { label, source, constants, carriesUniforms }: Omit<PipelinePlan, "kind">,
    isPlain = false,
  ): GPUShaderModule {
    const { device } = this;
    const all = {
      ...constantsOf(this.tier),
      IS_PLAIN: isPlain,
      IS_GRAINY: this.shared.isGrainy,
      HAS_LANTERNS: this.shared.hasLanterns,
      ...constants,
    };
    const whole = [
      constantLines(all),
      frameSource,
      airSource,
      wavesSource,
      lampsSource,
      this.shared.hasLanterns ? lanternsSource : "",
      this.tier.hdr ? hdrSource : directSource + this.packer.source,
      source,
    ].join("\n");
    let code = pruned(whole, all);
    if (carriesUniforms && device.adapterInfo.isFallbackAdapter) {
      code = withUniformsCarried(code, device.limits.maxInterStageShaderVariables);
    }
    return device.createShaderModule({ label, code });
  }

  /** Plans with the same label share one pipeline. */
  pipeline(plan: PipelinePlan): Pipeline {
    return this.#pipelines.getOrInsertComputed(plan.label, () => {
      if (!plan.hasPlainForm) return this.#form(plan, false, plan.isUsedIn);
      const isPlainIn = (air: Air) => isDaylit(air) && (plan.isWeatherproof || isDry(air));
      const full = this.#form(plan, false, (air) => !isPlainIn(air));
      const plain = this.#form(plan, true, isPlainIn);
      return () => this.isUnlit && (plan.isWeatherproof || this.isDry) ? plain() : full();
    });
  }

  /** Whether that can be drawn without compiling anything. */
  isReadyFor(air: Air): boolean {
    return !this.#putOff.values().some((isUsedIn) => isUsedIn(air));
  }

  prepareFor(air: Air): void {
    for (const [compile, isUsedIn] of this.#putOff) if (isUsedIn(air)) compile();
  }

  #form(plan: PipelinePlan, isPlain: boolean, isUsedIn?: (air: Air) => boolean): Pipeline {
    let compiled: GPURenderPipeline | undefined;
    const get = () => {
      this.#putOff.delete(get);
      return compiled ??= this.#compile(plan, isPlain);
    };
    if (isUsedIn && this.tier.isFrugal) this.#putOff.set(get, isUsedIn);
    else get();
    return get;
  }

  #compile(plan: PipelinePlan, isPlain: boolean): GPURenderPipeline {
    const { label, vertices = [], instances, kind, bindings } = plan;
    const module = this.shader(plan, isPlain);
    const buffers = vertexLayouts(vertices, instances);
    const common = { label, layout: this.layout(bindings), vertex: { module, buffers } };
    if (kind === "map") {
      const targets = [
        { format: WAKE_FORMAT, blend: { color: GREATEST, alpha: GREATEST } } as const,
      ];
      return this.device.createRenderPipeline({ ...common, fragment: { module, targets } });
    }
    const { primitive, blends, writeMask, writesDepth = false, depthCompare = "greater-equal" }:
      WorldKind = WORLD_KINDS[kind];
    const blend = !blends ? undefined : this.tier.hdr ? OVER_KEEPING_DISTANCE : OVER;
    const format = blends ? this.format : this.packer.format;
    return this.device.createRenderPipeline({
      ...common,
      fragment: { module, targets: [{ format, blend, writeMask }] },
      primitive,
      depthStencil: { format: DEPTH_FORMAT, depthCompare, depthWriteEnabled: writesDepth },
      multisample: { count: this.tier.samples },
    });
  }
}

export function constantLines(constants: Constants): string {
  return Object.entries(constants).map(([name, value]) => `const ${name} = ${value};\n`).join("");
}

function constantsOf(tier: Tier): Constants {
  const { hdr, fineTextures } = tier;
  return {
    IS_HDR: hdr !== undefined,
    FINE_TEXTURES: fineTextures,
    DUSK_FROM: DUSK.from,
    DUSK_TO: DUSK.to,
    CLUSTER_CELLS: CLUSTER_GRID.cells,
    CLUSTER_METRES: CLUSTER_GRID.cellMetres,
    LAMPS: lampSlotsOf(tier),
    LAMPS_PER_PIXEL: hdr?.lampsPerPixel ?? false,
    SHADOWED_LAMPS: hdr?.shadowedLamps.night ?? 0,
    ...hdr && {
      NEAR_PLANE_METRES: NEAR_METRES,
      SHADOW_DEPTH_METRES,
      CASCADES: hdr.cascadeMetres.length,
      SHADOW_TAPS: hdr.shadowTaps,
    },
  };
}

/** An empty list takes no slot. */
export function vertexLayouts(
  vertices: GPUVertexFormat[],
  instances: GPUVertexFormat[] = [],
): GPUVertexBufferLayout[] {
  return [packed("vertex", vertices, 0), packed("instance", instances, vertices.length)]
    .filter(({ arrayStride }) => arrayStride > 0);
}

function packed(
  stepMode: GPUVertexStepMode,
  formats: GPUVertexFormat[],
  firstLocation: number,
): GPUVertexBufferLayout {
  let arrayStride = 0;
  const attributes = formats.map((format, index) => {
    const offset = arrayStride;
    const [bits, count = 1] = format.match(/\d+/g)!.map(Number);
    arrayStride += bits / 8 * count;
    return { format, offset, shaderLocation: firstLocation + index };
  });
  return { stepMode, arrayStride, attributes };
}
