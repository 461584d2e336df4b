// Puts a frame together: the world's views, then the overlay's quads, then its exhibits.

import type { Course } from "../course/mod.ts";
import type { DrawList, GameEvent, Scene, Vec3, Viewport, Weather } from "../scene/mod.ts";
import { debrisModels } from "./debris/wreckage.ts";
import { type Counters, Recording } from "./encoder.ts";
import type { Night } from "./lanterns/night.ts";
import { Clusters } from "./light/clusters.ts";
import { DirectPath } from "./paths/direct_path.ts";
import { NAVY, type Path } from "./paths/path.ts";
import { OverlayPass } from "./passes/overlay_pass.ts";
import { SharedBindings } from "./shared_bindings.ts";
import { Showroom } from "./showroom.ts";
import { Stage } from "./stage.ts";
import type { Size } from "./surface.ts";
import type { Tier } from "./tiers.ts";
import { type ModelFile, readModel } from "./world/model_file.ts";
import { Models } from "./world/models.ts";
import { Sunlight } from "./world/sunlight.ts";
import { type Shot, WorldPainter } from "./world_painter.ts";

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
  readonly #sunlight: Sunlight;
  readonly #world: WorldPainter;
  readonly #path: Path;
  readonly #overlay: OverlayPass;
  readonly #showroom: Showroom;
  #counters: Counters = { drawCalls: 0, triangles: 0 };

  static async create(options: RendererOptions): Promise<Renderer> {
    const props = options.course.props.map(({ model }) => model);
    const files = new Map<string, ModelFile>();
    for (const name of new Set([...options.models, ...debrisModels(options.models), ...props])) {
      files.set(name, readModel(name, options.course.models.get(name)));
    }
    const lanterns = options.course.track.sight && await import("./lanterns/night.ts");
    const hdr = options.tier.hdr && await import("./paths/hdr_path.ts");
    return new Renderer(options, files, hdr?.HdrPath ?? DirectPath, lanterns?.Night);
  }

  private constructor(
    { device, format, tier, course }: RendererOptions,
    files: Map<string, ModelFile>,
    Way: new (stage: Stage, world: WorldPainter) => Path,
    Lanternlit?: typeof Night,
  ) {
    const models = new Models(device, tier, files);
    const shared = {
      sunlight: new Sunlight(device, course, !tier.hdr),
      clusters: new Clusters(device, tier),
      hasLeaves: models.layers.includes("cut"),
      hasLanterns: Lanternlit !== undefined,
    };
    const stage = new Stage(device, format, tier, new SharedBindings(device, tier, shared));
    this.#stage = stage;
    this.#sunlight = shared.sunlight;
    const night = Lanternlit && new Lanternlit(stage, models, course);
    this.#world = new WorldPainter(stage, models, course, shared, night);
    this.#path = new Way(stage, this.#world);
    this.#overlay = new OverlayPass(device, format);
    this.#showroom = new Showroom(stage.direct(), models);
  }

  /** Of the last frame drawn. */
  get counters(): Readonly<Counters> {
    return this.#counters;
  }

  /**
   * Call it before a race with the hours and weather to come, in order, or `low` will stall as they
   * do. If the race outlasts them, `low` stops the sun short of any hour that would stall it.
   */
  prepareFor(outlook: readonly Weather[]): void {
    this.#world.prepareFor(outlook);
  }

  /** Call it if the render scale may fall in a race. */
  prepareToScale(): void {
    this.#path.prepareToScale?.();
  }

  /** Forgets the last race's wakes and spray. */
  clearEffects(): void {
    this.#world.clearEffects();
  }

  /** Moves on by `seconds` all that is only for show: spray, wakes and floats. */
  advance(scene: Scene, events: readonly GameEvent[], eyes: Vec3[], seconds: number): void {
    this.#world.advance(scene, events, eyes, seconds);
  }

  /** In software, the target must allow `COPY_DST` as well as drawing. */
  draw(target: GPUTexture, { views, overlay, scale }: Picture): void {
    const frame = new Recording(this.#stage.device);
    const share = Math.max(LEAST_SCALE, Math.min(1, scale));
    const whole = {
      width: Math.ceil(target.width * share),
      height: Math.ceil(target.height * share),
    };
    const areas = views.map(({ view: { viewport } }) => ({
      from: wholePixels(viewport, share, whole),
      to: wholePixels(viewport, 1, target),
    }));
    const view = target.createView(), hasViews = views.length > 0;
    if (hasViews) {
      this.#path.paint(frame, { target: { texture: target, view }, whole, areas }, views);
    }
    this.#showroom.paint(frame, overlay.exhibits);

    const loadOp = hasViews ? "load" : "clear";
    const pass = frame.beginPass({
      label: "overlay",
      colorAttachments: [{ view, loadOp, clearValue: NAVY, storeOp: "store" }],
    });
    this.#overlay.draw(pass, overlay, target);
    this.#showroom.show(pass, target);
    pass.end();
    frame.submit();
    this.#counters = frame.counters;
    this.#sunlight.bakeOn();
  }
}

/** Edges are rounded, not sizes, so that neighbours still meet. */
function wholePixels(
  area: Viewport,
  scale: number,
  within: Size,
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
