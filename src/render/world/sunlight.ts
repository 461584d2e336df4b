// The light on a course's ground, worked out once as it loads: the islands' shadows, the shade
// under trees and huts, and how much sky each hollow sees.

import { type Course, Heightfield } from "../../course/mod.ts";
import { FINE_NOON, type Vec3 } from "../../scene/mod.ts";
import { airOf } from "../atmosphere.ts";
import type { Pixels } from "../textures.ts";

/** A shadow's edge is this soft, in metres of height. */
const PENUMBRA_METRES = 3;
const HOLLOW = { reachMetres: 7, darkeningPerMetre: 0.075, darkest: 0.8, brightest: 1.03 };
const PROP_SHADE = 0.8;

export class Sunlight {
  readonly toSun: Vec3;
  readonly #course: Course;
  readonly #terrain: Heightfield;
  /** The height below which the sun is hidden. */
  readonly #shadow: Heightfield;

  constructor(course: Course) {
    this.toSun = airOf(course.look, FINE_NOON).toSun;
    this.#course = course;
    this.#terrain = course.track.terrain;
    this.#shadow = castShadows(this.#terrain, this.toSun);
  }

  /** How much of the sun reaches a point, from 0 to 1. */
  shareAt(x: number, y: number, z: number): number {
    return sunShare(y, this.#shadow.heightAt(x, z));
  }

  heightMap(): Pixels {
    const { heights, samples } = this.#terrain;
    const shadows = this.#shadow.heights;
    const data = new Float16Array(2 * heights.length);
    for (let index = 0; index < heights.length; index++) {
      data[2 * index] = heights[index];
      data[2 * index + 1] = shadows[index];
    }
    return { width: samples, height: samples, format: "rg16float", data };
  }

  lightMap(): Pixels {
    const { heights, samples, cellMetres } = this.#terrain;
    const shadows = this.#shadow.heights;
    const [sunX, sunY, sunZ] = this.toSun;
    // Level ground is brought up to full sun, so that a low sun still lights the beaches.
    const exposure = 1 / (0.3 + 0.7 * sunY);
    const reach = Math.ceil(HOLLOW.reachMetres / cellMetres);
    const last = heights.length - 1;
    const near = (index: number) => heights[index < 0 ? 0 : index > last ? last : index];
    const data = new Uint8ClampedArray(4 * heights.length);
    for (let at = 0; at <= last; at++) {
      const east = (near(at - 1) - near(at + 1)) / (2 * cellMetres);
      const south = (near(at - samples) - near(at + samples)) / (2 * cellMetres);
      const up = 1 / Math.sqrt(east * east + south * south + 1);
      const facing = (east * sunX + sunY + south * sunZ) * up * exposure;
      const around = near(at - reach) + near(at + reach) + near(at - reach * samples) +
        near(at + reach * samples);
      const openness = 1 - (around / 4 - heights[at]) * HOLLOW.darkeningPerMetre;
      data[4 * at] = 127.5 * (1 + east * up);
      data[4 * at + 1] = 127.5 * (1 + south * up);
      data[4 * at + 2] = 255 * Math.min(1, facing) * sunShare(heights[at], shadows[at]);
      data[4 * at + 3] = 255 * Math.max(HOLLOW.darkest, openness / HOLLOW.brightest);
    }
    this.#shadeUnderProps(data);
    return {
      width: samples,
      height: samples,
      format: "rgba8unorm",
      data: new Uint8Array(data.buffer),
    };
  }

  #shadeUnderProps(data: Uint8ClampedArray): void {
    const { samples, cellMetres } = this.#terrain;
    const [sunX, sunY, sunZ] = this.toSun;
    const last = samples - 1;
    for (const { kind: { shade }, position: [x, , z], scale } of this.#course.props) {
      if (!shade) continue;
      const thrown = shade.height * scale / Math.max(sunY, 0.5);
      const column = (x - sunX * thrown) / cellMetres + last / 2;
      const row = (z - sunZ * thrown) / cellMetres + last / 2;
      const radius = shade.radius * scale / cellMetres;
      for (let j = Math.max(0, Math.ceil(row - radius)); j <= Math.min(last, row + radius); j++) {
        for (
          let i = Math.max(0, Math.ceil(column - radius));
          i <= Math.min(last, column + radius);
          i++
        ) {
          const out = ((i - column) ** 2 + (j - row) ** 2) / radius ** 2;
          data[4 * (j * samples + i) + 2] *= 1 - PROP_SHADE * Math.max(0, 1 - out * out);
        }
      }
    }
  }
}

function sunShare(height: number, shadowHeight: number): number {
  return Math.max(0, Math.min(1, 1 + (height - shadowHeight) / PENUMBRA_METRES));
}

/** Sweeps away from the sun a line at a time. Each line's shadow is the last one's, sunk a step. */
function castShadows(terrain: Heightfield, [sunX, sunY, sunZ]: Vec3): Heightfield {
  const { heights, samples, cellMetres } = terrain;
  const byColumns = Math.abs(sunX) > Math.abs(sunZ);
  const [along, across] = byColumns ? [sunX, sunZ] : [sunZ, sunX];
  const [lineStride, stride] = byColumns ? [1, samples] : [samples, 1];
  const sunwards = along < 0 ? -1 : 1;
  const aside = across < 0 ? -stride : stride;
  const lean = Math.abs(across / along);
  const sink = cellMetres * sunY / Math.abs(along);

  const shadow = heights.slice();
  for (let step = 1; step < samples; step++) {
    const line = sunwards < 0 ? step : samples - 1 - step;
    for (let index = 1; index < samples - 1; index++) {
      const at = line * lineStride + index * stride;
      const from = at + sunwards * lineStride;
      const cast = shadow[from] + (shadow[from + aside] - shadow[from]) * lean - sink;
      if (cast > shadow[at]) shadow[at] = cast;
    }
  }
  return new Heightfield(shadow, samples, terrain.sizeMetres);
}
