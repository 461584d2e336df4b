// Draws a course, a `Scene` and a draw list, in one render pass straight to the target. Solid things
// go first and the sky last, so that each pixel is shaded about once.

import { vec3 } from "gl-matrix";
import { type Course, randomSource } from "../course/mod.ts";
import type { Diagnostics, DrawList, GameEvent, Scene, Vec3 } from "../scene/mod.ts";
import { showDebris } from "./effects/debris.ts";
import { Marks } from "./effects/marks.ts";
import { DEBRIS_MODELS, Particles } from "./effects/particles.ts";
import { Spray } from "./effects/spray.ts";
import { Surf } from "./effects/surf.ts";
import { Wakes } from "./effects/wakes.ts";
import { type Counters, Encoder } from "./encoder.ts";
import { GlassPass } from "./passes/glass_pass.ts";
import { LinePass } from "./passes/line_pass.ts";
import { ModelPass } from "./passes/model_pass.ts";
import { OverlayPass } from "./passes/overlay_pass.ts";
import { ParticlePass } from "./passes/particle_pass.ts";
import { SkyPass } from "./passes/sky_pass.ts";
import { TerrainPass } from "./passes/terrain_pass.ts";
import { WakePass } from "./passes/wake_pass.ts";
import { WaterPass } from "./passes/water_pass.ts";
import { DEPTH_FORMAT, Stage } from "./stage.ts";
import type { Tier } from "./tiers.ts";
import type { View } from "./view.ts";
import { type ModelFile, readModel } from "./world/model_file.ts";
import { Models } from "./world/models.ts";
import { Scenery } from "./world/scenery.ts";
import { Sunlight } from "./world/sunlight.ts";

/** How a racer that cannot be hit pulses. It is too slow and too faint to count as flashing. */
const SHIMMER = { perSecond: 2.5, whiteness: 0.6 };

export interface RendererOptions {
  device: GPUDevice;
  /** Not an sRGB format: the shaders encode their own colours. */
  format: GPUTextureFormat;
  tier: Tier;
  course: Course;
  /** Every model that a scene will name, since nothing is loaded during a race. */
  models: string[];
}

export interface Picture {
  views: { view: View; scene: Scene; lines?: Diagnostics["lines"] }[];
  overlay: DrawList;
  scale: number;
}

export class Renderer {
  readonly #stage: Stage;
  readonly #models: ModelPass;
  readonly #glass: GlassPass;
  readonly #terrain: TerrainPass;
  readonly #water: WaterPass;
  readonly #sky: SkyPass;
  readonly #wakePass: WakePass;
  readonly #particlePass: ParticlePass;
  readonly #overlay: OverlayPass;
  /** Made when first asked for, since only the debug overlay needs it. */
  #lines: LinePass | undefined;
  readonly #scenery: Scenery;
  readonly #surf: Surf;
  readonly #marks: Marks;
  #wakes = new Wakes();
  readonly #particles: Particles;
  readonly #spray: Spray;
  readonly #eye: Vec3 = [0, 0, 0];
  readonly #eyeVelocity: Vec3 = [0, 0, 0];
  #counters: Counters = { drawCalls: 0, triangles: 0 };
  #attachments: { depth: GPUTexture; samples?: GPUTexture } | undefined;

  static async create(options: RendererOptions): Promise<Renderer> {
    const files = new Map<string, ModelFile>();
    for (
      const name of new Set([
        ...options.models,
        ...DEBRIS_MODELS,
        ...options.course.props.map(({ model }) => model),
      ])
    ) {
      files.set(name, await readModel(name));
    }
    return new Renderer(options, files);
  }

