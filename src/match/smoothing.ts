// A correction moves things at once. They are drawn where they were, and glide to where they are.

import { quat, vec3 } from "gl-matrix";
import type { Body, Quat, Scene, Vec3 } from "../scene/mod.ts";

/** An error halves in about four ticks. */
const KEPT_EACH_TICK = 0.85;
/** Gliding further would look worse than a jump. */
const FURTHEST_METRES = 25;
const NEGLIGIBLE = 1e-3;
const UNTURNED: Quat = [0, 0, 0, 1];

export class Smoothing {
  readonly #errors = new Map<string, { offset: Vec3; turn: Quat }>();

  /** `shown` is the last scene that `ease` gave, and `truth` what that tick has turned out to be. */
  correct(shown: Scene, truth: Scene): void {
    const before = bodiesOf(shown);
    this.#errors.clear();
    for (const [key, { position, rotation }] of bodiesOf(truth)) {
      const body = before.get(key);
      if (!body || vec3.distance(body.position, position) > FURTHEST_METRES) continue;
      const turn = quat.conjugate([0, 0, 0, 1], rotation) as Quat;
      quat.multiply(turn, body.rotation, turn);
      const offset = vec3.subtract([0, 0, 0], body.position, position) as Vec3;
      this.#errors.set(key, { offset, turn });
    }
  }

  /** Call it with each tick's scene, which it alters. */
  ease(scene: Scene): Scene {
    if (this.#errors.size === 0) return scene;
    const bodies = bodiesOf(scene);
    for (const [key, { offset, turn }] of this.#errors) {
      const body = bodies.get(key);
      vec3.scale(offset, offset, KEPT_EACH_TICK);
      quat.normalize(turn, quat.slerp(turn, UNTURNED, turn, KEPT_EACH_TICK));
      if (!body || Math.hypot(...offset, turn[0], turn[1], turn[2]) < NEGLIGIBLE) {
        this.#errors.delete(key);
        continue;
      }
      // A shield shares its arrays with the boat that it surrounds.
      body.position = vec3.add([0, 0, 0], body.position, offset) as Vec3;
      body.rotation = quat.multiply([0, 0, 0, 1], turn, body.rotation) as Quat;
    }
    return scene;
  }
}

/** A racer that has been put somewhere else has a new key. */
function bodiesOf({ racers, things }: Scene): Map<string, Body> {
  return new Map([
    ...racers.map(({ body, motion }, seat) => [`${seat}/${motion.teleports}`, body] as const),
    ...things.map(({ id, body }) => [`${id}`, body] as const),
  ]);
}
