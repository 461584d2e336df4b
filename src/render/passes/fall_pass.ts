// Rain, its splashes and snow, in a volume round each eye. Every drop's place follows from its number
// and from how far the air has drifted.

import { vec3 } from "gl-matrix";
import type { Vec3, Weather } from "../../scene/mod.ts";
import { type FloatStream, StreamBuffer } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import commonSource from "../shaders/particle_common.wgsl" with { type: "text" };
import source from "../shaders/particle_fall.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";

interface Fall {
  /** The part of the weather that says how much is falling. */
  amount: "rain" | "snow";
  /** Of the tier's drops. */
  share: number;
  most: number;
  metresPerSecond: number;
  windShare: number;
  /** How much of the eye's motion it shows. With all of it, a racer would see it fall level. */
  eyeShare: number;
  isFrill?: boolean;
}

const RAIN: Fall = {
  amount: "rain",
  share: 1,
  most: Infinity,
  metresPerSecond: 17,
  windShare: 0.6,
  eyeShare: 0.35,
};

/** In the order that they are drawn, and that the shader numbers them. */
const FALLS: Record<string, Fall> = {
  splashes: { ...RAIN, share: 0.12, most: 2500, isFrill: true },
  rain: RAIN,
  snow: {
    ...RAIN,
    amount: "snow",
    most: 20_000,
    metresPerSecond: 2,
    windShare: 0.7,
    eyeShare: 0.45,
  },
};

/** Every drop is back where it began after drifting this far along any axis. */
const DRIFT_WRAP_METRES = 1024;

/** Where there are lanterns every drop is in view, and their beams have more of their own. */
const LANTERNLIT_SHARE = 0.5;

const DROPS_PER_INSTANCE = 64;

/** See `Falling` in `particle_fall.wgsl`. */
const FALLING_FLOATS = 12;

interface Layer {
  fall: Fall;
  drift: Vec3;
  velocity: Vec3;
  /** A tier without frills lacks it for those. */
  gpu?: {
    pipeline: Pipeline;
    layout: GPUBindGroupLayout;
    uniforms: FloatStream;
    bindings: GPUBindGroup[];
  };
  /** For each view: how many there can be, and how many there are. */
  most: number;
  count: number;
}

export class FallPass {
  readonly #stage: Stage;
  readonly #layers = Object.values(FALLS).map((fall): Layer => (
    { fall, drift: [0, 0, 0], velocity: [0, -fall.metresPerSecond, 0], most: 0, count: 0 }
  ));

  constructor(stage: Stage) {
    this.#stage = stage;
    this.#layers.forEach((layer, kind) => {
      if (!layer.fall.isFrill || stage.tier.hasFrills) layer.gpu = this.#make(kind);
    });
  }

  advance({ windX, windZ }: Weather, seconds: number): void {
    for (const { fall: { windShare, metresPerSecond }, drift, velocity } of this.#layers) {
      vec3.set(velocity, windX * windShare, -metresPerSecond, windZ * windShare);
      for (let axis = 0; axis < 3; axis++) {
        drift[axis] = (drift[axis] + velocity[axis] * seconds) % DRIFT_WRAP_METRES;
      }
    }
  }

  prepare(weather: Weather, views: number): void {
    this.#layers.forEach((layer) => {
      const { amount, share, most } = layer.fall;
      layer.most = Math.min(most, share * this.#stage.tier.drops) / Math.sqrt(views);
      layer.count = layer.most * weather[amount] *
        (this.#stage.shared.hasLanterns ? LANTERNLIT_SHARE : 1);
    });
  }

  draw(pass: Encoder, { slot, view, size }: Pane, eyeVelocity: Vec3): void {
    for (const { fall, gpu, drift, velocity, most, count } of this.#layers) {
      if (!gpu) continue;
      const { pipeline, layout, uniforms, bindings } = gpu;
      uniforms.length = 0;
      drift.forEach((metres, axis) => uniforms.push(metres - view.eye[axis] * fall.eyeShare));
      uniforms.push(count);
      velocity.forEach((speed, axis) => uniforms.push(speed - eyeVelocity[axis] * fall.eyeShare));
      uniforms.push(most);
      uniforms.push(1 / (view.magnification * size.height));
      uniforms.upload(slot);
      bindings[slot] ??= this.#stage.device.createBindGroup({
        label: "fall",
        layout,
        entries: [{ binding: 0, resource: { buffer: uniforms.buffer } }],
      });
      if (count === 0) continue;
      pass.setPipeline(pipeline);
      pass.setBindGroup(1, bindings[slot]);
      pass.drawInstances(3 * DROPS_PER_INSTANCE, Math.ceil(count / DROPS_PER_INSTANCE));
    }
  }

  #make(kind: number): Layer["gpu"] {
    const { device, tier } = this.#stage, { UNIFORM } = GPUBufferUsage;
    const layout = device.createBindGroupLayout({
      label: "fall",
      entries: [{ binding: 0, visibility: GPUShaderStage.VERTEX, buffer: {} }],
    });
    const pipeline = this.#stage.pipeline({
      label: Object.keys(FALLS)[kind],
      source: commonSource + source,
      kind: "veil",
      isUsedIn: (air) => air[Object.values(FALLS)[kind].amount] > 0,
      bindings: layout,
      constants: { KIND: kind, DROPS_PER_INSTANCE, IS_LAMPLIT: tier.lamplit.falling },
    });
    const uniforms = new StreamBuffer(device, "fall", UNIFORM, new Float32Array(FALLING_FLOATS));
    return { pipeline, layout, uniforms, bindings: [] };
  }
}
