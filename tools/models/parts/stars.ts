import { type Coat, type Mesh, panel, repeat, type Vec2 } from "../kit/mod.ts";

const POINTS = 5;
const WAIST = 0.5;

export function starOutline(radius: number): Vec2[] {
  return repeat(2 * POINTS, (corner) => {
    const angle = Math.PI * corner / POINTS;
    const out = radius * (corner % 2 ? WAIST : 1);
    return [Math.sin(angle) * out, Math.cos(angle) * out];
  });
}

/** A flat star about the origin, facing +Z. */
export function star(radius: number, coat: Coat): Mesh {
  const outline = starOutline(radius);
  return panel([[0, 0], ...outline, outline[0]], coat);
}
