// Spray, smoke, fire and debris, as the frame sees them.

import { vec3 } from "gl-matrix";
import { type Course, randomSource } from "../../course/mod.ts";
import type { GameEvent, Scene, Vec3 } from "../../scene/mod.ts";
import type { Air } from "../atmosphere.ts";
import type { Encoder, Recording } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import { ParticlePass } from "../passes/particle_pass.ts";
import type { Stage } from "../stage.ts";
import type { View } from "../view.ts";
import type { Batches } from "../world/batches.ts";
import { showDebris } from "./debris.ts";
import { Particles } from "./particles.ts";
import { Spray } from "./spray.ts";

/** An eye that seems to move faster has been cut to another place. */
const FASTEST_EYE_METRES_PER_SECOND = 150;

const STILL: Vec3 = [0, 0, 0];

export class Effects {
  readonly #pass: ParticlePass;
  readonly #particles: Particles;
  readonly #spray: Spray;
  readonly #eyes: { position: Vec3; velocity: Vec3 }[] = [];

  constructor(stage: Stage, course: Course) {
    const random = randomSource(1);
    this.#pass = new ParticlePass(stage);
    this.#particles = new Particles(random);
    this.#spray = new Spray(this.#particles, random, stage.tier.spray, course.track.terrain);
  }

  clear(): void {
    this.#particles.advance(Infinity);
  }

  advance(scene: Scene, events: readonly GameEvent[], eyes: Vec3[], seconds: number): void {
    eyes.forEach((eye, slot) => this.#follow(eye, slot, seconds));
    this.#particles.advance(seconds);
    this.#spray.advance(scene, events, eyes, seconds);
  }

  /** Once a frame, before any view is drawn: the place for compute passes. */
  prepare(_frame: Recording, _panes: Pane[], _scene: Scene, _air: Air): void {}

  showDebris(models: Batches, view: View): void {
    showDebris(models, view, this.#particles);
  }

  draw(pass: Encoder, pane: Pane): void {
    this.#pass.draw(pass, pane, this.#eyes[pane.slot]?.velocity ?? STILL, this.#particles);
  }

  #follow(eye: Vec3, slot: number, seconds: number): void {
    const { position, velocity } = this.#eyes[slot] ??= { position: [...eye], velocity: [0, 0, 0] };
    if (vec3.distance(eye, position) < FASTEST_EYE_METRES_PER_SECOND * seconds) {
      vec3.scale(velocity, vec3.subtract(velocity, eye, position), 1 / seconds);
    }
    vec3.copy(position, eye);
  }
}
