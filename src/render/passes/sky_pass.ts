import type { Air } from "../atmosphere.ts";
import { GridMesh } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import lightningSource from "../shaders/lightning.wgsl" with { type: "text" };
import source from "../shaders/sky.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import type { Patterns } from "./patterns.ts";

const SEGMENTS = 40;

/** Closest near the horizon, where the colour changes fastest. */
const RING_DEGREES = [0, 1.5, 4, 7, 12, 18, 25, 33, 42, 52, 64, 77, 90];

/** How far the dome reaches below the horizon. A wave can bend the mirror's view down there. */
const SKIRT_DEGREES = { direct: 3, mirrored: 9 };

const BOLT = { joints: 27, channels: 6 };

/** Each has a pipeline of its own, with these constants set. */
const SKIES = {
  fair: { IS_FAIR: true },
  clouded: {},
  rainbow: { HAS_RAINBOW: true },
  night: { IS_NIGHT: true },
};

export class SkyPass {
  readonly #patterns: Patterns;
  readonly #skies = new Map<string, Pipeline>();
  readonly #lightning: Pipeline;
  readonly #dome: GridMesh;
  readonly #bolt: GridMesh;

  constructor(stage: Stage, patterns: Patterns) {
    const vertices: GPUVertexFormat[] = ["float32x2"];
    this.#patterns = patterns;
    for (const [name, constants] of Object.entries(SKIES)) {
      const pipeline = stage.pipeline({
        label: `${name} sky`,
        source,
        vertices,
        kind: "backdrop",
        carriesUniforms: true,
        constants: { IS_FAIR: false, IS_NIGHT: false, HAS_RAINBOW: false, ...constants },
        isUsedIn: (air) => skyOf(air) === name,
        bindings: patterns.layout,
      });
      this.#skies.set(name, pipeline);
    }
    this.#lightning = stage.pipeline({
      label: "lightning",
      source: lightningSource,
      vertices,
      kind: "veil",
      isUsedIn: ({ storm }) => storm > 0,
    });
    const skirt = stage.tier.hdr ? SKIRT_DEGREES.mirrored : SKIRT_DEGREES.direct;
    const rings = [-skirt, ...RING_DEGREES].map((up) => up / 360);
    this.#dome = new GridMesh(stage.device, "sky", steps(SEGMENTS), rings);
    this.#bolt = new GridMesh(stage.device, "lightning", [-1, 1], steps(BOLT.joints));
  }

  draw(pass: Encoder, air: Air): void {
    pass.setPipeline(this.#skies.get(skyOf(air))!);
    pass.setBindGroup(1, this.#patterns.bindings);
    this.#dome.draw(pass);
  }

  drawLightning(pass: Encoder, { lightning }: Air): void {
    if (lightning === 0) return;
    pass.setPipeline(this.#lightning);
    this.#bolt.draw(pass, BOLT.channels);
  }
}

function skyOf({ cover, twilight, rainbow, stars }: Air): keyof typeof SKIES {
  if (stars > 0) return "night";
  return rainbow > 0 ? "rainbow" : cover + twilight > 0 ? "clouded" : "fair";
}

/** From 0 to 1, both included. */
function steps(count: number): number[] {
  return Array.from({ length: count + 1 }, (_, step) => step / count);
}
