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

export class SkyPass {
  readonly #patterns: Patterns;
  readonly #fair: Pipeline;
  readonly #clouded: Pipeline;
  readonly #bowed: Pipeline;
  readonly #night: Pipeline;
  readonly #lightning: Pipeline;
  readonly #dome: GridMesh;
  readonly #bolt: GridMesh;

  constructor(stage: Stage, patterns: Patterns) {
    const vertices: GPUVertexFormat[] = ["float32x2"];
    this.#patterns = patterns;
    const sky = (label: string, { IS_FAIR = false, IS_NIGHT = false, HAS_RAINBOW = false }) =>
      stage.pipeline({
        label,
        source,
        vertices,
        kind: "backdrop",
        constants: { IS_FAIR, IS_NIGHT, HAS_RAINBOW },
        isForFoulWeather: !IS_FAIR,
        bindings: patterns.layout,
      });
    this.#fair = sky("fair sky", { IS_FAIR: true });
    this.#clouded = sky("clouded sky", {});
    this.#bowed = sky("rainbow sky", { HAS_RAINBOW: true });
    this.#night = sky("night sky", { IS_NIGHT: true });
    this.#lightning = stage.pipeline({
      label: "lightning",
      source: lightningSource,
      vertices,
      kind: "veil",
      isForFoulWeather: true,
    });
    const skirt = stage.tier.hdr ? SKIRT_DEGREES.mirrored : SKIRT_DEGREES.direct;
    const rings = [-skirt, ...RING_DEGREES].map((up) => up / 360);
    this.#dome = new GridMesh(stage.device, "sky", steps(SEGMENTS), rings);
    this.#bolt = new GridMesh(stage.device, "lightning", [-1, 1], steps(BOLT.joints));
  }

  draw(pass: Encoder, { cover, twilight, rainbow, stars }: Air): void {
    const byDay = rainbow > 0 ? this.#bowed : cover + twilight > 0 ? this.#clouded : this.#fair;
    pass.setPipeline(stars > 0 ? this.#night : byDay);
    pass.setBindGroup(1, this.#patterns.bindings);
    this.#dome.draw(pass);
  }

  drawLightning(pass: Encoder, { lightning }: Air): void {
    if (lightning === 0) return;
    pass.setPipeline(this.#lightning);
    this.#bolt.draw(pass, BOLT.channels);
  }
}

/** From 0 to 1, both included. */
function steps(count: number): number[] {
  return Array.from({ length: count + 1 }, (_, step) => step / count);
}
