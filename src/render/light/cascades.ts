// Where a view's maps of the sun's shadows lie: squares that face the sun, ever larger and further
// ahead. Each keeps its size and moves in whole texels, so that no edge crawls.

import { mat4, vec3 } from "gl-matrix";
import type { Vec3 } from "../../scene/mod.ts";
import type { HdrTier } from "../tiers.ts";
import type { View } from "../view.ts";

/** How far ahead of the eye a cascade's middle lies, as a share of its radius. */
const LEAD = 0.72;

/** What is further than this towards the sun or away from it casts no shadow. */
export const SHADOW_DEPTH_METRES = 500;

/** The maps of several views are each smaller than a lone view's, by this power of their number. */
const SHRINKAGE = 0.4;

export class Cascades {
  readonly texels: number;
  /** Across the maps, up them, and towards the sun. */
  readonly axes: Vec3[] = [[1, 0, 0], [0, 0, -1], [0, 1, 0]];
  readonly all: { middle: Vec3; radius: number }[];

  /** A tier without HDR has none. */
  constructor(tier: HdrTier | undefined, paneCount: number) {
    this.texels = Math.round((tier?.cascadeTexels ?? 0) / paneCount ** SHRINKAGE);
    this.all = tier?.cascadeMetres.map((radius) => ({ middle: [0, 0, 0], radius })) ?? [];
  }

  aim({ eye, up, right }: View, toSun: Vec3): void {
    const [across, upwards, sunwards] = this.axes;
    vec3.normalize(sunwards, toSun);
    vec3.normalize(across, [toSun[2] + 1e-6, 0, -toSun[0]]);
    vec3.cross(upwards, sunwards, across);
    const ahead = vec3.cross([0, 0, 0], up, right);
    for (const { middle, radius } of this.all) {
      const texel = 2 * radius / this.texels;
      const move = vec3.scaleAndAdd([0, 0, 0], eye, ahead, radius * LEAD);
      vec3.subtract(move, move, middle);
      // Counted from where it was, not from the origin, or a moving sun would slide the texels.
      for (const axis of this.axes) {
        vec3.scaleAndAdd(middle, middle, axis, Math.round(vec3.dot(move, axis) / texel) * texel);
      }
    }
  }

  /** Depth grows towards the sun. */
  worldToClip(index: number): mat4 {
    const { middle, radius } = this.all[index];
    const matrix = mat4.create();
    this.axes.forEach((axis, row) => {
      const scale = row < 2 ? 1 / radius : 0.5 / SHADOW_DEPTH_METRES;
      axis.forEach((part, column) => matrix[4 * column + row] = part * scale);
      matrix[12 + row] = (row < 2 ? 0 : 0.5) - vec3.dot(axis, middle) * scale;
    });
    return matrix;
  }

  /** Whether a sphere could throw a shadow in one of them. */
  holds(index: number, x: number, y: number, z: number, reach: number): boolean {
    const { middle, radius } = this.all[index];
    for (let row = 0; row < 2; row++) {
      const axis = this.axes[row];
      const out = (x - middle[0]) * axis[0] + (y - middle[1]) * axis[1] + (z - middle[2]) * axis[2];
      if (Math.abs(out) > radius + reach) return false;
    }
    return true;
  }
}
