// Draws how near the light each model is, into the tiles of the sun's and the lamps' shadow maps.
// The land is left out: its shadows are baked, and reach to the horizon.

import type { mat4 } from "gl-matrix";
import { MOST_PLAYERS, type Scene, type Vec3, type Viewport } from "../../scene/mod.ts";
import { Belongings } from "../belongings.ts";
import type { Encoder, Recording } from "../encoder.ts";
import { CUBE_FACES, facesOf, type Lamp } from "../light/lamp.ts";
import type { Pane } from "../pane.ts";
import placingSource from "../shaders/placing.wgsl" with { type: "text" };
import source from "../shaders/shadow.wgsl" with { type: "text" };
import { DEPTH_FORMAT, type Stage, vertexLayouts } from "../stage.ts";
import type { HdrTier } from "../tiers.ts";
import type { Cast } from "../world/cast.ts";
import { type Layer, VERTEX_FORMATS } from "../world/model_file.ts";
import { INSTANCE_FORMATS, type Lens } from "../world/models.ts";

/** Uniforms can be bound only at multiples of this. */
const TILE_BYTES = 256;

/** The detail and the calls that a spot's map gets, against one of the sun's. */
const LAMP_SHARE = 0.5;

/** What is smaller than this share of a cascade's radius is left to the finer ones. */
const SMALLEST_CASTER = 1 / 30;

export class ShadowPass {
  /** A row of faces for each lamp. */
  readonly lampMaps: GPUTextureView;
  readonly #tier: HdrTier;
  readonly #queue: GPUQueue;
  readonly #cast: Cast;
  readonly #pipelines: [Layer, GPURenderPipeline][];
  readonly #matrices: GPUBuffer;
  /** Every lamp's faces, and then every view's cascades. */
  readonly #tiles: GPUBindGroup[];

  constructor(stage: Stage, cast: Cast) {
    const { device } = stage, label = "shadows";
    const { shadowedLamps: { night: rows }, lampShadowTexels, cascadeMetres } = this.#tier = stage
      .tier.hdr!;
    const own = new Belongings(device);
    const count = rows * CUBE_FACES + MOST_PLAYERS * cascadeMetres.length;
    const [width, height] = [CUBE_FACES * lampShadowTexels, rows * lampShadowTexels];
    this.#queue = device.queue;
    this.#cast = cast;
    this.lampMaps = own.attachment("lamp shadows", { width, height }, DEPTH_FORMAT);
    const buffer = this.#matrices = own.uniforms(label, count * TILE_BYTES);
    const layout = device.createBindGroupLayout({
      entries: [{ binding: 0, visibility: GPUShaderStage.VERTEX, buffer: {} }],
    });
    this.#tiles = Array.from({ length: count }, (_, tile) => {
      const resource = { buffer, offset: tile * TILE_BYTES, size: TILE_BYTES };
      return device.createBindGroup({ label, layout, entries: [{ binding: 0, resource }] });
    });
    const module = stage.shader({ label, source: placingSource + source });
    this.#pipelines = cast.models.layers.filter((layer) => layer !== "glass").map((layer) => [
      layer,
      device.createRenderPipeline({
        label,
        layout: stage.layout(layout),
        vertex: { module, buffers: vertexLayouts(VERTEX_FORMATS, INSTANCE_FORMATS) },
        fragment: layer === "cut" ? { module, targets: [] } : undefined,
        primitive: { cullMode: "back" },
        depthStencil: {
          format: DEPTH_FORMAT,
          depthCompare: "greater",
          depthWriteEnabled: true,
          depthBiasSlopeScale: -1.5,
        },
      }),
    ]);
  }

  paintSun(frame: Recording, pane: Pane, maps: GPUTextureView, scene: Scene): void {
    const { cascades, slot } = pane, { texels, all } = cascades;
    const pass = begin(frame, "sun shadows", maps, pane);
    all.forEach(({ radius }, index) => {
      const tile = this.#tier.shadowedLamps.night * CUBE_FACES + slot * all.length + index;
      const smallest = index === 0 ? 0 : radius * SMALLEST_CASTER;
      const holds: Lens["seesSphere"] = (x, y, z, reach) =>
        reach > smallest && cascades.holds(index, x, y, z, reach);
      this.#cast.gatherCasters(pane, holds, 1, scene);
      this.#draw(pass, tile, cascades.worldToClip(index), square(index, 0, texels));
    });
    pass.end();
  }

  paintLamps(frame: Recording, pane: Pane, lamps: readonly Lamp[], scene: Scene): void {
    if (lamps.length === 0) return;
    const pass = begin(frame, "lamp shadows", this.lampMaps, pane);
    lamps.forEach((lamp, row) =>
      facesOf(lamp).forEach((face, column, { length }) => {
        // A lamp's own housing would put it out.
        const holds: Lens["seesSphere"] = (x, y, z, reach) =>
          face.metresTo(x, y, z) < lamp.metres + reach && face.seesSphere(x, y, z, reach) &&
          !isAt(lamp.bearer, x, z);
        this.#cast.gatherCasters(
          { view: face, detail: 1 },
          holds,
          LAMP_SHARE / Math.sqrt(length),
          scene,
        );
        const area = square(column, row, this.#tier.lampShadowTexels);
        this.#draw(pass, row * CUBE_FACES + column, face.worldToClip, area);
      })
    );
    pass.end();
  }

  #draw(pass: Encoder, tile: number, worldToClip: mat4, area: Viewport): void {
    this.#queue.writeBuffer(this.#matrices, tile * TILE_BYTES, new Float32Array(worldToClip));
    pass.setViewport(area);
    pass.setBindGroup(1, this.#tiles[tile]);
    for (const [layer, pipeline] of this.#pipelines) this.#cast.batches.draw(pass, layer, pipeline);
  }
}

function begin(frame: Recording, label: string, view: GPUTextureView, pane: Pane): Encoder {
  const pass = frame.beginPass({
    label,
    colorAttachments: [],
    depthStencilAttachment: {
      view,
      depthClearValue: 0,
      depthLoadOp: "clear",
      depthStoreOp: "store",
    },
  });
  pass.setBindGroup(0, pane.bindingsWithoutWakes);
  return pass;
}

function square(column: number, row: number, side: number): Viewport {
  return { x: column * side, y: row * side, width: side, height: side };
}

function isAt(position: Vec3, x: number, z: number): boolean {
  return position[0] === x && position[2] === z;
}
