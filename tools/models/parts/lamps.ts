// Lanterns, and the light that they give.

import {
  type Coat,
  join,
  lathe,
  type Level,
  type Light,
  lights,
  type Mesh,
  type Socket,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, masonry } from "../palette.ts";

export const LAMPLIGHT: Light = { colour: "#ffc878", metres: 15 };
export const FLOODLIGHT: Light = { colour: "#ffe9c4", metres: 34 };
export const WARNING_LIGHT: Light = { colour: "#ff3a28", metres: 12 };

/** A lighthouse's, dipped so that it sweeps the water. */
export function beam(at: Vec3): Socket[] {
  const light = { colour: "#fff2cc", metres: 220, coneDegrees: 16, turnsPerSecond: 0.14 };
  return lights(light, [at], [0, -0.06, -1]);
}

/** About a metre tall, with its flame at the origin. */
export function lantern(level: Level, glass: Coat = bright.lamp): Mesh {
  if (level > 0) return lathe([[0, -0.5], [0.42, 0.3], [0, 0.55]], 3, glass);
  return join(
    lathe([[0.2, -0.35], [0.36, 0.3]], 4, glass),
    lathe([[0.48, 0.28], [0, 0.7]], 4, masonry.iron),
  );
}

export function streetLamp(height: number, level: Level): Mesh {
  const stem: Vec2[] = level === 0
    ? [[0.26, 0], [0.1, 0.9], [0.08, height - 0.3]]
    : [[0.2, 0], [0, height]];
  return join(lathe(stem, 3, masonry.iron), lantern(level).move(0, height, 0));
}
