// What a course sounds like from one place, found by looking at the ground all round.

import type { Point, Vec3 } from "../../scene/mod.ts";
import { ramp } from "../curves.ts";
import { type AirName, AIRS, type Floor } from "../repertoire/mod.ts";

/** What there is to hear of a course. */
export interface Surroundings {
  air: AirName;
  /** In metres, with the sea below 0. */
  heightAt(x: number, z: number): number;
  floorAt(position: Vec3): Floor;
  /** Whether something solid is overhead, such as a bridge or a ceiling. */
  isCovered(x: number, y: number, z: number): boolean;
  /** Arches and the like, which ring by up to `echo` for a listener within their radius. */
  roofs: { position: Vec3; radiusMetres: number; echo: number }[];
  /** Where gulls wheel, or small birds perch. */
  flocks: Vec3[];
}

const BEARINGS = Array.from(
  { length: 8 },
  (_, index): Point => [Math.cos(index * Math.PI / 4), Math.sin(index * Math.PI / 4)],
);
const PROBE_METRES = [12, 24, 40, 64];

/** The skyline's mean slope, from where it starts to ring to where it rings most. */
const CLIFFS = { faintSlope: 0.09, fullSlope: 0.36, echo: 0.8 };

/** A roof rings fully within this share of its radius. */
const ROOF_CORE = 0.5;

/** Cover is looked for this far round the ear, so that it comes on by degrees. */
const COVER_METRES = 1.2;

/** The far side of the shore starts at the first of these heights, and is all there at the second. */
const SHORE = { fromSea: [-1, 0.5], fromLand: [0, -1], loudMetres: 16 };

export class Survey {
  /** 0..1 */
  echo = 0;
  /** How much of the sky is shut out, 0..1. */
  cover = 0;
  /** How loud the shore is, 0..1. */
  surf = 0;
  /** Which way it lies: a unit vector if all on one side, and shorter if all around. */
  readonly shore: Point = [0, 0];

  take(surroundings: Surroundings, position: Vec3): void {
    const x = position[0], y = position[1], z = position[2], air = AIRS[surroundings.air];
    const edge = air.isAshore ? SHORE.fromLand : SHORE.fromSea;
    const base = air.isAshore ? Math.max(0, y) : 0;
    let covered = 0, slopes = 0, surf = 0, shoreX = 0, shoreZ = 0;
    for (const bearing of BEARINGS) {
      let slope = 0, nearness = 0;
      for (const metres of PROBE_METRES) {
        const height = surroundings.heightAt(x + bearing[0] * metres, z + bearing[1] * metres);
        const beyond = ramp(edge[0], edge[1], height);
        slope = Math.max(slope, (height - base) / metres);
        nearness = Math.max(nearness, beyond * SHORE.loudMetres / (SHORE.loudMetres + metres));
      }
      const [east, south] = bearing;
      if (surroundings.isCovered(x + east * COVER_METRES, y, z + south * COVER_METRES)) covered++;
      slopes += slope;
      surf += nearness * nearness;
      shoreX += nearness * nearness * bearing[0];
      shoreZ += nearness * nearness * bearing[1];
    }
    this.cover = covered / BEARINGS.length;
    this.surf = Math.min(1, Math.sqrt(surf));
    this.shore[0] = surf && shoreX / surf;
    this.shore[1] = surf && shoreZ / surf;

    let echo = CLIFFS.echo * ramp(CLIFFS.faintSlope, CLIFFS.fullSlope, slopes / BEARINGS.length);
    for (const roof of surroundings.roofs) {
      const share = metresBetween(roof.position, position) / roof.radiusMetres;
      echo = Math.max(echo, roof.echo * ramp(1, ROOF_CORE, share));
    }
    this.echo = Math.max(echo, air.echo, air.coveredEcho * this.cover);
  }
}

export function metresBetween(a: Vec3, b: Vec3): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}
