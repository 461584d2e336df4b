// What the game tells the sound about a race, besides its scenes and events.

import type { Vec3 } from "../scene/mod.ts";

/** A view: whom it follows, and where its camera is and looks. */
export interface Listener {
  seat: number;
  position: Vec3;
  ahead: Vec3;
}

/** What there is to hear of a course. */
export interface Surroundings {
  /** In metres, with the sea below 0. */
  heightAt(x: number, z: number): number;
  /** Arches and bridges, which ring when a listener is within their radius. */
  roofs: { position: Vec3; radiusMetres: number; echo: number }[];
  /** Where gulls wheel. */
  flocks: Vec3[];
}
