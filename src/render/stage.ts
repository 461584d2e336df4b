// What the world's passes share on the GPU: the bindings of `frame.wgsl`, and the attachments that
// their pipelines draw to.

import { FRAME_BYTES } from "./frame_uniforms.ts";
import frameSource from "./shaders/frame.wgsl" with { type: "text" };
import wavesSource from "./shaders/waves.wgsl" with { type: "text" };
import { createTexture, readTexture, withMipmaps } from "./textures.ts";
import type { Tier } from "./tiers.ts";
import type { Sunlight } from "./world/sunlight.ts";

export const DEPTH_FORMAT = "depth32float";

const PREMULTIPLIED: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };

/** Lays a premultiplied colour over what is there. */
export const OVER: GPUBlendState = { color: PREMULTIPLIED, alpha: PREMULTIPLIED };

const GREATEST: GPUBlendComponent = { operation: "max", srcFactor: "one", dstFactor: "one" };

export const WAKE_FORMAT = "rgba8unorm";

interface WorldKind {
  primitive?: GPUPrimitiveState;
  blends?: boolean;
  writesDepth?: boolean;
  depthCompare?: GPUCompareFunction;
}

/** The ways of drawing into the picture. */
const WORLD_KINDS = {
  solid: { primitive: { cullMode: "back" }, writesDepth: true },
  glass: { primitive: { cullMode: "back" }, writesDepth: true, blends: true },
  backdrop: {},
  veil: { blends: true },
  lines: { primitive: { topology: "line-list" }, depthCompare: "always" },
} satisfies Record<string, WorldKind>;

export interface PipelinePlan {
  label: string;
  source: string;
  /** Each vertex buffer's attributes, packed in order and numbered on from the buffer before. */
  vertices: GPUVertexFormat[];
  instances?: GPUVertexFormat[];
  /** One of `WORLD_KINDS`, or `map`, which keeps the greatest of what is painted into the wake map. */
  kind: keyof typeof WORLD_KINDS | "map";
  /** Values for the fragment shader's `override`s. */
  constants?: Record<string, number>;
}

export class Stage {
  readonly bindingsLayout: GPUBindGroupLayout;
  readonly #layout: GPUPipelineLayout;
  readonly #samplers: GPUSampler[];
  readonly #textures: GPUTextureView[];
  readonly #pipelines = new Map<string, GPURenderPipeline>();

  constructor(
    readonly device: GPUDevice,
    readonly format: GPUTextureFormat,
    readonly tier: Tier,
    sunlight: Sunlight,
  ) {
    // Mesa's software renderer takes many minutes over one frame with anisotropic filtering.
    const maxAnisotropy = device.adapterInfo.isFallbackAdapter ? 1 : 8;
    const linear = { minFilter: "linear", magFilter: "linear" } as const;
    const samplers = this.#samplers = [
      device.createSampler({
        label: "tiled",
        ...linear,
        addressModeU: "repeat",
        addressModeV: "repeat",
        ...tier.fineTextures && { mipmapFilter: "linear", maxAnisotropy },
      }),
      device.createSampler({ label: "clamped", ...linear }),
    ];
    // In software, choosing a mipmap costs more than the read itself.
    const pattern = (name: string) =>
      tier.fineTextures ? withMipmaps(readTexture(name)) : [readTexture(name)];
    const textures = this.#textures = [
      createTexture(device, "height map", [sunlight.heightMap()]),
      createTexture(device, "light map", [sunlight.lightMap()]),
      createTexture(device, "ripples", pattern("ripples")),
      createTexture(device, "ground", pattern("ground")),
      createTexture(device, "clouds", [readTexture("clouds")]),
      createTexture(device, "sprites", pattern("sprites")),
    ].map((texture) => texture.createView());

    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT | GPUShaderStage.COMPUTE;
    const kinds = [
      { buffer: {} },
      ...samplers.map(() => ({ sampler: {} })),
      ...textures.map(() => ({ texture: {} })),
      { texture: {} },
    ];
    const layout = this.bindingsLayout = device.createBindGroupLayout({
      label: "frame",
      entries: kinds.map((kind, binding) => ({ binding, visibility, ...kind })),
    });
    this.#layout = device.createPipelineLayout({ label: "frame", bindGroupLayouts: [layout] });
  }

  /** Room for a `FrameUniforms`. */
  uniformBuffer(): GPUBuffer {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    return this.device.createBuffer({ label: "frame", size: FRAME_BYTES, usage });
  }

  /** Where no wake map will be read, any texture can stand in for it. */
  bind(buffer: GPUBuffer, wakeMap = this.#textures[0]): GPUBindGroup {
    const resources = [{ buffer }, ...this.#samplers, ...this.#textures, wakeMap];
    const entries = resources.map((resource, binding) => ({ binding, resource }));
    return this.device.createBindGroup({ label: "frame", layout: this.bindingsLayout, entries });
  }

  shader(label: string, source: string): GPUShaderModule {
    return this.device.createShaderModule({ label, code: frameSource + wavesSource + source });
  }

  /** Plans with the same label share one pipeline. */
  pipeline(plan: PipelinePlan): GPURenderPipeline {
    if (!this.#pipelines.has(plan.label)) this.#pipelines.set(plan.label, this.#compile(plan));
    return this.#pipelines.get(plan.label)!;
  }

  #compile(
    { label, source, vertices, instances, kind, constants }: PipelinePlan,
  ): GPURenderPipeline {
    const module = this.shader(label, source);
    const buffers = [packed("vertex", vertices, 0)];
    if (instances) buffers.push(packed("instance", instances, vertices.length));
    const common = { label, layout: this.#layout, vertex: { module, buffers } };
    if (kind === "map") {
      const targets = [
        { format: WAKE_FORMAT, blend: { color: GREATEST, alpha: GREATEST } } as const,
      ];
      return this.device.createRenderPipeline({ ...common, fragment: { module, targets } });
    }
    const { primitive, blends, writesDepth = false, depthCompare = "greater-equal" }: WorldKind =
      WORLD_KINDS[kind];
    const blend = blends ? OVER : undefined;
    return this.device.createRenderPipeline({
      ...common,
      fragment: { module, constants, targets: [{ format: this.format, blend }] },
      primitive,
      depthStencil: { format: DEPTH_FORMAT, depthCompare, depthWriteEnabled: writesDepth },
      multisample: { count: this.tier.samples },
    });
  }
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
