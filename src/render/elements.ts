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
import { Coverage } from "./world/coverage.ts";
import type { Models } from "./world/models.ts";

export class Elements {
  /** A course with nothing below the sea's level does without, and so does one with a `Basin`. */
  readonly #sea?: { water: WaterPass; wakes: WakePass };
  readonly #sky: SkyPass;
  readonly #surf: Surf;
  readonly #marks: Marks;
  readonly #wakes: Wakes;
  #air = STUDIO_AIR;

  constructor(stage: Stage, models: Models, course: Course) {
    const patterns = new Patterns(stage);
    const wetlands = Coverage.ofWater(course.track);
    if (!wetlands.isEmpty && !stage.shared.hasLanterns) {
      this.#sea = { water: new WaterPass(stage, wetlands, patterns), wakes: new WakePass(stage) };
    }
    this.#sky = new SkyPass(stage, patterns);
    this.#wakes = new Wakes(stage.tier.wakeSeconds);
    this.#surf = new Surf(course);
    this.#marks = new Marks(models, course);
  }

  clear(): void {
    this.#wakes.clear();
    this.#marks.advance([], Infinity);
  }

  advance(scene: Scene, events: readonly GameEvent[], seconds: number): void {
    if (!this.#sea) return;
    this.#wakes.advance(scene);
    this.#marks.advance(events, seconds);
  }

  /** Once a frame, before any view is drawn. */
  prepare(frame: Recording, panes: Pane[], scene: Scene, air: Air): void {
    this.#air = air;
    const wet = panes.filter((pane) => this.showsWater(pane));
    if (wet.length === 0) return;
    const ribbons = [...this.#wakes.ribbons(scene), ...this.#marks.ribbons(scene, panes)];
    for (const pane of wet) this.#sea!.wakes.paint(frame, pane, ribbons, this.#surf.ribbons);
  }

  showsWater({ view }: Pane): boolean {
    return this.#sea?.water.cover(view) ?? false;
  }

  drawWater(pass: Encoder, pane: Pane): void {
    this.#sea?.water.draw(pass, pane, this.#air);
  }

  /** In each view, and in its reflection. */
  drawSky(pass: Encoder): void {
    this.#sky.draw(pass, this.#air);
  }

  drawLightning(pass: Encoder): void {
    this.#sky.drawLightning(pass, this.#air);
  }
}
