// The sea, what lies on it, and the sky, as the frame sees them.

import type { Course } from "../course/mod.ts";
import type { GameEvent, Scene } from "../scene/mod.ts";
import { type Air, STUDIO_AIR } from "./atmosphere.ts";
import { Marks } from "./effects/marks.ts";
import { Surf } from "./effects/surf.ts";
import { Wakes } from "./effects/wakes.ts";
import type { Encoder, Recording } from "./encoder.ts";
import type { Pane } from "./pane.ts";
import { Patterns } from "./passes/patterns.ts";
import { SkyPass } from "./passes/sky_pass.ts";
import { WakePass } from "./passes/wake_pass.ts";
import { WaterPass } from "./passes/water_pass.ts";
import type { Stage } from "./stage.ts";
import type { Models } from "./world/models.ts";

export class Elements {
  readonly #water: WaterPass;
  readonly #sky: SkyPass;
  readonly #wakePass: WakePass;
  readonly #surf: Surf;
  readonly #marks: Marks;
  readonly #wakes: Wakes;
  #air = STUDIO_AIR;

  constructor(stage: Stage, models: Models, course: Course) {
    const patterns = new Patterns(stage);
    this.#water = new WaterPass(stage, course.track.terrain, patterns);
    this.#sky = new SkyPass(stage, patterns);
    this.#wakePass = new WakePass(stage);
    this.#wakes = new Wakes(stage.tier.wakeSeconds);
    this.#surf = new Surf(course);
    this.#marks = new Marks(models, course);
  }

  clear(): void {
    this.#wakes.clear();
    this.#marks.advance([], Infinity);
  }

  advance(scene: Scene, events: readonly GameEvent[], seconds: number): void {
    this.#wakes.advance(scene);
    this.#marks.advance(events, seconds);
  }

  /** Once a frame, before any view is drawn. */
  prepare(frame: Recording, panes: Pane[], scene: Scene, air: Air): void {
    this.#air = air;
    const ribbons = [...this.#wakes.ribbons(scene), ...this.#marks.ribbons(scene, panes)];
    for (const pane of panes) this.#wakePass.paint(frame, pane, ribbons, this.#surf.ribbons);
  }

  drawWater(pass: Encoder, pane: Pane): void {
    this.#water.draw(pass, pane, this.#air);
  }

  /** In each view, and in its reflection. */
  drawSky(pass: Encoder): void {
    this.#sky.draw(pass, this.#air);
  }

  drawLightning(pass: Encoder): void {
    this.#sky.drawLightning(pass, this.#air);
  }
}
