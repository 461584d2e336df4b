// When moving spheres meet, and what a meeting does to their velocities.

import { type ReadonlyVec3, vec3 } from "gl-matrix";

export interface Moving {
  readonly position: vec3;
  readonly velocity: vec3;
}

/**
 * Seconds until two spheres whose radii add up to `reach` first touch: 0 if they already do, and
 * Infinity if they never will.
 */
export function secondsToContact(a: Moving, b: Moving, reach: number): number {
  const x = b.position[0] - a.position[0];
  const y = b.position[1] - a.position[1];
  const z = b.position[2] - a.position[2];
  const gap = x * x + y * y + z * z - reach * reach;
  if (gap <= 0) return 0;

  const vx = b.velocity[0] - a.velocity[0];
  const vy = b.velocity[1] - a.velocity[1];
  const vz = b.velocity[2] - a.velocity[2];
  const closing = -(x * vx + y * vy + z * vz);
  if (closing <= 0) return Infinity;

  const speedSquared = vx * vx + vy * vy + vz * vz;
  const discriminant = closing * closing - speedSquared * gap;
  return discriminant < 0 ? Infinity : (closing - Math.sqrt(discriminant)) / speedSquared;
}

/**
 * Bounces two bodies apart along the unit `normal`, which points from `b` to `a`. `restitution` is
 * 1 for a perfectly elastic impact. Returns the speed at which they were closing.
 */
export function bounce(
  a: Moving,
  massA: number,
  b: Moving,
  massB: number,
  normal: ReadonlyVec3,
  restitution: number,
): number {
  const closing = vec3.dot(b.velocity, normal) - vec3.dot(a.velocity, normal);
  if (closing <= 0) return 0;
  const change = (1 + restitution) * closing / (massA + massB);
  vec3.scaleAndAdd(a.velocity, a.velocity, normal, change * massB);
  vec3.scaleAndAdd(b.velocity, b.velocity, normal, -change * massA);
  return closing;
}
