// Rough guesses at where `particle.wgsl` will put a batch, for choosing what to draw.

import { vec3 } from "gl-matrix";
import type { Vec3 } from "../../scene/mod.ts";
import type { View } from "../view.ts";
import type { Batch } from "./batches.ts";

/** Roughly where a batch's particles of some age are, and how far from there they stray. */
export class Whereabouts {
  x = 0;
  y = 0;
  z = 0;
  spread = 0;

  // This runs for every batch in every view, and gl-matrix's calls would make garbage here.
  find(batch: Batch, seconds: number): void {
    const { jet, size, strength, position, velocity, wind, rotation } = batch;
    // How many seconds' worth of its first speed a particle has travelled, against the drag.
    const coasted = (1 - Math.exp(-jet.dragPerSecond * seconds)) / jet.dragPerSecond;
    const drifted = seconds - coasted;
    // What an endless batch threw earlier, it threw from where its source was then.
    const carried = jet.keeps * coasted - (jet.isEndless ? seconds : 0);
    // The source is taken to be upright.
    const astern = size * jet.at[2];
    const east = 2 * rotation[1] * rotation[3], south = 1 - 2 * rotation[1] ** 2;
    this.x = position[0] + velocity[0] * carried + wind[0] * drifted + east * astern;
    this.y = position[1] + velocity[1] * carried;
    this.z = position[2] + velocity[2] * carried + wind[2] * drifted + south * astern;
    // Falling only brings back what was thrown up, but buoyancy takes it further.
    const risen = Math.max(0, -jet.fallMetresPerSecondSquared) * drifted / jet.dragPerSecond;
    this.spread = size * (jet.startsWithinMetres + jet.fastest * strength * coasted + risen);
  }
}

const start = new Whereabouts();
const ahead: Vec3 = [0, 0, 0];

/**
 * How much of a sheet's life passes before its boat has left it within `clearMetres` of the eye.
 * Any nearer, it would fill the picture.
 */
export function spanBefore(view: View, batch: Batch, clearMetres: number): number {
  const { keeps, dragPerSecond, seconds } = batch.jet;
  vec3.cross(ahead, view.up, view.right);
  const speed = vec3.dot(batch.velocity, ahead);
  if (speed <= 0) return 1;
  start.find(batch, 0);
  const room = start.x * ahead[0] + start.y * ahead[1] + start.z * ahead[2] -
    vec3.dot(view.eye, ahead) - clearMetres;
  if (room <= 0) return 0;
  // It drops behind at a steady speed, and faster and faster as the drag tells.
  const steady = speed * (1 - keeps), slowing = speed * keeps * dragPerSecond;
  return Math.min(1, (Math.sqrt(steady ** 2 + 2 * slowing * room) - steady) / slowing / seconds);
}
