// What the harbour's models share. They are seen only from above and from one distance, so each has
// one level of detail and spends its triangles on its top.

import {
  box,
  type Coat,
  coat,
  join,
  lerp,
  type Mesh,
  type Model,
  type Part,
  progress,
  type Socket,
} from "../kit/mod.ts";

export const harbour = {
  setts: coat("#6c7694", "cobbles"),
  wall: coat("#c4b4ac", "stone"),
  coping: coat("#efe6d8", "plaster"),
  limewash: coat("#f4ead8", "plaster"),
  slate: coat("#a8709c", "tiles"),
  pantiles: coat("#e2603e", "tiles"),
  /** These two take the paint that each prop is given. */
  paintwork: coat("#ffffff", "paint-wood"),
  colourwash: coat("#ffffff", "paint-plaster"),
  deal: coat("#b8642c", "wood"),
  batten: coat("#f4b484", "wood"),
  teal: coat("#2cc0b4", "wood"),
  coral: coat("#f4664f", "wood"),
  blue: coat("#4a90e8", "wood"),
  white: coat("#f6f2e8", "wood"),
  rope: coat("#e8cf9a"),
  hessian: coat("#e3c48e", "plaster"),
  net: coat("#58b8b8", "tiles"),
  fish: coat("#cfe9ff", "gloss"),
  crimson: coat("#c42a48"),
  /** Nothing but a guard's lantern may be a warm light out of doors. */
  gaslight: coat("#8ff5e8", "glow"),
};

/** How dark a thing is where it meets the ground, and how high up that ends. */
const FOOT = { brightness: 0.7, metres: 1 };

export function prop(budget: number, build: () => Part, sockets?: Socket[]): Model {
  return {
    budgets: [budget],
    shadeReachMetres: 0.15,
    grounded: true,
    sockets,
    build: () =>
      join(build()).shaded(({ position: [, y] }, { finish }) =>
        finish === "glow" ? 1 : lerp(FOOT.brightness, 1, progress(0, FOOT.metres, y))
      ),
  };
}

/** One that lies flat or floats, and so has no shade baked into it. */
export function unshaded(budget: number, build: () => Part): Model {
  return { budgets: [budget], shadeReachMetres: 0, build: () => join(build()) };
}

/** A box from `foot` up to `head`. */
export function slab(width: number, depth: number, foot: number, head: number, paint: Coat): Mesh {
  return box(width, head - foot, depth, paint).move(0, (foot + head) / 2, 0);
}
