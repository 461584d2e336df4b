// Every model in a scene: racers, things and scenery, gathered for an eye or for a light.

import type { Racer, Scene, Vec3 } from "../../scene/mod.ts";
import type { Sight } from "../pane.ts";
import type { Tier } from "../tiers.ts";
import type { Batches } from "./batches.ts";
import type { Glassy } from "./foliage.ts";
import type { Gaze, Lens, Models } from "./models.ts";
import type { Scenery } from "./scenery.ts";
import { starOf } from "./star.ts";

/** How a racer that cannot be hit pulses. It is too slow and too faint to count as flashing. */
const SHIMMER = { perSecond: 2.5, whiteness: 0.6 };

/** The boat that a view follows is looked at all the time, so it keeps its detail in a small view. */
const STAR_DETAIL = 3;

/** Numbers, motors and the like cost a call each, and do not show in a shadow or a reflection. */
const SMALLEST_PART_METRES = 0.75;

/** A shadow needs less detail than the model that throws it. */
const SHADOW_DETAIL = 0.35;

export class Cast {
  readonly #scenery: Scenery;
  /** For shadows and reflections. */
  readonly #thrift: Pick<Gaze, "smallestPartMetres" | "mostCalls">;

  constructor(readonly models: Models, readonly batches: Batches, scenery: Scenery, { hdr }: Tier) {
    this.#thrift = { smallestPartMetres: SMALLEST_PART_METRES, mostCalls: hdr?.callsPerPass };
    this.#scenery = scenery;
  }

  /** Gives the trees that are to be seen through instead. */
  gather(
    sight: Omit<Sight, "slot">,
    scene: Scene,
    isMirrored = false,
    diverts?: Gaze["diverts"],
  ): Glassy[] {
    const { view, detail } = sight;
    const outlook = isMirrored ? view : this.#scenery.outlookOf(view);
    const gaze = { view: outlook, detail, diverts, ...isMirrored && this.#thrift };
    const star = isMirrored ? undefined : starOf(view, scene.racers);
    this.#gatherBodies(gaze, scene, star);
    // The mirror's eye is under the land, so the land is asked what it hides from the true one.
    const eye: Vec3 = [view.eye[0], Math.abs(view.eye[1]), view.eye[2]];
    return this.#scenery.show(this.batches, gaze, eye, star?.body.position);
  }

  /** Those that a light `holds`, with a `share` of the usual detail and calls. */
  gatherCasters(
    { view, detail }: Gaze,
    holds: Lens["seesSphere"],
    share: number,
    scene: Scene,
  ): void {
    const { smallestPartMetres, mostCalls } = this.#thrift;
    const gaze: Gaze = {
      view: {
        seesSphere: holds,
        magnification: view.magnification,
        metresTo: (x, y, z) => view.metresTo(x, y, z),
      },
      detail: detail * share * SHADOW_DETAIL,
      smallestPartMetres,
      mostCalls: mostCalls && Math.ceil(mostCalls * share),
    };
    this.#gatherBodies(gaze, scene);
    this.#scenery.show(this.batches, gaze);
  }

  #gatherBodies(gaze: Gaze, { racers, things, seconds }: Scene, star?: Racer): void {
    const { batches } = this;
    const shimmer = SHIMMER.whiteness * Math.sin(Math.PI * SHIMMER.perSecond * seconds) ** 2;
    const closely = { ...gaze, detail: Math.min(1, STAR_DETAIL * gaze.detail) };
    batches.begin(gaze);
    for (const racer of racers) {
      const { body, colour, motion } = racer;
      batches.addBody(
        body,
        1,
        colour,
        motion.immune ? shimmer : 0,
        racer === star ? closely : gaze,
      );
    }
    for (const { body, scale, paint, opacity } of things) {
      if (opacity >= 1) batches.addBody(body, scale, paint);
    }
  }
}
