// Turns a view's HDR picture into what is shown: bloom, the tone curve, and then one filter that
// both smooths edges and blurs motion.

import type { Recording } from "../encoder.ts";
import bloomSource from "../shaders/bloom.wgsl" with { type: "text" };
import developSource from "../shaders/develop.wgsl" with { type: "text" };
import finishSource from "../shaders/finish.wgsl" with { type: "text" };
import motionSource from "../shaders/motion.wgsl" with { type: "text" };
import type { Stage } from "../stage.ts";
import type { Size, Target } from "../surface.ts";
import type { Belongings } from "../belongings.ts";
import { NAVY } from "../paths/path.ts";
import { type Exposure, Filter } from "./filter.ts";
import { MOST_MOVERS, MOTION_BYTES } from "./motion.ts";

/** Eight-bit textures are by far the quickest to read in software. */
const FORMAT = "rgba8unorm";

/** Bloom's first level, and the map of motion, are this many times smaller than the picture. */
const COARSENESS = 4;

type Step = [filter: Filter, target: Target, exposure: Exposure];

/** What the darkroom keeps for one view. */
export interface Print {
  /** Takes what `motionOf` gives. */
  motion: GPUBuffer;
  steps: Step[];
  finish: GPUBindGroup;
}

export class Darkroom {
  readonly #levels: number;
  readonly #sampler: GPUSampler;
  readonly #filters: Record<
    "glare" | "shrink" | "spread" | "motion" | "develop" | "finish",
    Filter
  >;

  constructor({ device, tier: { hdr, samples }, targetFormat }: Stage) {
    const constants = { TAPS: hdr!.blurTaps, SMOOTHS_EDGES: samples === 1, MOST_MOVERS };
    const filter = (label: string, source: string, format: GPUTextureFormat = FORMAT) =>
      new Filter(device, { label, source, format, constants });
    this.#levels = hdr!.bloomLevels;
    this.#sampler = device.createSampler({ minFilter: "linear", magFilter: "linear" });
    this.#filters = {
      glare: filter("glare", bloomSource),
      shrink: filter("shrink", bloomSource),
      spread: filter("spread", bloomSource),
      motion: filter("motion", motionSource),
      develop: filter("develop", developSource),
      finish: filter("finish", finishSource, targetFormat),
    };
  }

  print(picture: GPUTextureView, size: Size, own: Belongings): Print {
    const { glare, shrink, spread, motion, develop, finish } = this.#filters;
    const steps: Step[] = [];
    const step = (filter: Filter, coarseness: number, ...inputs: GPUBindingResource[]) => {
      const [width, height] = [size.width, size.height].map((side) => Math.ceil(side / coarseness));
      const target = own.target("darkroom", { width, height }, FORMAT, GPUTextureUsage.COPY_DST);
      const bindings = filter.bind(this.#sampler, ...inputs);
      steps.push([filter, target, { area: { x: 0, y: 0, width, height }, bindings }]);
      return target.view;
    };
    const bloomFrom = (level: number, finer: GPUTextureView): GPUTextureView => {
      const coarseness = COARSENESS * 2 ** level;
      const own = step(level === 0 ? glare : shrink, coarseness, finer);
      if (level === this.#levels - 1) return own;
      return step(spread, coarseness, bloomFrom(level + 1, own), own);
    };
    const buffer = own.uniforms("motion", MOTION_BYTES);
    const developed = step(develop, 1, bloomFrom(0, picture), picture);
    const velocities = step(motion, COARSENESS, picture, { buffer });
    return { motion: buffer, steps, finish: finish.bind(this.#sampler, developed, velocities) };
  }

  develop(frame: Recording, { steps }: Print): void {
    for (const [filter, target, exposure] of steps) filter.fill(frame, target, [exposure]);
  }

  /** Each exposure has a print's `finish`. */
  finish(frame: Recording, target: Target, exposures: Exposure[]): void {
    this.#filters.finish.fill(frame, target, exposures, NAVY);
  }
}
