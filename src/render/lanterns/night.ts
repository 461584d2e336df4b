// All that a course with lanterns adds to a frame. No other course loads it.

import type { Course } from "../../course/mod.ts";
import type { Lantern, Scene, Vec3 } from "../../scene/mod.ts";
import { type FloatStream, floatStream } from "../buffers.ts";
import type { Encoder, Recording } from "../encoder.ts";
import type { Pane } from "../pane.ts";
import { type Look, modelPipeline } from "../passes/model_pass.ts";
import litSource from "../shaders/lanternlit.wgsl" with { type: "text" };
import clearSource from "../shaders/lanternlit_clear.wgsl" with { type: "text" };
import opaqueSource from "../shaders/lanternlit_opaque.wgsl" with { type: "text" };
import type { Stage } from "../stage.ts";
import {
  type Gaze,
  INSTANCE_FLOATS,
  type Models,
  pushInstance,
  type Shape,
  shapeOf,
} from "../world/models.ts";
import { starOf } from "../world/star.ts";
import { hasBareLand } from "./bare_land.ts";
import { Basin } from "./basin.ts";
import { BeamPass } from "./beam_pass.ts";
import { Cutaway } from "./cutaway.ts";
import { WispPass } from "./wisp_pass.ts";

const MOST_FADED = 128;

/** What one view has to itself. */
interface Outlook {
  lanterns: Lantern[];
  opacities: Map<Vec3, number>;
}

export class Night {
  readonly look: Look;
  readonly showsLand: boolean;
  readonly basin: Basin;
  readonly #models: Models;
  readonly #beams: BeamPass;
  readonly #wisps: WispPass;
  readonly #cutaway: Cutaway;
  readonly #outlooks: Outlook[] = [];
  /** The half-faded props of the view that is being drawn. */
  readonly #faded: { instances: FloatStream; shapes: Shape[] };
  #undrawnSeconds = Infinity;

  constructor(stage: Stage, models: Models, course: Course) {
    this.look = {
      label: "lanternlit",
      source: litSource + opaqueSource,
      glass: modelPipeline(stage, {
        label: "faded",
        source: litSource + clearSource,
        kind: "glazing",
      }),
    };
    this.showsLand = hasBareLand(course, models);
    this.basin = new Basin(stage, course);
    this.#models = models;
    this.#beams = new BeamPass(stage, models, course, course.track.sight!);
    this.#wisps = new WispPass(stage);
    this.#cutaway = new Cutaway(course.props, models);
    this.#faded = {
      instances: floatStream(stage.device, "faded", MOST_FADED * INSTANCE_FLOATS),
      shapes: [],
    };
  }

  advance(seconds: number): void {
    this.#undrawnSeconds += seconds;
  }

  /** Once a frame, after the panes are aimed and before any is drawn. */
  prepare(frame: Recording, panes: Pane[], scenes: Scene[]): void {
    panes.forEach((pane, slot) => {
      const outlook = this.#outlooks[slot] ??= { lanterns: [], opacities: new Map() };
      const feet = starOf(pane.view, scenes[slot].racers)?.body.position;
      outlook.lanterns = this.#beams.paint(frame, pane, scenes[slot]);
      this.#cutaway.follow(outlook.opacities, pane.view.eye, feet, this.#undrawnSeconds);
    });
    this.#undrawnSeconds = 0;
  }

  /** Takes a view's faded props as they are gathered, for `drawVeils`. */
  diverter(slot: number): Gaze["diverts"] {
    const { opacities } = this.#outlooks[slot], { instances, shapes } = this.#faded;
    shapes.length = instances.length = 0;
    return (piece, paint) => {
      const opacity = opacities.get(piece.position);
      if (opacity && shapes.length < MOST_FADED) {
        shapes.push(shapeOf(piece));
        pushInstance(instances, piece, paint, 1, 0, opacity, 1);
      }
      return opacity !== undefined;
    };
  }

  drawVeils(pass: Encoder, pane: Pane, scene: Scene): void {
    const { instances, shapes } = this.#faded;
    this.#wisps.draw(pass, pane, scene, this.#outlooks[pane.slot].lanterns);
    instances.upload(pane.slot);
    this.#models.drawEach(pass, this.look.glass, instances, shapes);
  }
}
