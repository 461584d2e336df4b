// What hangs in the air round lanterns: their halos, the rain in their beams, and smoke.

import type { Lantern, Scene } from "../../scene/mod.ts";
import { type FloatStream, floatStream } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import commonSource from "../shaders/particle_common.wgsl" with { type: "text" };
import source from "../shaders/wisp.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import { floatsOf } from "./beam_map.ts";

const MOST_SOURCES = 128;
const SOURCE_FLOATS = 8;

/** A lantern's first quad is its halo, and the rest are drops. */
const DROPS = { plain: 90, fine: 170 };
const PUFFS = 15;

/** Tells a cloud from a lantern, in place of the cosine of half a cone. */
const NO_CONE = -2;

export class WispPass {
  readonly #pipeline: Pipeline;
  readonly #sources: FloatStream;
  readonly #drops: number;

  constructor(stage: Stage) {
    this.#pipeline = stage.pipeline({
      label: "wisps",
      source: commonSource + source,
      instances: ["float32x4", "float32x4"],
      kind: "veil",
      constants: { PUFFS, NO_CONE, IS_LAMPLIT: false },
    });
    this.#sources = floatStream(stage.device, "wisps", MOST_SOURCES * SOURCE_FLOATS);
    this.#drops = stage.tier.hasFrills ? DROPS.fine : DROPS.plain;
  }

  draw(pass: Encoder, { slot }: Pane, { clouds = [], weather }: Scene, lanterns: Lantern[]): void {
    const sources = this.#sources;
    sources.length = 0;
    for (const lantern of lanterns) this.#add(floatsOf(lantern));
    const lit = sources.length / SOURCE_FLOATS;
    for (const { position, metres } of clouds) this.#add([...position, metres, 0, 0, NO_CONE, 0]);
    sources.upload(slot);
    if (sources.length === 0) return;
    pass.setPipeline(this.#pipeline);
    pass.setVertexStream(0, sources);
    pass.drawInstances(6 * (1 + Math.round(this.#drops * weather.rain)), lit);
    if (clouds.length > 0) pass.drawInstances(6 * PUFFS, sources.length / SOURCE_FLOATS - lit, lit);
  }

  #add(floats: number[]): void {
    if (!this.#sources.hasRoomFor(SOURCE_FLOATS)) return;
    for (const value of floats) this.#sources.push(value);
  }
}
