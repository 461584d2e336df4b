// A surface for the tiers that draw straight to eight bits: all that is opaque, then all that blends.
//
// Mesa's software renderer takes over twice as long to store four channels as to store one word. So
// there opaque shaders pack their own pixels, which are copied to the target before the rest is drawn.

import type { Viewport } from "../scene/mod.ts";
import type { Encoder, Recording } from "./encoder.ts";
import { rowBytesOf } from "./gpu.ts";
import { PACKED_FORMAT, type Stage } from "./stage.ts";
import { Surface } from "./surface.ts";

/** Formats change only by way of a buffer. A small one saves memory, and stays in the cache. */
const STRIP_BYTES = 512 * 1024;

export type Rgba = [red: number, green: number, blue: number, alpha: number];

type Layer = (pass: Encoder) => void;

/** One view or exhibit. Its layers are drawn in order, and all before the next portion's. */
export interface Portion {
  area: Viewport;
  bindings: GPUBindGroup;
  opaque: Layer[];
  blended: Layer;
}

export class DirectSurface extends Surface {
  readonly #stage: Stage;
  #strip: GPUBuffer | undefined;

  constructor(stage: Stage, label: string) {
    super(stage, label);
    this.#stage = stage;
  }

  /** The target is as big as this, and without one the picture is left in `colour`. */
  paint(frame: Recording, portions: Portion[], clear: Rgba, target = this.ownTarget): void {
    if (!this.#stage.isPacked || portions.length === 0) {
      const pass = frame.beginPass(this.describePass(target.view, clear));
      for (const portion of portions) draw(pass, portion, ...portion.opaque, portion.blended);
      return pass.end();
    }
    const packed = this.texture("packed", PACKED_FORMAT, 1, GPUTextureUsage.COPY_SRC);
    const whole = { x: 0, y: 0, width: this.width, height: this.height };
    portions.forEach((portion, index) => {
      portion.opaque.forEach((layer, order) => {
        const word = index + order === 0 ? [this.#wordOf(clear), 0, 0, 0] : undefined;
        const pass = frame.beginPass(this.describePass(packed.view, word, false));
        draw(pass, portion, layer);
        pass.end();
        frame.submit();
      });
      this.#unpack(frame, packed.texture, target.texture, index === 0 ? whole : portion.area);
      const blended = frame.beginPass(this.describePass(target.view, undefined, false));
      draw(blended, portion, portion.blended);
      blended.end();
    });
  }

  #wordOf([red, green, blue, alpha]: Rgba): number {
    const channels = this.#stage.isBlueFirst
      ? [blue, green, red, alpha]
      : [red, green, blue, alpha];
    return channels.reduceRight((word, channel) => word * 256 + Math.round(channel * 255), 0);
  }

  #unpack({ commands }: Recording, from: GPUTexture, to: GPUTexture, area: Viewport): void {
    const usage = GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    this.#strip ??= this.#stage.device.createBuffer({ label: "strip", size: STRIP_BYTES, usage });
    const strip = { buffer: this.#strip, bytesPerRow: rowBytesOf(area.width) };
    const rows = Math.floor(STRIP_BYTES / strip.bytesPerRow);
    for (let row = 0; row < area.height; row += rows) {
      const origin = [area.x, area.y + row], size = [area.width, Math.min(rows, area.height - row)];
      commands.copyTextureToBuffer({ texture: from, origin }, strip, size);
      commands.copyBufferToTexture(strip, { texture: to, origin }, size);
    }
  }
}

function draw(pass: Encoder, portion: Portion, ...layers: Layer[]): void {
  pass.setViewport(portion.area);
  pass.setBindGroup(0, portion.bindings);
  for (const layer of layers) layer(pass);
}
