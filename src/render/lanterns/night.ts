// All that a course with lanterns adds to a frame. No other course loads it.

import type { Course } from "../../course/mod.ts";
import type { Colour, Lantern, Scene, Vec3 } from "../../scene/mod.ts";
import { type FloatStream, floatStream } from "../buffers.ts";
import type { Encoder, Recording } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import { modelPipeline } from "../passes/model_pass.ts";
import litSource from "../shaders/lanternlit.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import {
  INSTANCE_FLOATS,
  type Models,
  pushInstance,
  type Shape,
  shapeOf,
} from "../world/models.ts";
import { starOf } from "../world/star.ts";
import { BeamPass } from "./beam_pass.ts";
import { Cutaway } from "./cutaway.ts";
import { WispPass } from "./wisp_pass.ts";

const MOST_FADED = 128;

const OPAQUE_ENTRY = `@fragment fn fragment(in: Varyings) -> @location(0) Opaque {
  return opaque(shaded(in), metresAhead(in.clip));
}`;
const FADED_ENTRY = `@fragment fn fragment(in: Varyings) -> @location(0) vec4f {
  return vec4f(shaded(in), 1.0) * in.finish.w;
}`;

interface Outlook {
  lanterns: Lantern[];
  /** The props that are not whole, and the shapes of those that still show. */
  leftOut: Set<Vec3>;
  faded: Shape[];
  instances: FloatStream;
}

export class Night {
  /** How opaque models are lit. */
  readonly look = { label: "lanternlit", source: litSource + OPAQUE_ENTRY };
  readonly #device: GPUDevice;
  readonly #models: Models;
  readonly #stone: Colour;
  readonly #beams: BeamPass;
  readonly #wisps: WispPass;
  readonly #cutaway: Cutaway;
  readonly #fading: Pipeline;
  /** For each view. */
  readonly #outlooks: Outlook[] = [];
  #undrawnSeconds = 0;

  constructor(stage: Stage, models: Models, course: Course) {
    this.#device = stage.device;
    this.#models = models;
    this.#stone = course.look.rock;
    this.#beams = new BeamPass(stage, models, course, course.track.sight!);
    this.#wisps = new WispPass(stage);
    this.#cutaway = new Cutaway(course.props, models);
    const source = litSource + FADED_ENTRY;
    this.#fading = modelPipeline(stage, { label: "faded", source, kind: "glazing" });
  }

  advance(seconds: number): void {
    this.#undrawnSeconds += seconds;
  }

  /** Once a frame, after the panes are aimed and before any is drawn. */
  prepare(frame: Recording, panes: Pane[], scenes: Scene[]): void {
    panes.forEach((pane, slot) => {
      const outlook = this.#outlooks[slot] ??= {
        lanterns: [],
        leftOut: new Set(),
        faded: [],
        instances: floatStream(this.#device, "faded", MOST_FADED * INSTANCE_FLOATS),
      };
      outlook.lanterns = this.#beams.paint(frame, pane, scenes[slot]);
      this.#fade(outlook, pane, scenes[slot]);
    });
    this.#undrawnSeconds = 0;
  }

  /** The props that `drawVeils` draws for a view, if anything does. */
  leftOutOf(slot: number): ReadonlySet<Vec3> {
    return this.#outlooks[slot].leftOut;
  }

  drawVeils(pass: Encoder, pane: Pane, scene: Scene): void {
    const { lanterns, faded, instances } = this.#outlooks[pane.slot];
    this.#wisps.draw(pass, pane, scene, lanterns);
    if (faded.length === 0) return;
    pass.setPipeline(this.#fading);
    this.#models.bind(pass, instances);
    faded.forEach(({ indexCount, firstIndex, baseVertex }, instance) =>
      pass.drawIndexed(indexCount, 1, firstIndex, baseVertex, instance)
    );
  }

  #fade({ leftOut, faded, instances }: Outlook, { slot, view }: Pane, { racers }: Scene): void {
    const feet = starOf(view, racers)?.body.position;
    leftOut.clear();
    faded.length = instances.length = 0;
    this.#cutaway.follow(slot, view.eye, feet, this.#undrawnSeconds, (piece, opacity) => {
      leftOut.add(piece.position);
      if (opacity === 0 || faded.length === MOST_FADED) return;
      faded.push(shapeOf(piece));
      pushInstance(instances, piece, this.#stone, 1, 0, opacity, 1);
    });
    instances.upload();
  }
}
