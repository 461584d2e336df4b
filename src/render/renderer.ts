// Puts a frame together: the world's views, then the overlay's quads, then its exhibits.

import type { Course } from "../course/mod.ts";
import type { DrawList, GameEvent, Scene, Vec3, Viewport } from "../scene/mod.ts";
import { DEBRIS_MODELS } from "./effects/particles.ts";
import { type Counters, Recording } from "./encoder.ts";
import { GpuTimer } from "./gpu_timer.ts";
import { type Copy, CopyPass } from "./passes/copy_pass.ts";
import { OverlayPass } from "./passes/overlay_pass.ts";
import { Showroom } from "./showroom.ts";
import { Stage } from "./stage.ts";
import { Surface } from "./surface.ts";
import type { Tier } from "./tiers.ts";
import { type ModelFile, readModel } from "./world/model_file.ts";
import { Models } from "./world/models.ts";
import { Sunlight } from "./world/sunlight.ts";
import { type Shot, WorldPainter } from "./world_painter.ts";

/** What no view covers: the interface's own navy. */
const NAVY: GPUColor = [10 / 255, 28 / 255, 74 / 255, 1];

const LEAST_SCALE = 0.25;

export interface RendererOptions {
  device: GPUDevice;
  /** Not an sRGB format: the shaders encode their own colours. */
  format: GPUTextureFormat;
  tier: Tier;
  course: Course;
  /** Every model that a scene or an exhibit will name, since nothing is loaded during a race. */
  models: string[];
}

export interface Picture {
  /** In the order of the eyes given to `advance`. */
  views: Shot[];
  /** Drawn over the views, with its exhibits, always at the target's full resolution. */
  overlay: DrawList;
  /**
   * The views are drawn at this share of the target's resolution, from 0.25 to 1. In software,
   * enlarging them costs more than it saves above about 0.8.
   */
  scale: number;
}

export class Renderer {
  readonly #stage: Stage;
  readonly #world: WorldPainter;
  readonly #surface: Surface;
  readonly #overlay: OverlayPass;
  readonly #showroom: Showroom;
  readonly #timer: GpuTimer | undefined;
  /** Made when first asked for, since a scale of 1 does without it. */
  #enlarger: CopyPass | undefined;
  #counters: Counters = { drawCalls: 0, triangles: 0 };

  static async create(options: RendererOptions): Promise<Renderer> {
    const props = options.course.props.map(({ model }) => model);
    const files = new Map<string, ModelFile>();
    for (const name of new Set([...options.models, ...DEBRIS_MODELS, ...props])) {
      files.set(name, await readModel(name));
    }
    return new Renderer(options, files);
  }

  private constructor(
    { device, format, tier, course }: RendererOptions,
    files: Map<string, ModelFile>,
  ) {
    const sunlight = new Sunlight(course);
    const stage = this.#stage = new Stage(device, format, tier, sunlight);
    const models = new Models(stage, files);
    this.#world = new WorldPainter(stage, models, course, sunlight);
    this.#surface = new Surface(stage, "world");
    this.#overlay = new OverlayPass(device, format);
    this.#showroom = new Showroom(stage, models);
    this.#timer = device.features.has("timestamp-query") ? new GpuTimer(device) : undefined;
  }

  /** Of the last frame drawn. */
  get counters(): Readonly<Counters> {
    return this.#counters;
  }

  /** What a graphics card took over a frame in the last second or so, if it can tell. */
  get gpuMilliseconds(): number | undefined {
    return this.#timer?.milliseconds;
  }

  /** Forgets the last race's wakes and spray. */
  clearEffects(): void {
    this.#world.clearEffects();
  }

  /** Moves on by `seconds` all that is only for show: spray, wakes and floats. */
  advance(scene: Scene, events: readonly GameEvent[], eyes: Vec3[], seconds: number): void {
    this.#world.advance(scene, events, eyes, seconds);
  }

  draw(target: GPUTexture, { views, overlay, scale }: Picture): void {
    const { device, format } = this.#stage;
    const frame = new Recording(device);
    const view = target.createView();
    const isDirect = views.length > 0 && scale >= 1;
    const copies = views.length > 0 ? this.#drawViews(frame, target, view, views, scale) : [];
    this.#showroom.paint(frame, overlay.exhibits);

    const pass = frame.beginPass({
      label: "overlay",
      colorAttachments: [
        { view, loadOp: isDirect ? "load" : "clear", clearValue: NAVY, storeOp: "store" },
      ],
      timestampWrites: this.#timer?.stop(),
    });
    if (copies.length > 0) {
      (this.#enlarger ??= new CopyPass(device, { format })).draw(
        pass,
        target,
        this.#surface,
        copies,
      );
    }
    this.#overlay.draw(pass, overlay, target);
    this.#showroom.show(pass, target);
    pass.end();
    this.#timer?.collect(frame.commands);
    frame.submit();
    this.#counters = frame.counters;
  }

  /** Gives what is still to be enlarged on to the target, which is nothing at a scale of 1. */
  #drawViews(
    frame: Recording,
    target: GPUTexture,
    targetView: GPUTextureView,
    shots: Shot[],
    scale: number,
  ): Copy[] {
    const surface = this.#surface;
    const share = Math.max(LEAST_SCALE, Math.min(1, scale));
    surface.resize(Math.ceil(target.width * share), Math.ceil(target.height * share));
    const copies = shots.map(({ view: { viewport } }) => ({
      from: wholePixels(viewport, share, surface),
      to: wholePixels(viewport, 1, target),
    }));
    const plan = surface.describePass(share < 1 ? surface.colour : targetView, NAVY);
    plan.timestampWrites = this.#timer?.start();
    this.#world.draw(frame, plan, shots, copies.map(({ from }) => from));
    return share < 1 ? copies : [];
  }
}

/** Edges are rounded, not sizes, so that neighbours still meet. */
function wholePixels(
  area: Viewport,
  scale: number,
  within: Pick<Viewport, "width" | "height">,
): Viewport {
  const edge = (pixels: number, most: number) =>
    Math.max(0, Math.min(most, Math.round(pixels * scale)));
  const x = edge(area.x, within.width), y = edge(area.y, within.height);
  return {
    x,
    y,
    width: edge(area.x + area.width, within.width) - x,
    height: edge(area.y + area.height, within.height) - y,
  };
}
