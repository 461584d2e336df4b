// Racers that can be seen through, and driven through.

import { vec3 } from "gl-matrix";
import { smoothstep } from "../game/mod.ts";
import type { Racer, Scene, Thing } from "../scene/mod.ts";

const OPACITY = 0.55;
/** Nearer than this a rival fades away, or boats that start as one would flicker through each other. */
const FADE_METRES = { from: 0.5, to: 4 };

export function ghostOf({ body, colour: paint, motion: { velocity } }: Racer, id: number): Thing {
  return { id, body, paint, velocity, opacity: OPACITY, scale: 1, trail: null, marker: null };
}

/** The scene with one racer, and ghosts in place of the others. */
export function aloneIn(scene: Scene, seat: number): Scene {
  const own = scene.racers[seat];
  const ghosts = scene.racers.map((racer, other) => {
    const metres = vec3.distance(racer.body.position, own.body.position);
    const opacity = OPACITY * smoothstep(FADE_METRES.from, FADE_METRES.to, metres);
    return { ...ghostOf(racer, -2 - other), opacity };
  });
  return {
    ...scene,
    racers: [own],
    things: [...scene.things, ...ghosts.filter((it) => it.opacity)],
  };
}
