/** How far a figure goes in one turn of each clip, which is two steps, for its feet not to slide. */
export const STRIDE_METRES = { sneak: 1.2, walk: 1.6, run: 2.8 };
