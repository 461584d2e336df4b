// A picture from straight above of the floor that one view shows, which every shader can read: where
// lanterns shine and where there is shade. See `lanterns.wgsl`.

import { vec3 } from "gl-matrix";
import type { Lantern } from "../../scene/mod.ts";
import { Belongings } from "../belongings.ts";
import { type Stage, WAKE_FORMAT } from "../stage.ts";
import type { View } from "../view.ts";

/** For a lone view, against the tier's pixels from top to bottom. */
const TEXELS = { width: 1.1, height: 0.7, finer: 1.6 };

/** The map's sides change in these steps, so that its texels stay put while the view moves. */
const SIDE_STEP_METRES = 2;
const MARGIN_METRES = 1.5;
/** For a view that takes in the horizon. */
const FURTHEST_METRES = 120;

/** Light takes its direction from this many lanterns in a view. Any number light the map. */
const MOST_LISTED = 15;
const MOST_ROOFS = 63;

/** See `Beams` in `lanterns.wgsl`. */
const FIRST_FLOAT = { lanterns: 8, roofs: 8 + 8 * (MOST_LISTED + 1) };

export type Bounds = [west: number, north: number, east: number, south: number];

export class BeamMap {
  readonly texture: GPUTextureView;
  readonly uniforms: GPUBuffer;
  readonly #area: Bounds = [0, 0, 0, 0];
  readonly #texels: [number, number];
  readonly #floats = new Float32Array(FIRST_FLOAT.roofs + 4 * (MOST_ROOFS + 1));
  readonly #own: Belongings;
  readonly #queue: GPUQueue;

  constructor({ device, tier }: Stage, paneCount: number) {
    const pixels = tier.fullDetailPixels * (tier.fineTextures ? TEXELS.finer : 1) /
      Math.sqrt(paneCount);
    const [width, height] = this.#texels = [
      Math.round(TEXELS.width * pixels),
      Math.round(TEXELS.height * pixels),
    ];
    this.#queue = device.queue;
    this.#own = new Belongings(device);
    this.texture = this.#own.attachment("beam map", { width, height }, WAKE_FORMAT);
    this.uniforms = this.#own.uniforms("beams", this.#floats.byteLength);
  }

  /** Covers what the view shows of the floor, and gives the lanterns that reach there. */
  aim(view: View, floor: number, lanterns: readonly Lantern[], roofs: Bounds[]): Lantern[] {
    const corners = cornersOn(floor, view), area = this.#area, floats = this.#floats;
    const sides = this.#texels.map((texels, axis) => {
      const places = corners.map((corner) => corner[2 * axis]);
      const from = Math.min(...places) - MARGIN_METRES, to = Math.max(...places) + MARGIN_METRES;
      const side = Math.ceil((to - from) / SIDE_STEP_METRES) * SIDE_STEP_METRES;
      area[axis] = Math.round(from / side * texels) * side / texels;
      area[axis + 2] = area[axis] + side;
      return side;
    });
    const shown = lanterns.filter(({ position, aheadX, aheadZ, metres }) => {
      const x = position[0] + aheadX * metres / 2, z = position[2] + aheadZ * metres / 2;
      return metres > 0 && this.meets([x - metres, z - metres, x + metres, z + metres]);
    });
    const listed = shown.slice(0, MOST_LISTED);
    const over = roofs.filter((roof) => this.meets(roof)).slice(0, MOST_ROOFS);
    floats.fill(0).set([area[0], area[1], ...sides, 1 / sides[0], 1 / sides[1], floor]);
    floats.set(listed.flatMap(floatsOf), FIRST_FLOAT.lanterns);
    floats.set(over.flat(), FIRST_FLOAT.roofs);
    this.#queue.writeBuffer(this.uniforms, 0, floats);
    return shown;
  }

  meets(bounds: Bounds): boolean {
    const area = this.#area;
    return bounds[2] > area[0] && bounds[0] < area[2] && bounds[3] > area[1] && bounds[1] < area[3];
  }

  destroy(): void {
    this.#own.destroy();
  }
}

/** As `Lantern` in `lanterns.wgsl`. */
export function floatsOf(
  { position, metres, aheadX, aheadZ, leastCosine, alarm }: Lantern,
): number[] {
  return [...position, metres, aheadX, aheadZ, leastCosine, alarm];
}

function cornersOn(floor: number, { eye, up, right, magnification, viewport }: View): vec3[] {
  const rise = 0.5 / magnification, aside = rise * viewport.width / viewport.height;
  return [0, 1, 2, 3].map((corner) => {
    const ray = vec3.cross([0, 0, 0], up, right);
    vec3.scaleAndAdd(ray, ray, right, corner & 1 ? aside : -aside);
    vec3.scaleAndAdd(ray, ray, up, corner & 2 ? rise : -rise);
    const metres = Math.min(FURTHEST_METRES, Math.abs(eye[1] - floor) / Math.max(0, -ray[1]));
    return vec3.scaleAndAdd(ray, eye, ray, metres);
  });
}
