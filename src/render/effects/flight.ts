// Rough guesses at where `particle.wgsl` will put a batch, for choosing what to draw.

import { vec3 } from "gl-matrix";
import type { Vec3 } from "../../scene/mod.ts";
import type { View } from "../view.ts";
import type { Batch } from "./batches.ts";

const offset: Vec3 = [0, 0, 0];
const start: Vec3 = [0, 0, 0];
const ahead: Vec3 = [0, 0, 0];

/** Finds roughly where a batch's particles of some age are, and gives how far from there they stray. */
export function locate(middle: Vec3, batch: Batch, seconds: number): number {
  const { jet, size, strength } = batch, { dragPerSecond, push } = jet;
  // How many seconds' worth of its first speed a particle has travelled, against the drag.
  const coasted = (1 - Math.exp(-dragPerSecond * seconds)) / dragPerSecond;
  // What an endless batch threw earlier, it threw from where its source was then.
  const carried = jet.keeps * coasted - (jet.isEndless ? seconds : 0);
  vec3.scaleAndAdd(middle, batch.position, batch.velocity, carried);
  vec3.scaleAndAdd(middle, middle, batch.wind, seconds - coasted);
  vec3.transformQuat(offset, vec3.set(offset, 0, 0, jet.at[2]), batch.rotation);
  vec3.scaleAndAdd(middle, middle, offset, size);
  const sunk = Math.abs(jet.fallMetresPerSecondSquared) * (seconds - coasted) / dragPerSecond;
  const thrown = (vec3.length(push) + vec3.length(jet.stray)) * strength * coasted;
  // What is thrown up and what falls partly cancel out.
  const flown = jet.fallMetresPerSecondSquared > 0 ? thrown : thrown + sunk;
  return size * (Math.abs(jet.at[0]) + Math.abs(jet.at[1]) + vec3.length(jet.scatter) + flown);
}

/**
 * How much of a sheet's life passes before its boat has left it within `clearMetres` of the eye.
 * Any nearer, it would fill the picture.
 */
export function spanBefore(view: View, batch: Batch, clearMetres: number): number {
  const { keeps, dragPerSecond, seconds } = batch.jet;
  vec3.cross(ahead, view.up, view.right);
  const speed = vec3.dot(batch.velocity, ahead);
  if (speed <= 0) return 1;
  locate(start, batch, 0);
  const room = vec3.dot(start, ahead) - vec3.dot(view.eye, ahead) - clearMetres;
  if (room <= 0) return 0;
  // It drops behind at a steady speed, and faster and faster as the drag tells.
  const steady = speed * (1 - keeps), slowing = speed * keeps * dragPerSecond;
  return Math.min(1, (Math.sqrt(steady ** 2 + 2 * slowing * room) - steady) / slowing / seconds);
}
