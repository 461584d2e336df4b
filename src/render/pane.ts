// All that one of the world's views has to itself on the GPU: its uniforms and its wake map.

import type { Point } from "../scene/mod.ts";
import type { FrameUniforms } from "./frame_uniforms.ts";
import { BeamMap } from "./lanterns/beam_map.ts";
import { Cascades } from "./light/cascades.ts";
import type { OwnTextures } from "./shared_bindings.ts";
import { type Stage, WAKE_FORMAT } from "./stage.ts";
import type { Size } from "./surface.ts";
import type { View } from "./view.ts";

/** How far ahead of the eye the wake map's middle lies, as a share of its side. */
const WAKE_LEAD = 0.36;

/** The wake maps of several views are each smaller than a lone view's, by these powers of their number. */
const WAKE_SHRINKAGE = { metres: 0.1, texels: 0.22 };
/** Likewise their detail, besides what their size takes from it. */
const DETAIL_SHRINKAGE = 0.2;

/** With the water's grid, this leaves a wave about four cells when it begins to fade. */
const WAVE_REACH_PER_CELL = 0.8;
const RIPPLE_REACH_METRES_PER_CELL = 13.6;

/** A view as it is drawn in this frame. */
export interface Sight {
  readonly view: View;
  /** Its place among the frame's views, which keeps its buffers apart from theirs. */
  readonly slot: number;
  /** The share of the tier's detail that its pixels can show, up to 1. */
  readonly detail: number;
}

export class Pane implements Sight {
  view!: View;
  detail = 1;
  /** In the pixels that are drawn, which a render scale makes fewer than its viewport's. */
  size!: Size;
  readonly buffer: GPUBuffer;
  readonly bindings: GPUBindGroup;
  /** For what comes before the picture: painting the wake map, and compute passes. */
  readonly bindingsWithoutWakes: GPUBindGroup;
  readonly cascades: Cascades;
  readonly wakeMap: GPUTextureView;
  readonly beamMap?: BeamMap;
  /** What it binds in place of the stand-ins. */
  readonly own: OwnTextures;
  readonly wakeMetres: number;
  readonly wakeMiddle: Point = [0, 0];
  readonly #stage: Stage;
  readonly #detailShare: number;
  readonly #wakeTexture: GPUTexture;

  constructor(stage: Stage, readonly slot: number, paneCount: number) {
    const { metres, texels } = stage.tier.wakeMap;
    const side = Math.round(texels / paneCount ** WAKE_SHRINKAGE.texels);
    this.#stage = stage;
    this.#detailShare = paneCount ** -DETAIL_SHRINKAGE;
    this.cascades = new Cascades(stage.tier.hdr, paneCount);
    this.wakeMetres = metres / paneCount ** WAKE_SHRINKAGE.metres;
    this.#wakeTexture = stage.device.createTexture({
      label: "wake map",
      size: [side, side],
      format: WAKE_FORMAT,
      usage: GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.TEXTURE_BINDING,
    });
    this.wakeMap = this.#wakeTexture.createView();
    this.buffer = stage.uniformBuffer();
    const beamMap = this.beamMap = stage.shared.hasLanterns
      ? new BeamMap(stage, paneCount)
      : undefined;
    const beams = beamMap && { buffer: beamMap.uniforms };
    this.own = { wakeMap: this.wakeMap, beamMap: beamMap?.texture, beams };
    this.bindings = stage.bind(this.buffer, this.own);
    this.bindingsWithoutWakes = stage.bind(this.buffer, { beams });
  }

  aim(view: View, size: Size, uniforms: FrameUniforms): void {
    const { device, tier } = this.#stage;
    this.view = view;
    this.size = size;
    this.detail = Math.min(1, this.#detailShare * size.height / tier.fullDetailPixels);

    // The map moves in whole texels, or its marks would crawl.
    const texel = this.wakeMetres / this.#wakeTexture.width;
    const lead = this.wakeMetres * WAKE_LEAD;
    this.wakeMiddle[0] = Math.round((view.eye[0] + view.right[2] * lead) / texel) * texel;
    this.wakeMiddle[1] = Math.round((view.eye[2] - view.right[0] * lead) / texel) * texel;

    uniforms.setView(view, size);
    if (tier.hdr) uniforms.setCascades(this.cascades);
    uniforms.setWater(
      this.wakeMiddle,
      this.wakeMetres,
      tier.waterCells * WAVE_REACH_PER_CELL,
      tier.waterCells * RIPPLE_REACH_METRES_PER_CELL * Math.sqrt(this.detail),
    );
    device.queue.writeBuffer(this.buffer, 0, uniforms.bytes);
  }

  /** Whether a mark on the water would be both on the wake map and in the picture. */
  showsWakesAt(x: number, z: number, radius: number): boolean {
    const { wakeMiddle, wakeMetres, view } = this;
    const out = Math.max(Math.abs(x - wakeMiddle[0]), Math.abs(z - wakeMiddle[1]));
    return out < wakeMetres / 2 + radius && view.seesSphere(x, 0, z, radius);
  }

  destroy(): void {
    this.buffer.destroy();
    this.#wakeTexture.destroy();
    this.beamMap?.destroy();
  }
}
