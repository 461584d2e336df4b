// The light on a course's ground, baked: the islands' shadows, the shade under trees and huts, and
// how much sky each hollow sees. While the sun moves it is baked again, a strip in each frame.

import { vec3 } from "gl-matrix";
import { type Course, Heightfield } from "../../course/mod.ts";
import type { Vec3 } from "../../scene/mod.ts";
import { isLand } from "../effects/footing.ts";
import { readTexture } from "../textures.ts";

/** A shadow's edge is this soft, in metres of height. */
const PENUMBRA_METRES = 3;
const HOLLOW = { reachMetres: 7, darkeningPerMetre: 0.075, darkest: 0.8, brightest: 1.03 };

/** Painted ground is mottled here, by the blotches of `ground.png`, which spares each pixel a read. */
const MOTTLE = { mean: 0.95, contrast: 0.17, tileMetres: 110, side: 256 };

/** How much a prop takes from the sun where its shadow is baked, or from the sky where it is not. */
const PROP_SHADE = { sun: 0.8, sky: 0.2 };

/** Baking begins when the sun has moved a little, and is done at once if it has leapt. */
const SUN_MOVE_RADIANS = { least: 0.004, leap: 0.25 };
/** Few, because the baking is too rare for its code to stay optimised. */
const TEXELS_PER_FRAME = { shadowed: 12_000, lit: 3000 };
/** Each strip goes through all the props, so baking at once takes bigger ones. */
const TEXELS_PER_STRIP_AT_ONCE = 24_000;

export class Sunlight {
  /** See `frame.wgsl`. */
  readonly heightMap: GPUTexture;
  readonly lightMap: GPUTexture;
  readonly #queue: GPUQueue;
  readonly #course: Course;
  readonly #terrain: Heightfield;
  readonly #isWhole: boolean;
  /** The height below which the sun is hidden. */
  readonly #shadow: Heightfield;
  readonly #blotches: Uint8Array | undefined;
  readonly #toSun: Vec3 = [0, -1, 0];
  #baking: Generator<void> | undefined;

  /** Unless it `isWhole`, it leaves slopes and props' shadows to the shaders. */
  constructor(device: GPUDevice, course: Course, isWhole: boolean) {
    const { heights, samples, sizeMetres } = this.#terrain = course.track.terrain;
    const usage = GPUTextureUsage.TEXTURE_BINDING | GPUTextureUsage.COPY_DST;
    const map = (label: string, format: GPUTextureFormat) =>
      device.createTexture({ label, size: [samples, samples], format, usage });
    this.heightMap = map("height map", "rg16float");
    this.lightMap = map("light map", "rgba8unorm");
    this.#queue = device.queue;
    this.#course = course;
    this.#isWhole = isWhole;
    if (isLand(course.track)) this.#blotches = redOf(readTexture("ground").data);
    this.#shadow = new Heightfield(heights.slice(), samples, sizeMetres);
  }

