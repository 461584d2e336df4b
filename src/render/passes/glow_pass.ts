// Draws the glow round each lamp, and the beam of each that has one.

import { type FloatStream, floatStream } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import { isDaylit, type Lamp } from "../light/lamp.ts";
import type { Sight } from "../pane.ts";
import source from "../shaders/glow.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";

const MOST_GLOWS = 1024;
const GLOW_FLOATS = 12;
const FURTHEST_METRES = 900;

/** The beam in the air is no wider than this, however wide the light that it stands for. */
const WIDEST_BEAM = 0.2;

/** A faint beam shows for only this many of its lamp's reaches for each unit of its strength. */
const BEAM_LENGTH = 3;

export class GlowPass {
  readonly #pipeline: Pipeline;
  readonly #glows: FloatStream;
  readonly #faintestBeam: number;

  constructor(stage: Stage, isNeededByDay: boolean) {
    this.#pipeline = stage.pipeline({
      label: "glows",
      source,
      instances: ["float32x4", "float32x4", "float32x4"],
      kind: "veil",
      constants: { GLOW_SIZE: stage.tier.glowSize },
      isUsedIn: isNeededByDay ? undefined : (air) => !isDaylit(air),
    });
    this.#faintestBeam = stage.tier.faintestBeam;
    this.#glows = floatStream(stage.device, "glows", MOST_GLOWS * GLOW_FLOATS);
  }

  draw(pass: Encoder, { view, slot }: Sight, lamps: readonly Lamp[]): void {
    const glows = this.#glows;
    glows.length = 0;
    for (const lamp of lamps) {
      const { position, glowMetres, beam, cone, metres } = lamp;
      if (glowMetres === 0 || view.metresTo(...position) > FURTHEST_METRES) continue;
      if (view.seesSphere(...position, glowMetres)) this.#add(lamp, glowMetres, 1, 0);
      const length = metres * Math.min(1, beam * BEAM_LENGTH);
      if (!cone || beam < this.#faintestBeam || !view.seesSphere(...position, length)) continue;
      this.#add(lamp, length, beam, Math.min(WIDEST_BEAM, Math.tan(cone.halfRadians)));
    }
    glows.upload(slot);
    if (glows.length === 0) return;
    pass.setPipeline(this.#pipeline);
    pass.setVertexStream(0, glows);
    pass.drawInstances(6, glows.length / GLOW_FLOATS);
  }

  #add({ position, colour, strength, cone }: Lamp, metres: number, share: number, spread: number) {
    const glows = this.#glows;
    if (!glows.hasRoomFor(GLOW_FLOATS)) return;
    const direction = cone?.direction ?? [0, 0, 0];
    glows.values.set(
      [...position, metres, ...colour, strength * share, ...direction, spread],
      glows.length,
    );
    glows.length += GLOW_FLOATS;
  }
}
