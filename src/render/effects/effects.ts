// Spray, smoke, fire, rain and snow, as the frame sees them.

import { vec3 } from "gl-matrix";
import type { Course } from "../../course/mod.ts";
import type { GameEvent, Scene, Vec3, Weather } from "../../scene/mod.ts";
import type { Encoder } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import { FallPass } from "../passes/fall_pass.ts";
import { ParticlePass } from "../passes/particle_pass.ts";
import { StainPass } from "../passes/stain_pass.ts";
import type { Stage } from "../stage.ts";
import type { Models } from "../world/models.ts";
import { starOf } from "../world/star.ts";
import { Batches } from "./batches.ts";
import { Columns } from "./columns.ts";
import { isLand } from "./footing.ts";
import { Selection } from "./selection.ts";
import { Sheets } from "./sheets.ts";
import { type Eye, Spray } from "./spray.ts";
import { Stains } from "./stains.ts";
import { Vents } from "./vents.ts";

/** An eye that seems to move faster has been cut to another place. */
const FASTEST_EYE_METRES_PER_SECOND = 150;

/** An eye's velocity is smoothed, so that a shaking camera does not shake the rain. */
const EYE_RESPONSE_PER_SECOND = 8;

const STILL: Vec3 = [0, 0, 0];

export class Effects {
  readonly #particles: ParticlePass;
  readonly #fall: FallPass;
  readonly #batches: Batches;
  readonly #sheets = new Sheets();
  readonly #spray: Spray;
  readonly #vents: Vents;
  readonly #selection: Selection;
  readonly #columns = new Columns();
  /** A sea course does without, and so does one whose beam map holds its shadows. */
  readonly #land?: { stains: Stains; pass: StainPass };
  readonly #eyes: Eye[] = [];

  constructor(stage: Stage, models: Models, course: Course) {
    this.#particles = new ParticlePass(stage);
    this.#fall = new FallPass(stage);
    this.#batches = new Batches(stage.tier);
    this.#spray = new Spray(this.#batches, course);
    this.#vents = new Vents(course, models);
    this.#selection = new Selection(stage.tier, course);
    if (isLand(course.track) && !stage.shared.hasLanterns) {
      this.#land = { stains: new Stains(models, course, stage.tier), pass: new StainPass(stage) };
    }
  }

  clear(): void {
    this.#land?.stains.clear();
    this.#batches.advance(Infinity);
    this.#sheets.clear();
  }

  advance(scene: Scene, events: readonly GameEvent[], eyes: Vec3[], seconds: number): void {
    eyes.forEach((eye, slot) => this.#follow(eye, slot, seconds));
    this.#eyes.length = eyes.length;
    this.#batches.advance(seconds);
    this.#spray.advance(scene, events, this.#eyes, seconds);
    this.#sheets.advance(scene, this.#eyes, seconds);
    this.#land?.stains.advance(scene, events);
    this.#vents.advance(scene.weather, seconds);
    this.#fall.advance(scene.weather, seconds);
  }

  /** Once a frame, before any view is drawn. */
  prepare(weather: Weather, views: number): void {
    this.#fall.prepare(weather, views);
  }

  /** Before anything else that is blended. */
  drawStains(pass: Encoder, pane: Pane, scene: Scene): void {
    if (!this.#land) return;
    const { stains, pass: painter } = this.#land;
    const beams = this.#columns.beams(pane.view, scene);
    painter.draw(pass, pane, beams, stains.shadows(scene), stains.marks);
  }

  draw(pass: Encoder, pane: Pane, scene: Scene): void {
    const star = starOf(pane.view, scene.racers);
    this.#selection.choose(
      pane,
      scene,
      this.#columns.particles(pane.view, scene),
      this.#vents.batches,
      this.#sheets.batches,
      this.#batches.alive,
    );
    this.#particles.draw(pass, pane, this.#selection.chosen, star?.body.position);
    this.#fall.draw(pass, pane, this.#eyes[pane.slot]?.velocity ?? STILL);
  }

  #follow(eye: Vec3, slot: number, seconds: number): void {
    const { position, velocity } = this.#eyes[slot] ??= { position: [...eye], velocity: [0, 0, 0] };
    if (vec3.distance(eye, position) < FASTEST_EYE_METRES_PER_SECOND * seconds) {
      const latest = vec3.scale(position, vec3.subtract(position, eye, position), 1 / seconds);
      vec3.lerp(velocity, velocity, latest, 1 - Math.exp(-EYE_RESPONSE_PER_SECOND * seconds));
    }
    vec3.copy(position, eye);
  }
}
