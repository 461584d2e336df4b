// Follows someone on foot from above. It looks north and never turns, so up on the stick is always
// up the picture.

import { vec3 } from "gl-matrix";
import type { Camera } from "../../render/mod.ts";
import type { Scene, Vec3 } from "../../scene/mod.ts";

/** How much a wide picture takes in from bottom to top, where the thief is. */
export const SPANS_METRES = { Low: 13, Middle: 19, High: 25, Survey: 30 };

const DOWN_RADIANS = 54 * Math.PI / 180;
/** A long lens keeps walls upright, and things the same size all over the picture. */
const FIELD_OF_VIEW_RADIANS = 30 * Math.PI / 180;

/** Danger comes from any side, so a narrow view draws back until it is this many spans wide. */
const LEAST_WIDTH_SPANS = 1.2;

/** Perspective shows more to the north than to the south, and this evens it up. */
const SOUTHWARD_SPANS = 0.035;

/** It looks to where the thief will be this soon, but no further than this share of the span. */
const LEAD = { seconds: 0.6, mostSpans: 0.14 };

const RESPONSE_PER_SECOND = { place: 7, lead: 1.6, span: 6 };

export class OverheadCamera {
  readonly #place: Vec3 = [0, 0, 0];
  readonly #lead: Vec3 = [0, 0, 0];
  #span = 0;
  #seat = -1;
  #teleports = 0;

  /** `seconds` have passed since the last call. For comfort, it does without its lead. */
  follow(
    scene: Scene,
    seat: number,
    seconds: number,
    aspect: number,
    spanMetres: number,
    isComfortable: boolean,
  ): Camera {
    const { body, motion: { velocity, teleports } } = scene.racers[seat];
    const isCut = seat !== this.#seat || teleports !== this.#teleports;
    const share = (perSecond: number) => isCut ? 1 : 1 - Math.exp(-perSecond * seconds);
    this.#seat = seat;
    this.#teleports = teleports;

    const aheadSeconds = isComfortable || isCut
      ? 0
      : Math.min(LEAD.seconds, LEAD.mostSpans * spanMetres / vec3.length(velocity));
    const lead = vec3.scale([0, 0, 0], velocity, aheadSeconds);
    vec3.lerp(this.#lead, this.#lead, lead, share(RESPONSE_PER_SECOND.lead));
    vec3.lerp(this.#place, this.#place, body.position, share(RESPONSE_PER_SECOND.place));
    this.#span += (spanMetres - this.#span) * share(RESPONSE_PER_SECOND.span);

    const span = this.#span * Math.max(1, LEAST_WIDTH_SPANS / aspect);
    const metres = span / (2 * Math.tan(FIELD_OF_VIEW_RADIANS / 2));
    const target = vec3.add([0, 0, 0], this.#place, this.#lead) as Vec3;
    target[2] += SOUTHWARD_SPANS * span;
    const back = [0, Math.sin(DOWN_RADIANS), Math.cos(DOWN_RADIANS)];
    const eye = vec3.scaleAndAdd([0, 0, 0], target, back, metres) as Vec3;
    return { eye, target, up: [0, 1, 0], fieldOfViewRadians: FIELD_OF_VIEW_RADIANS, seat };
  }
}