  /** Once a frame, before anything is drawn. */
  follow(toSun: Vec3): void {
    const moved = vec3.angle(toSun, this.#toSun);
    const hasLeapt = moved > SUN_MOVE_RADIANS.leap;
    if (hasLeapt || (!this.#baking && moved > SUN_MOVE_RADIANS.least)) {
      vec3.copy(this.#toSun, toSun);
      this.#baking = this.#bake(hasLeapt ? TEXELS_PER_STRIP_AT_ONCE : TEXELS_PER_FRAME.lit);
    }
    while (hasLeapt && this.#baking) this.bakeOn();
  }

  /** Once a frame, when all else has been submitted, so that the GPU does not wait for it. */
  bakeOn(): void {
    if (this.#baking?.next().done) this.#baking = undefined;
  }

  /** How much of the sun reaches a point, from 0 to 1. */
  shareAt(x: number, y: number, z: number): number {
    return sunShare(y, this.#shadow.heightAt(x, z));
  }

  *#bake(texelsPerStrip: number): Generator<void> {
    yield* castShadows(this.#terrain, this.#toSun, this.#shadow.heights);
    const { samples } = this.#terrain;
    const rows = Math.ceil(texelsPerStrip / samples);
    const heights = new Float16Array(2 * rows * samples);
    const light = new Uint8ClampedArray(4 * rows * samples);
    for (let top = 0; top < samples; top += rows) {
      yield;
      const bottom = Math.min(samples, top + rows);
      this.#light(heights, light, top * samples, bottom * samples);
      if (this.#blotches) this.#mottle(light, top, bottom, this.#blotches);
      this.#shadeUnderProps(light, top, bottom);
      for (const [texture, data] of [[this.heightMap, heights], [this.lightMap, light]] as const) {
        const [bytes, layout] = [new Uint8Array(data.buffer), { bytesPerRow: 4 * samples }];
        this.#queue.writeTexture({ texture, origin: [0, top] }, bytes, layout, [
          samples,
          bottom - top,
        ]);
      }
      // Sent at once, so that the next strip reuses the memory that this one travelled in.
      this.#queue.submit([]);
    }
  }

  #light(both: Float16Array, data: Uint8ClampedArray, from: number, to: number): void {
    const { heights, samples, cellMetres } = this.#terrain;
    const shadows = this.#shadow.heights, isWhole = this.#isWhole;
    const [sunX, sunY, sunZ] = this.#toSun;
    // Level ground is brought up to full sun, so that a low sun still lights the beaches.
    const exposure = 1 / (0.3 + 0.7 * sunY);
    const reach = Math.ceil(HOLLOW.reachMetres / cellMetres);
    const last = heights.length - 1;
    const near = (index: number) => heights[index < 0 ? 0 : index > last ? last : index];
    for (let at = from, texel = 0; at < to; at++, texel++) {
      const east = (near(at - 1) - near(at + 1)) / (2 * cellMetres);
      const south = (near(at - samples) - near(at + samples)) / (2 * cellMetres);
      const up = 1 / Math.sqrt(east * east + south * south + 1);
      const facing = isWhole ? (east * sunX + sunY + south * sunZ) * up * exposure : 1;
      const around = near(at - reach) + near(at + reach) + near(at - reach * samples) +
        near(at + reach * samples);
      const openness = 1 - (around / 4 - heights[at]) * HOLLOW.darkeningPerMetre;
      both[2 * texel] = heights[at];
      both[2 * texel + 1] = shadows[at];
      data[4 * texel] = 127.5 * (1 + east * up);
      data[4 * texel + 1] = 127.5 * (1 + south * up);
      data[4 * texel + 2] = 255 * Math.min(1, facing) * sunShare(heights[at], shadows[at]);
      data[4 * texel + 3] = 255 * Math.max(HOLLOW.darkest, openness / HOLLOW.brightest);
    }
  }

  #mottle(data: Uint8ClampedArray, top: number, bottom: number, blotches: Uint8Array): void {
    const { samples, cellMetres } = this.#terrain, { mean, contrast, tileMetres, side } = MOTTLE;
    const step = side * cellMetres / tileMetres;
    for (let row = top, byte = 3; row < bottom; row++) {
      const start = (row * step & side - 1) * side;
      for (let column = 0; column < samples; column++, byte += 4) {
        data[byte] *= mean + contrast * (blotches[start + (column * step & side - 1)] / 255 - 0.5);
      }
    }
  }

  #shadeUnderProps(data: Uint8ClampedArray, top: number, bottom: number): void {
    const { samples, cellMetres } = this.#terrain;
    const [sunX, sunY, sunZ] = this.#toSun;
    const [channel, share] = this.#isWhole ? [2, PROP_SHADE.sun] : [3, PROP_SHADE.sky];
    const last = samples - 1;
    for (const { kind: { shade }, position, scale } of this.#course.props) {
      if (!shade) continue;
      const thrown = this.#isWhole ? shade.height * scale / Math.max(sunY, 0.5) : 0;
      const column = (position[0] - sunX * thrown) / cellMetres + last / 2;
      const row = (position[2] - sunZ * thrown) / cellMetres + last / 2;
      const radius = shade.radius * scale / cellMetres;
      const [west, east] = [
        Math.max(0, Math.ceil(column - radius)),
        Math.min(last, column + radius),
      ];
      for (let j = Math.max(top, Math.ceil(row - radius)); j < bottom && j <= row + radius; j++) {
        for (let i = west; i <= east; i++) {
          const out = ((i - column) ** 2 + (j - row) ** 2) / radius ** 2;
          data[4 * ((j - top) * samples + i) + channel] *= 1 - share * Math.max(0, 1 - out * out);
        }
      }
    }
  }
}

function redOf(rgba: Uint8Array): Uint8Array {
  // Each word is cut down to its first byte.
  return new Uint8Array(new Uint32Array(new Uint8Array(rgba).buffer));
}

function sunShare(height: number, shadowHeight: number): number {
  return Math.max(0, Math.min(1, 1 + (height - shadowHeight) / PENUMBRA_METRES));
}

/** Sweeps away from the sun a line at a time. Each line's shadow is the last one's, sunk a step. */
function* castShadows(
  terrain: Heightfield,
  [sunX, sunY, sunZ]: Vec3,
  shadow: Float32Array,
): Generator<void> {
  const { heights, samples, cellMetres } = terrain;
  const byColumns = Math.abs(sunX) > Math.abs(sunZ);
  const [along, across] = byColumns ? [sunX, sunZ] : [sunZ, sunX];
  const [lineStride, stride] = byColumns ? [1, samples] : [samples, 1];
  const sunwards = along < 0 ? -1 : 1;
  const aside = across < 0 ? -stride : stride;
  const lean = Math.abs(across / along);
  const sink = cellMetres * sunY / Math.abs(along);

  const last = samples - 1, linesPerFrame = Math.ceil(TEXELS_PER_FRAME.shadowed / samples);

  const sweep = (step: number) => {
    const line = sunwards < 0 ? step : last - step;
    for (let index = 0; index <= last; index++) {
      const at = line * lineStride + index * stride;
      shadow[at] = heights[at];
      if (step === 0 || index === 0 || index === last) continue;
      const from = at + sunwards * lineStride;
      const cast = shadow[from] + (shadow[from + aside] - shadow[from]) * lean - sink;
      if (cast > shadow[at]) shadow[at] = cast;
    }
  };
  for (let step = 0; step <= last; step++) {
    sweep(step);
    if ((step + 1) % linesPerFrame === 0) yield;
  }
}
