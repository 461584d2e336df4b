// A picture from straight above of the floor that one view shows, which every shader can read: where
// lanterns shine, where there is shade and what is under a roof. See `lanterns.wgsl`.

import { vec3 } from "gl-matrix";
import type { Lantern } from "../../scene/mod.ts";
import { Belongings } from "../belongings.ts";
import { type Stage, WAKE_FORMAT } from "../stage.ts";
import type { View } from "../view.ts";

/** For a lone view, against the tier's pixels from top to bottom. */
const TEXELS = { width: 1.2, height: 0.8, finer: 1.5 };

/** The map's sides change in these steps, so that its texels stay put while the view moves. */
const SIDE_STEP_METRES = 2;
const MARGIN_METRES = 1.5;
/** For a view that takes in the horizon. */
const FURTHEST_METRES = 120;

/** Light takes its direction from this many lanterns in a view. Any number light the map. */
const MOST_LISTED = 16;
const HEAD_FLOATS = 8;
const LANTERN_FLOATS = 8;

export class BeamMap {
  readonly texture: GPUTextureView;
  readonly uniforms: GPUBuffer;
  /** Its west and north edges, and then its sides, in metres. */
  readonly #area = [0, 0, 0, 0];
  readonly #texels: [number, number];
  readonly #floats = new Float32Array(HEAD_FLOATS + MOST_LISTED * LANTERN_FLOATS);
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
  aim(view: View, floor: number, lanterns: readonly Lantern[]): Lantern[] {
    const corners = cornersOn(floor, view), area = this.#area, floats = this.#floats;
    for (let axis = 0; axis < 2; axis++) {
      const places = corners.map((corner) => corner[2 * axis]);
      const from = Math.min(...places) - MARGIN_METRES, to = Math.max(...places) + MARGIN_METRES;
      const side = area[2 + axis] = Math.ceil((to - from) / SIDE_STEP_METRES) * SIDE_STEP_METRES;
      const texel = side / this.#texels[axis];
      area[axis] = Math.round(from / texel) * texel;
    }
    const shown = lanterns.filter(({ position, aheadX, aheadZ, metres }) => {
      const x = position[0] + aheadX * metres / 2, z = position[2] + aheadZ * metres / 2;
      return metres > 0 && this.covers(x, z, metres);
    });
    const count = Math.min(shown.length, MOST_LISTED);
    floats.set([...area, 1 / area[2], 1 / area[3], floor, count]);
    for (let index = 0; index < count; index++) {
      const { position, aheadX, aheadZ, leastCosine, metres, alarm } = shown[index];
      const at = HEAD_FLOATS + index * LANTERN_FLOATS;
      floats.set([...position, metres, aheadX, aheadZ, leastCosine, alarm], at);
    }
    this.#queue.writeBuffer(this.uniforms, 0, floats);
    return shown;
  }

  covers(x: number, z: number, radius: number): boolean {
    const area = this.#area;
    return x + radius > area[0] && x - radius < area[0] + area[2] &&
      z + radius > area[1] && z - radius < area[1] + area[3];
  }

  destroy(): void {
    this.#own.destroy();
  }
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
