// What the world's passes share on the GPU: the bindings of `frame.wgsl`, and the attachments that
// their pipelines draw to.

import { makeShaderDataDefinitions, makeStructuredView, type StructuredView } from "webgpu-utils";
import type { Course } from "../course/mod.ts";
import { MOST_SURGES, type Sea } from "../scene/mod.ts";
import frameSource from "./shaders/frame.wgsl" with { type: "text" };
import wavesSource from "./shaders/waves.wgsl" with { type: "text" };
import { createTexture, readTexture, withMipmaps } from "./textures.ts";
import type { Tier } from "./tiers.ts";
import type { View } from "./view.ts";
import type { Sunlight } from "./world/sunlight.ts";

export const DEPTH_FORMAT = "depth32float";

/** Every speed in the shaders makes a whole number of cycles in this time. */
const CLOCK_WRAP_SECONDS = 200;

/** With the water's grid, this leaves a wave about four cells when it begins to fade. */
const WAVE_REACH_PER_CELL = 0.8;

const PREMULTIPLIED: GPUBlendComponent = { srcFactor: "one", dstFactor: "one-minus-src-alpha" };

const GREATEST: GPUBlendComponent = { operation: "max", srcFactor: "one", dstFactor: "one" };

const WAKE_FORMAT = "rgba8unorm";

/** How far ahead of the eye the wake map's middle lies, as a share of its side. */
const WAKE_LEAD = 0.36;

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
  readonly bindings: GPUBindGroup;
  /** For painting the wake map, which cannot be read at the same time. */
  readonly bindingsWithoutWakes: GPUBindGroup;
  readonly wakeMap: GPUTextureView;
  readonly bindingsLayout: GPUBindGroupLayout;
  readonly #layout: GPUPipelineLayout;
  readonly #uniforms: StructuredView;
  readonly #buffer: GPUBuffer;

  constructor(
    readonly device: GPUDevice,
    readonly format: GPUTextureFormat,
    readonly tier: Tier,
    { look, track: { terrain } }: Course,
    sunlight: Sunlight,
  ) {
    this.#uniforms = makeStructuredView(makeShaderDataDefinitions(frameSource).uniforms.frame);
    this.#uniforms.set({
      ...look,
      toSun: sunlight.toSun,
      sunTurns: look.sunHeading / 360,
      mapScale: 1 / (terrain.cellMetres * terrain.samples),
      wakeScale: 1 / tier.wakeMap.metres,
      waveReach: tier.waterCells * WAVE_REACH_PER_CELL,
    });
    this.#buffer = device.createBuffer({
      label: "frame",
      size: this.#uniforms.arrayBuffer.byteLength,
      usage: GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST,
    });

    // Mesa's software renderer takes many minutes over one frame with anisotropic filtering.
    const maxAnisotropy = device.adapterInfo.isFallbackAdapter ? 1 : 8;
    const linear = { minFilter: "linear", magFilter: "linear" } as const;
    const samplers = [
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
    const textures = [
      createTexture(device, "height map", [sunlight.heightMap()]),
      createTexture(device, "light map", [sunlight.lightMap()]),
      createTexture(device, "ripples", pattern("ripples")),
      createTexture(device, "ground", pattern("ground")),
      createTexture(device, "clouds", [readTexture("clouds")]),
      createTexture(device, "sprites", pattern("sprites")),
    ];

    this.wakeMap = device.createTexture({
      label: "wake map",
      size: [tier.wakeMap.texels, tier.wakeMap.texels],
      format: WAKE_FORMAT,
      usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING,
    }).createView();

    const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT | GPUShaderStage.COMPUTE;
    const kinds = [
      { buffer: {} },
      ...samplers.map(() => ({ sampler: {} })),
      ...[...textures, this.wakeMap].map(() => ({ texture: {} })),
    ];
    const layout = this.bindingsLayout = device.createBindGroupLayout({
      label: "frame",
      entries: kinds.map((kind, binding) => ({ binding, visibility, ...kind })),
    });
    this.#layout = device.createPipelineLayout({ label: "frame", bindGroupLayouts: [layout] });
    const bind = (wakes: GPUTextureView) => {
      const resources = [{ buffer: this.#buffer }, ...samplers, ...textures, wakes];
      const entries = resources.map((resource, binding) => ({ binding, resource }));
      return device.createBindGroup({ label: "frame", layout, entries });
    };
    this.bindings = bind(this.wakeMap);
    this.bindingsWithoutWakes = bind(textures[0]);
  }

  update(view: View, sea: Sea, seconds: number): void {
    // The map moves in whole texels, or its marks would crawl.
    const { metres, texels } = this.tier.wakeMap;
    const snap = (place: number) => Math.round(place * texels / metres) * metres / texels;
    const lead = metres * WAKE_LEAD;
    const surges = sea.surges.slice(0, MOST_SURGES);
    this.#uniforms.set({
      wakeMiddle: [
        snap(view.eye[0] + view.right[2] * lead),
        snap(view.eye[2] - view.right[0] * lead),
      ],
      worldToClip: view.worldToClip,
      eye: view.eye,
      seconds: seconds % CLOCK_WRAP_SECONDS,
      openDepthMetres: sea.openDepthMetres,
      shoreShare: sea.shoreShare,
      waves: sea.waves.map((wave) => ({
        turnsPerMetre: [wave.turnsPerMetreX, wave.turnsPerMetreZ],
        phaseTurns: (wave.phaseTurns - seconds * wave.turnsPerSecond) % 1,
        heightMetres: wave.heightMetres,
      })),
      surgeCount: surges.length,
      surges: surges.map((
        { x, z, aheadX, aheadZ, halfLengthMetres, halfWidthMetres, heightMetres },
      ) => ({
        middle: [x, z],
        along: [aheadX / halfLengthMetres, aheadZ / halfLengthMetres],
        across: [-aheadZ / halfWidthMetres, aheadX / halfWidthMetres],
        heightMetres,
      })),
    });
    this.device.queue.writeBuffer(this.#buffer, 0, this.#uniforms.arrayBuffer);
  }

  shader(label: string, source: string): GPUShaderModule {
    return this.device.createShaderModule({ label, code: frameSource + wavesSource + source });
  }

  pipeline(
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
    const blend = blends ? { color: PREMULTIPLIED, alpha: PREMULTIPLIED } : undefined;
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
