// The textures on which one view is drawn in HDR, and the bindings that read them.

import { Belongings } from "../belongings.ts";
import { FRAME_BYTES } from "../frame_uniforms.ts";
import type { Pane } from "../pane.ts";
import type { Darkroom, Print } from "../post/darkroom.ts";
import { DEPTH_FORMAT, type Stage } from "../stage.ts";
import { Surface } from "../surface.ts";

export class Film {
  readonly picture: Surface;
  readonly bindings: GPUBindGroup;
  readonly mirror: Surface;
  readonly mirrorUniforms: GPUBuffer;
  readonly mirrorBindings: GPUBindGroup;
  /** The cascades, side by side. */
  readonly sunShadows: GPUTextureView;
  readonly print: Print;
  readonly #pane: Pane;
  readonly #own: Belongings;

  constructor(stage: Stage, darkroom: Darkroom, pane: Pane, lampShadows: GPUTextureView) {
    const { mirrorShare, cascadeMetres } = stage.tier.hdr!;
    const { size, cascades: { texels } } = pane;
    const own = this.#own = new Belongings(stage.device);
    this.#pane = pane;
    this.picture = new Surface(stage, "world");
    this.picture.resize(size.width, size.height);
    this.mirror = new Surface(stage, "mirror");
    this.mirror.resize(Math.ceil(size.width * mirrorShare), Math.ceil(size.height * mirrorShare));
    const atlas = { width: texels * cascadeMetres.length, height: texels };
    const sunShadows = this.sunShadows = own.attachment("sun shadows", atlas, DEPTH_FORMAT);
    const [behind, mirror] = [this.picture.kept, this.mirror.colour];
    this.bindings = stage.bind(pane.buffer, {
      ...pane.own,
      behind,
      mirror,
      sunShadows,
      lampShadows,
    });
    this.mirrorUniforms = own.uniforms("mirror", FRAME_BYTES);
    this.mirrorBindings = stage.bind(this.mirrorUniforms, { sunShadows, lampShadows });
    this.print = darkroom.print(this.picture.colour, size, own);
  }

  suits(pane: Pane): boolean {
    const { width, height } = this.picture;
    return pane === this.#pane && pane.size.width === width && pane.size.height === height;
  }

  destroy(): void {
    this.picture.resize(0, 0);
    this.mirror.resize(0, 0);
    this.#own.destroy();
  }
}
