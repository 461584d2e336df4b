// Draws a draw list's exhibits. They are painted side by side on a clear sheet, in a light of their
// own, and then laid over the overlay, which gives them smooth edges on every tier.

import potpack from "potpack";
import { type Exhibit, MOST_PLAYERS, type Viewport } from "../scene/mod.ts";
import { STUDIO_AIR } from "./atmosphere.ts";
import { DirectSurface, type Portion } from "./direct_surface.ts";
import type { Encoder, Recording } from "./encoder.ts";
import { frameExhibit } from "./exhibit_camera.ts";
import { FrameUniforms } from "./frame_uniforms.ts";
import { type Copy, CopyPass } from "./passes/copy_pass.ts";
import { ModelPass } from "./passes/model_pass.ts";
import { OVER, type Stage } from "./stage.ts";
import { View } from "./view.ts";
import { Batches } from "./world/batches.ts";
import type { Models } from "./world/models.ts";

/** Without multisampling, exhibits are drawn at twice their size while that takes no more than this. */
const MOST_DOUBLED_PIXELS = 1_400_000;

/** The sheet grows in steps, so that an exhibit that swells does not remake it in every frame. */
const SHEET_STEP_PIXELS = 128;

/** Clear pixels between exhibits. */
const GUTTER_PIXELS = 2;

export class Showroom {
  readonly #stage: Stage;
  readonly #models: Models;
  readonly #sheet: DirectSurface;
  readonly #stands: { buffer: GPUBuffer; bindings: GPUBindGroup }[] = [];
  /** Made when first asked for, since a race does without. */
  #kit?: { uniforms: FrameUniforms; batches: Batches; models: ModelPass; copier: CopyPass };
  #copies: Copy[] = [];

  constructor(stage: Stage, models: Models) {
    this.#stage = stage;
    this.#models = models;
    this.#sheet = new DirectSurface(stage, "exhibits");
  }

  paint(frame: Recording, all: readonly Exhibit[]): void {
    const exhibits = all.filter(({ viewport }) => viewport.width >= 1 && viewport.height >= 1)
      .slice(0, MOST_PLAYERS);
    if (exhibits.length === 0) {
      this.#copies.length = 0;
      return this.#sheet.resize(0, 0);
    }
    this.#copies = this.#arrange(exhibits.map(({ viewport }) => viewport));

    const stage = this.#stage;
    const { uniforms, batches, models } = this.#kit ??= {
      uniforms: new FrameUniforms({ air: STUDIO_AIR }),
      batches: new Batches(stage, this.#models, { shareAt: () => 1 }),
      models: new ModelPass(stage, this.#models),
      copier: new CopyPass(stage.device, { format: stage.format, blend: OVER }),
    };
    stage.isUnlit = true;
    batches.beginFrame();
    const portions = exhibits.map(({ body, paint, viewport }, slot): Portion => {
      const centred = { ...body, position: [0, 0, 0] } satisfies Exhibit["body"];
      const camera = frameExhibit(this.#models, centred, viewport.width / viewport.height);
      const view = new View(camera, viewport);
      const { buffer, bindings } = this.#stands[slot] ??= this.#makeStand();
      uniforms.setView(view, viewport);
      stage.device.queue.writeBuffer(buffer, 0, uniforms.bytes);
      return {
        area: this.#copies[slot].from,
        bindings,
        opaque: [(pass) => {
          batches.begin({ view, detail: Infinity });
          batches.addBody(centred, 1, paint);
          models.draw(pass, batches, "solid", "cut");
        }],
        blended: (pass) => models.draw(pass, batches, "glass"),
      };
    });
    this.#sheet.paint(frame, portions, [0, 0, 0, 0]);
  }

  /** Lays what was last painted over the target. */
  show(pass: Encoder, target: GPUTexture): void {
    if (this.#copies.length > 0) this.#kit!.copier.draw(pass, target, this.#sheet, this.#copies);
  }

  /** Finds each its place on the sheet, and makes the sheet big enough. */
  #arrange(viewports: Viewport[]): Copy[] {
    const pixels = viewports.reduce((sum, { width, height }) => sum + width * height, 0);
    const zoom = this.#stage.tier.samples === 1 && 4 * pixels <= MOST_DOUBLED_PIXELS ? 2 : 1;
    const boxes = viewports.map(({ x, y, width, height }) => {
      const to = { x, y, width: Math.round(width), height: Math.round(height) };
      const [w, h] = [to.width, to.height].map((side) => zoom * side + GUTTER_PIXELS);
      return { to, w, h, x: 0, y: 0 };
    });
    const { w, h } = potpack([...boxes]);
    const grown = (side: number) => Math.ceil(side / SHEET_STEP_PIXELS) * SHEET_STEP_PIXELS;
    const sheet = this.#sheet;
    if (w > sheet.width || h > sheet.height) sheet.resize(grown(w), grown(h));
    return boxes.map(({ to, x, y }) => ({
      from: { x, y, width: zoom * to.width, height: zoom * to.height },
      to: { ...to, x: Math.round(to.x), y: Math.round(to.y) },
    }));
  }

  #makeStand(): { buffer: GPUBuffer; bindings: GPUBindGroup } {
    const buffer = this.#stage.uniformBuffer();
    return { buffer, bindings: this.#stage.bind(buffer) };
  }
}
