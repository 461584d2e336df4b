// Lava and flame, and the light that they give.

import {
  blend,
  type Coat,
  coat,
  join,
  lathe,
  type Level,
  type Light,
  type Mesh,
  progress,
  turned,
} from "../kit/mod.ts";

export const heat = {
  crust: coat("#2a2028", "stone"),
  ember: coat("#8c1408", "glow"),
  lava: coat("#f03c08", "glow"),
  flame: coat("#ffb828", "glow"),
};

export const LAVA_LIGHT: Light = { colour: "#ff7c24", metres: 60, always: true };
export const FIRELIGHT: Light = { colour: "#ffa448", metres: 24 };

/** From 0 for a dull red to 1 for yellow. */
export function molten(hotness: number): Coat {
  return blend(
    blend(heat.ember, heat.lava, progress(0, 0.5, hotness)),
    heat.flame,
    progress(0.5, 1, hotness) ** 2,
  );
}

/** Tongues of it lick up from the origin. */
export function fire(height: number, level: Level): Mesh {
  const tongue = (size: number) =>
    lathe(
      level < 2 ? [[0.14, 0], [0.33, 0.26], [0, 1]] : [[0.36, 0], [0, 1]],
      4 - Math.sign(level),
      heat.lava,
    )
      .recolour(({ position }) => molten(0.95 - 0.7 * Math.sqrt(position[1])))
      .warp(([x, y, z]) => [x + 0.16 * y * y, y, z]).scale(size).swaying(([, y]) => 0.16 * y);
  return join(
    tongue(height),
    level === 0 && tongue(0.62 * height).turnZ(-20).move(0.1 * height, 0, 0).around(3),
  );
}

/** A stone bowl of fire that stands on the origin. */
export function brazier(stone: Coat, level: Level): Mesh {
  return join(
    turned(
      [[0.9, 0, stone, 2], [0.55, 0.6, stone, 0], [1.6, 1.5, heat.lava, 2], [0, 1.4, stone, 2]],
      [6, 4, 3][level],
      level,
    ),
    fire(4.2, level).move(0, 1.3, 0),
  );
}
