// Draws a course and a `Scene` for any number of views, in one render pass after their wake maps.
// Solid things go first and the sky last, so that each pixel is shaded about once.

import { vec3 } from "gl-matrix";
import { type Course, randomSource } from "../course/mod.ts";
import type { Diagnostics, GameEvent, Racer, Scene, Vec3, Viewport } from "../scene/mod.ts";
import { showDebris } from "./effects/debris.ts";
import { Marks } from "./effects/marks.ts";
import { Particles } from "./effects/particles.ts";
import { Spray } from "./effects/spray.ts";
import { Surf } from "./effects/surf.ts";
import { Wakes } from "./effects/wakes.ts";
import type { Encoder, Recording } from "./encoder.ts";
import { FrameUniforms } from "./frame_uniforms.ts";
import { Pane } from "./pane.ts";
import { GlassPass } from "./passes/glass_pass.ts";
import { LinePass } from "./passes/line_pass.ts";
import { ModelPass } from "./passes/model_pass.ts";
import { ParticlePass } from "./passes/particle_pass.ts";
import { SkyPass } from "./passes/sky_pass.ts";
import { TerrainPass } from "./passes/terrain_pass.ts";
import { WakePass } from "./passes/wake_pass.ts";
import { WaterPass } from "./passes/water_pass.ts";
import type { Stage } from "./stage.ts";
import type { View } from "./view.ts";
import type { Models } from "./world/models.ts";
import { Scenery } from "./world/scenery.ts";
import type { Sunlight } from "./world/sunlight.ts";

/** How a racer that cannot be hit pulses. It is too slow and too faint to count as flashing. */
const SHIMMER = { perSecond: 2.5, whiteness: 0.6 };

/** An eye that seems to move faster has been cut to another place. */
const FASTEST_EYE_METRES_PER_SECOND = 150;

/** The boat that a view follows is looked at all the time, so it keeps its detail in a small view. */
const STAR = { aheadMetres: 8, detail: 3 };

const STILL: Vec3 = [0, 0, 0];

export interface Shot {
  view: View;
  /** The shots of a frame show the same instant, but one may leave out a part, such as a pilot. */
  scene: Scene;
  lines?: Diagnostics["lines"];
}

export class WorldPainter {
  readonly #stage: Stage;
  readonly #uniforms: FrameUniforms;
  readonly #models: ModelPass;
  readonly #glass: GlassPass;
  readonly #terrain: TerrainPass;
  readonly #water: WaterPass;
  readonly #sky: SkyPass;
  readonly #wakePass: WakePass;
  readonly #particlePass: ParticlePass;
  /** Made when first asked for, since only the debug overlay needs it. */
  #lines: LinePass | undefined;
  readonly #scenery: Scenery;
  readonly #surf: Surf;
  readonly #marks: Marks;
  #wakes = new Wakes();
  readonly #particles: Particles;
  readonly #spray: Spray;
  readonly #eyes: { position: Vec3; velocity: Vec3 }[] = [];
  #panes: Pane[] = [];

  constructor(stage: Stage, models: Models, course: Course, sunlight: Sunlight) {
    const { terrain } = course.track;
    const random = randomSource(1);
    this.#stage = stage;
    this.#uniforms = FrameUniforms.of(course, sunlight);
    this.#models = new ModelPass(stage, models, sunlight);
    this.#glass = new GlassPass(stage, models);
    this.#terrain = new TerrainPass(stage, terrain);
    this.#water = new WaterPass(stage, terrain);
    this.#sky = new SkyPass(stage);
    this.#wakePass = new WakePass(stage);
    this.#particlePass = new ParticlePass(stage);
    this.#scenery = new Scenery(course, models);
    this.#surf = new Surf(course);
    this.#marks = new Marks(models, course);
    this.#particles = new Particles(random);
    this.#spray = new Spray(this.#particles, random, stage.tier.spray, terrain);
  }

  clearEffects(): void {
    this.#wakes = new Wakes();
    this.#marks.advance([], Infinity);
    this.#particles.advance(Infinity);
  }

