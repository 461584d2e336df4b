// All that there is to draw of a course and a `Scene`, in the layers that a `Path` puts in passes.

import { vec3 } from "gl-matrix";
import type { Course } from "../course/mod.ts";
import type { Diagnostics, GameEvent, Racer, Scene, Vec3 } from "../scene/mod.ts";
import { airOf } from "./atmosphere.ts";
import { Effects } from "./effects/effects.ts";
import { Elements } from "./elements.ts";
import type { Encoder, Recording } from "./encoder.ts";
import { FrameUniforms } from "./frame_uniforms.ts";
import { Pane, type Sight } from "./pane.ts";
import { GlassPass } from "./passes/glass_pass.ts";
import { LinePass } from "./passes/line_pass.ts";
import { ModelPass } from "./passes/model_pass.ts";
import { TerrainPass } from "./passes/terrain_pass.ts";
import type { Stage } from "./stage.ts";
import type { Size } from "./surface.ts";
import type { View } from "./view.ts";
import type { Models } from "./world/models.ts";
import { Scenery } from "./world/scenery.ts";
import type { Sunlight } from "./world/sunlight.ts";

/** How a racer that cannot be hit pulses. It is too slow and too faint to count as flashing. */
const SHIMMER = { perSecond: 2.5, whiteness: 0.6 };

/** The boat that a view follows is looked at all the time, so it keeps its detail in a small view. */
const STAR = { aheadMetres: 8, detail: 3 };

export interface Shot {
  view: View;
  /** The shots of a frame show the same instant, but one may leave out a part, such as a pilot. */
  scene: Scene;
  lines?: Diagnostics["lines"];
  /** Switches motion blur off. */
  isSteady?: boolean;
}

export class WorldPainter {
  readonly uniforms: FrameUniforms;
  readonly #stage: Stage;
  readonly #course: Course;
  readonly #models: ModelPass;
  readonly #glass: GlassPass;
  readonly #terrain: TerrainPass;
  readonly #elements: Elements;
  readonly #effects: Effects;
  /** Made when first asked for, since only the debug overlay needs it. */
  #lines: LinePass | undefined;
  readonly #scenery: Scenery;
  #panes: Pane[] = [];

  constructor(stage: Stage, models: Models, course: Course, sunlight: Sunlight) {
    this.#stage = stage;
    this.#course = course;
    this.uniforms = FrameUniforms.of(course);
    this.#models = new ModelPass(stage, models, sunlight);
    this.#glass = new GlassPass(stage, models);
    this.#terrain = new TerrainPass(stage, course.track.terrain);
    this.#elements = new Elements(stage, models, course);
    this.#effects = new Effects(stage, course);
    this.#scenery = new Scenery(course, models);
  }

  clearEffects(): void {
    this.#elements.clear();
    this.#effects.clear();
  }

  advance(scene: Scene, events: readonly GameEvent[], eyes: Vec3[], seconds: number): void {
    this.#scenery.advance(scene, seconds);
    this.#elements.advance(scene, events, seconds);
    this.#effects.advance(scene, events, eyes, seconds);
  }

  /** Does all that comes before the picture, and gives each shot its pane. */
  prepare(frame: Recording, shots: Shot[], sizes: Size[]): Pane[] {
    const [{ scene }] = shots;
    const air = airOf(this.#course.look, scene.weather);
    const panes = this.#panesFor(shots.length);
    this.#stage.isPlain = air.darkness < 0.25 && air.wetness === 0 && air.snowCover === 0;
    this.uniforms.setAir(air);
    this.uniforms.setSea(scene.sea, scene.seconds);
    panes.forEach((pane, slot) => pane.aim(shots[slot].view, sizes[slot], this.uniforms));
    this.#scenery.begin(scene);
    this.#elements.prepare(frame, panes, scene, air);
    this.#effects.prepare(frame, panes, scene, air);
    return panes;
  }

  drawSolids(pass: Encoder, sight: Sight, scene: Scene): void {
    this.#drawModels(pass, sight, scene);
    this.#terrain.draw(pass, sight);
  }

  /** The sky goes last, so that each pixel is shaded about once. */
  drawSeaAndSky(pass: Encoder, pane: Pane): void {
    this.#elements.drawWater(pass, pane);
    this.#elements.drawSky(pass);
  }

  drawMirrored(pass: Encoder, sight: Sight, scene: Scene): void {
    this.drawSolids(pass, sight, scene);
    this.#elements.drawSky(pass);
  }

  /** All that can be seen through. */
  drawVeils(pass: Encoder, pane: Pane, { scene, lines = [] }: Shot): void {
    this.#effects.draw(pass, pane);
    this.#glass.draw(pass, pane, scene.things.filter(({ opacity }) => opacity < 1));
    if (lines.length > 0) (this.#lines ??= new LinePass(this.#stage)).draw(pass, pane, lines);
  }

  #drawModels(pass: Encoder, pane: Sight, { racers, things, seconds }: Scene): void {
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
    this.#effects.showDebris(models, pane.view);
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
}

function starOf({ eye, up, right }: View, racers: Racer[]): Racer | undefined {
  const ahead = vec3.cross([0, 0, 0], up, right);
  const focus = vec3.scaleAndAdd(ahead, eye, ahead, STAR.aheadMetres);
  const metresTo = ({ body }: Racer) => vec3.distance(body.position, focus);
  return racers.reduce((best, racer) => metresTo(racer) < metresTo(best) ? racer : best, racers[0]);
}
