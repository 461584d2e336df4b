// A surface for the tiers that draw straight to eight bits: all that is opaque, then all that blends.
// Packed pixels are copied to the target in between.

import type { Viewport } from "../scene/mod.ts";
import type { Encoder, Recording } from "./encoder.ts";
import type { Packer, Rgba } from "./packer.ts";
import type { Stage } from "./stage.ts";
import { Surface } from "./surface.ts";

type Layer = (pass: Encoder) => void;

/** One view or exhibit. Its layers are drawn in order, and all before the next portion's. */
export interface Portion {
  area: Viewport;
  bindings: GPUBindGroup;
  opaque: Layer[];
  blended: Layer;
}

export class DirectSurface extends Surface {
  readonly #packer: Packer;

  constructor(stage: Stage, label: string) {
    super(stage, label);
    this.#packer = stage.packer;
  }

  /** The target is as big as this, and without one the picture is left in `colour`. */
  paint(frame: Recording, portions: Portion[], clear: Rgba, target = this.ownTarget): void {
    const packer = this.#packer;
    if (!packer.isPacked || portions.length === 0) {
      const pass = frame.beginPass(this.describePass(target.view, clear));
      for (const portion of portions) draw(pass, portion, ...portion.opaque, portion.blended);
      return pass.end();
    }
    const packed = this.texture("packed", packer.format, 1, GPUTextureUsage.COPY_SRC);
    const whole = { x: 0, y: 0, width: this.width, height: this.height };
    portions.forEach((portion, index) => {
      portion.opaque.forEach((layer, order) => {
        const word = index + order === 0 ? packer.wordOf(clear) : undefined;
        const pass = frame.beginPass(this.describePass(packed.view, word, false));
        draw(pass, portion, layer);
        pass.end();
        frame.submit();
      });
      packer.unpack(frame, packed.texture, target.texture, index === 0 ? whole : portion.area);
      const blended = frame.beginPass(this.describePass(target.view, undefined, false));
      draw(blended, portion, portion.blended);
      blended.end();
    });
  }
}

function draw(pass: Encoder, portion: Portion, ...layers: Layer[]): void {
  pass.setViewport(portion.area);
  pass.setBindGroup(0, portion.bindings);
  for (const layer of layers) layer(pass);
}