  advance(scene: Scene, events: readonly GameEvent[], eyes: Vec3[], seconds: number): void {
    eyes.forEach((eye, slot) => this.#follow(eye, slot, seconds));
    this.#scenery.advance(scene, seconds);
    this.#wakes.advance(scene);
    this.#marks.advance(events, seconds);
    this.#particles.advance(seconds);
    this.#spray.advance(scene, events, eyes, seconds);
  }

  /** Each shot goes in the same place of `areas`, which are in the pixels of `plan`'s attachments. */
  draw(frame: Recording, plan: GPURenderPassDescriptor, shots: Shot[], areas: Viewport[]): void {
    const [{ scene }] = shots;
    const panes = this.#panesFor(shots.length);
    this.#uniforms.setSea(scene.sea, scene.seconds);
    panes.forEach((pane, slot) => pane.aim(shots[slot].view, areas[slot].height, this.#uniforms));

    const ribbons = [...this.#wakes.ribbons(scene), ...this.#marks.ribbons(scene, panes)];
    for (const pane of panes) this.#wakePass.paint(frame, pane, ribbons, this.#surf.ribbons);

    this.#scenery.begin(scene);
    const pass = frame.beginPass(plan);
    panes.forEach((pane, slot) => {
      if (areas[slot].width === 0 || areas[slot].height === 0) return;
      pass.setViewport(areas[slot]);
      this.#drawPane(pass, pane, shots[slot]);
    });
    pass.end();
  }

  #drawPane(pass: Encoder, pane: Pane, { scene, lines = [] }: Shot): void {
    pass.setBindGroup(0, pane.bindings);
    this.#drawModels(pass, pane, scene);
    this.#terrain.draw(pass, pane);
    this.#water.draw(pass, pane);
    this.#sky.draw(pass);
    this.#particlePass.draw(pass, pane, this.#eyes[pane.slot]?.velocity ?? STILL, this.#particles);
    this.#glass.draw(pass, pane, scene.things.filter(({ opacity }) => opacity < 1));
    if (lines.length > 0) (this.#lines ??= new LinePass(this.#stage)).draw(pass, pane, lines);
  }

  #drawModels(pass: Encoder, pane: Pane, { racers, things, seconds }: Scene): void {
    const models = this.#models;
    const shimmer = SHIMMER.whiteness * Math.sin(Math.PI * SHIMMER.perSecond * seconds) ** 2;
    models.begin(pane);
    const star = starOf(pane.view, racers);
    const closely = {
      view: pane.view,
      slot: pane.slot,
      detail: Math.min(1, STAR.detail * pane.detail),
    };
    for (const racer of racers) {
      const { body, colour, motion } = racer;
      models.addBody(body, 1, colour, motion.immune ? shimmer : 0, racer === star ? closely : pane);
    }
    for (const { body, scale, paint, opacity } of things) {
      if (opacity >= 1) models.addBody(body, scale, paint);
    }
    showDebris(models, pane.view, this.#particles);
    this.#scenery.show(models, pane);
    models.draw(pass);
  }

  #panesFor(count: number): Pane[] {
    if (this.#panes.length !== count) {
      for (const pane of this.#panes) pane.destroy();
      this.#panes = Array.from({ length: count }, (_, slot) => new Pane(this.#stage, slot, count));
    }
    return this.#panes;
  }

  #follow(eye: Vec3, slot: number, seconds: number): void {
    const { position, velocity } = this.#eyes[slot] ??= { position: [...eye], velocity: [0, 0, 0] };
    if (vec3.distance(eye, position) < FASTEST_EYE_METRES_PER_SECOND * seconds) {
      vec3.scale(velocity, vec3.subtract(velocity, eye, position), 1 / seconds);
    }
    vec3.copy(position, eye);
  }
}

function starOf({ eye, up, right }: View, racers: Racer[]): Racer | undefined {
  const ahead = vec3.cross([0, 0, 0], up, right);
  const focus = vec3.scaleAndAdd(ahead, eye, ahead, STAR.aheadMetres);
  const metresTo = ({ body }: Racer) => vec3.distance(body.position, focus);
  return racers.reduce((best, racer) => metresTo(racer) < metresTo(best) ? racer : best, racers[0]);
}
