// The sketch of a town. Its streets are drawn, and the blocks between them follow.

import type { PropName, WrittenCourseFile } from "../../../src/course/mod.ts";
import type { GroundName, Point } from "../../../src/scene/mod.ts";

export const STREET_METRES = { avenue: 14, street: 12, lane: 10, alley: 6.5 };

export interface Plan {
  name: string;
  title: string;
  seed: number;
  look: WrittenCourseFile["look"];
  terrainMetres: number;
  /** Beyond this radius the hills begin. */
  radiusMetres: number;
  hillMetres: number;
  heightAt(x: number, z: number): number;
  /** Where streets meet or bend, by name. */
  places: Record<string, Point>;
  /** Each names the places that it passes, with spaces between. Streets must not cross elsewhere. */
  streets: Record<keyof typeof STREET_METRES, string[]>;
  /** Roads over squares, which bound no block. */
  crossings: string[];
  /** The block round each of these is left open. */
  squares: { at: Point; ground: GroundName }[];
  /** Paved ways over lawns, each with a ramp in its middle. */
  runways: [Point, Point][];
  /** The corners round these places are cut well back. */
  plazas: string;
  /** Each stands a little way from a place, in the corner that a bearing points to. */
  stands: [place: string, bearing: number, metres?: number][];
  /** Four cars stand in the middle of each of these streets, and face its second place. */
  spawns: { attack: string[]; defend: string[] };
  /** Each of these lies in the middle of a street. A ramp keeps to the right. */
  crates: string[];
  ramps: string[];
  gates: string[];
  landmarks: { model: PropName; at: Point; heading?: number; scale?: number }[];
  style: Style;
}

export interface Style {
  houses: PropName[];
  gate: PropName;
  /** What is strung over streets. */
  overhead: PropName[];
  /** What is left by doors. */
  clutter: PropName[];
  /** All of these stand on the one spot. */
  tree: PropName[];
  /** The share of the plots behind the streets that have a house on them. */
  density: number;
  /** What the land outside is made of, and what grows on it. */
  country: GroundName;
  countryTree: PropName;
}