  private constructor(
    { device, format, tier, course }: RendererOptions,
    files: Map<string, ModelFile>,
  ) {
    const sunlight = new Sunlight(course);
    const stage = this.#stage = new Stage(device, format, tier, course, sunlight);
    const models = new Models(stage, files);
    this.#models = new ModelPass(stage, models, sunlight);
    this.#glass = new GlassPass(stage, models);
    this.#terrain = new TerrainPass(stage, course.track.terrain);
    this.#water = new WaterPass(stage, course.track.terrain);
    this.#sky = new SkyPass(stage);
    this.#wakePass = new WakePass(stage);
    this.#particlePass = new ParticlePass(stage);
    this.#overlay = new OverlayPass(device, {
      format,
      depthFormat: DEPTH_FORMAT,
      sampleCount: tier.samples,
    });
    this.#scenery = new Scenery(course);
    this.#surf = new Surf(course);
    this.#marks = new Marks(models, course);
    const random = randomSource(1);
    this.#particles = new Particles(random);
    this.#spray = new Spray(this.#particles, random, tier.spray, course.track.terrain);
  }

  /** Of the last frame drawn. */
  get counters(): Readonly<Counters> {
    return this.#counters;
  }

  /** Forgets the last race's wakes and spray. */
  clearEffects(): void {
    this.#wakes = new Wakes();
    this.#marks.advance([], Infinity);
    this.#particles.advance(Infinity);
  }

  /** Moves on by `seconds` all that is only for show: spray, wakes and floats. */
  advance(scene: Scene, events: readonly GameEvent[], eyes: Vec3[], seconds: number): void {
    const eye = eyes[0] ?? this.#eye;
    if (seconds > 0) {
      vec3.scale(this.#eyeVelocity, vec3.subtract(this.#eyeVelocity, eye, this.#eye), 1 / seconds);
    }
    vec3.copy(this.#eye, eye);
    this.#scenery.advance(scene, seconds);
    this.#wakes.advance(scene);
    this.#marks.advance(events, seconds);
    this.#particles.advance(seconds);
    this.#spray.advance(scene, events, eye, seconds);
  }

  /** What the GPU took over a recent frame, if it can tell. */
  get gpuMilliseconds(): number | undefined {
    return undefined;
  }

  draw(target: GPUTexture, { views, overlay }: Picture): void {
    const { device, bindings } = this.#stage;
    const counters = this.#counters = { drawCalls: 0, triangles: 0 };
    for (let index = 0; index <= views.length; index++) {
      const shot = views[index];
      const commands = device.createCommandEncoder({ label: "frame" });
      if (shot) {
        this.#prepare(shot.scene, shot.view);
        if (shot.lines?.length) this.#lines ??= new LinePass(this.#stage);
        this.#lines?.prepare(shot.lines ?? []);
        this.#wakePass.paint(commands, counters);
      }
      const pass = new Encoder(commands, this.#describePass(target, index === 0), counters);
      if (shot) {
        pass.setViewport(shot.view.viewport);
        pass.setBindGroup(0, bindings);
        this.#models.draw(pass);
        this.#terrain.draw(pass);
        this.#water.draw(pass);
        this.#sky.draw(pass);
        this.#particlePass.draw(pass);
        this.#glass.draw(pass);
        this.#lines?.draw(pass);
      } else {
        this.#overlay.prepare(overlay, target.width, target.height);
        this.#overlay.draw(pass);
      }
      pass.end();
      device.queue.submit([commands.finish()]);
    }
  }

  #prepare(scene: Scene, view: View): void {
    this.#stage.update(view, scene.sea, scene.seconds);
    this.#prepareModels(scene, view);
    this.#terrain.prepare(view);
    this.#water.prepare(view);
    const { metres } = this.#stage.tier.wakeMap;
    this.#wakePass.prepare([
      ...this.#wakes.ribbons(scene),
      ...this.#marks.ribbons(scene, view.eye, metres),
      ...this.#surf.ribbons(view.eye, metres),
    ]);
    this.#particlePass.prepare(view, this.#eyeVelocity, this.#particles);
  }

  #prepareModels({ racers, things, seconds, sea }: Scene, view: View): void {
    const models = this.#models;
    const shimmer = SHIMMER.whiteness * Math.sin(Math.PI * SHIMMER.perSecond * seconds) ** 2;
    models.begin(view);
    for (const { body, colour, motion } of racers) {
      models.addBody(body, 1, colour, motion.immune ? shimmer : 0);
    }
    for (const { body, scale, paint, opacity } of things) {
      if (opacity >= 1) models.addBody(body, scale, paint);
    }
    showDebris(models, view, this.#particles);
    this.#scenery.show(models, view, seconds, sea);
    models.upload();
    this.#glass.prepare(view, things.filter(({ opacity }) => opacity < 1));
  }

  #describePass(target: GPUTexture, clears: boolean): GPURenderPassDescriptor {
    const { depth, samples } = this.#attachmentsFor(target);
    const colour = samples
      ? {
        view: samples.createView(),
        resolveTarget: target.createView(),
        storeOp: "store" as const,
      }
      : { view: target.createView(), storeOp: "store" as const };
    return {
      label: "world",
      colorAttachments: [{ ...colour, loadOp: clears ? "clear" : "load" }],
      depthStencilAttachment: {
        view: depth.createView(),
        depthClearValue: 0,
        depthLoadOp: "clear",
        depthStoreOp: "discard",
      },
    };
  }

  #attachmentsFor({ width, height }: GPUTexture): { depth: GPUTexture; samples?: GPUTexture } {
    const old = this.#attachments;
    if (old?.depth.width === width && old.depth.height === height) return old;
    old?.depth.destroy();
    old?.samples?.destroy();
    const { device, format, tier: { samples: sampleCount } } = this.#stage;
    const create = (label: string, format: GPUTextureFormat) =>
      device.createTexture({
        label,
        size: [width, height],
        format,
        sampleCount,
        usage: GPUTextureUsage.RENDER_ATTACHMENT,
      });
    return this.#attachments = {
      depth: create("depth", DEPTH_FORMAT),
      samples: sampleCount > 1 ? create("samples", format) : undefined,
    };
  }
}
