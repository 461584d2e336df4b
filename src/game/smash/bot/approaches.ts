// The streets from which each stand can be run at, and how long a run a car needs.

import type { Track } from "../../track/track.ts";
import { metresBetween } from "../block.ts";
import type { Stand } from "../market.ts";
import type { Street, Streets } from "../streets.ts";
import { roomShare } from "./rays.ts";

/** A run at a stand leaves the road no further off than this, and no more sharply. */
const LEAVING = { mostMetres: 45, leastCosine: 0.85, stepMetres: 3 };

/** Flat out on asphalt, the cube of a car's speed grows by about this much in each metre. */
const SPEED_CUBED_PER_METRE = 420;

export interface Approach {
  readonly street: Street;
  /** Where the way to the stand first lies open, and how far along the street that is. */
  readonly position: Float64Array;
  readonly alongMetres: number;
}

/** Never none: failing all else, the nearest road will do. */
export function approachesTo(stand: Stand, streets: Streets, track: Track): Approach[] {
  const at = (street: Street, alongMetres: number): Approach => {
    const x = street.xAt(alongMetres), z = street.zAt(alongMetres);
    return { street, alongMetres, position: Float64Array.of(x, track.terrain.heightAt(x, z), z) };
  };
  const isOpen = ({ street, position }: Approach) => {
    const metres = metresBetween(position, stand.position);
    const ahead = (stand.position[0] - position[0]) * street.aheadX +
      (stand.position[2] - position[2]) * street.aheadZ;
    return metres <= LEAVING.mostMetres && ahead >= metres * LEAVING.leastCosine &&
      roomShare(track, position, stand.position) === 1;
  };
  const open = streets.all.flatMap((street) => {
    if (street.metresFrom(stand.position) > LEAVING.mostMetres / 3) return [];
    for (let metres = 0; metres < street.metres; metres += LEAVING.stepMetres) {
      const approach = at(street, metres);
      if (isOpen(approach)) return approach;
    }
    return [];
  });
  const nearest = streets.nearest(stand.position);
  return open.length > 0
    ? open
    : [nearest, nearest.back].map((street) => at(street, street.metresAlong(stand.position)));
}

/** To get from one speed up to another. */
export function runUpMetres(from: number, to: number): number {
  return (to * to * to - from * from * from) / SPEED_CUBED_PER_METRE;
}
