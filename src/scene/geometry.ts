// The world is in metres, right-handed, with +Y up and the calm sea at y = 0. On a map +X is east
// and +Z is south. A model faces -Z and has +X on its right.

export type Vec3 = [x: number, y: number, z: number];
export type Quat = [x: number, y: number, z: number, w: number];

/** A place on the map. */
export type Point = [x: number, z: number];

/** Red, green and blue from 0 to 1, in sRGB. */
export type Colour = readonly [red: number, green: number, blue: number];

/** Reads `#rrggbb`. */
export function colourFromHex(hex: string): Colour {
  const channel = (start: number) => parseInt(hex.slice(start, start + 2), 16) / 255;
  return [channel(1), channel(3), channel(5)];
}

/** A rectangle of the window, in pixels from its top left. */
export interface Viewport {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Heaving on the waves is not speed. */
export function groundSpeedOf({ velocity }: { velocity: Vec3 }): number {
  return Math.hypot(velocity[0], velocity[2]);
}

/** The distance from a place to the nearest point of a straight line between two others. */
export function toSegment(x: number, y: number, from: Point, to: Point): number {
  const runX = to[0] - from[0], runY = to[1] - from[1];
  const offX = x - from[0], offY = y - from[1];
  const share = (offX * runX + offY * runY) / (runX * runX + runY * runY || 1);
  const along = Math.max(0, Math.min(1, share));
  return Math.sqrt((offX - runX * along) ** 2 + (offY - runY * along) ** 2);
}
