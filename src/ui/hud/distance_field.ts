import { type Point, toSegment } from "../../scene/mod.ts";
import { clamp } from "../easing.ts";

/** Each texel's distance to the nearest of some lines and shapes, up to `reach`. */
export class DistanceField {
  /** Negative inside a shape. */
  readonly texels: Float32Array;

  constructor(readonly width: number, readonly height: number, readonly reach: number) {
    this.texels = new Float32Array(width * height).fill(reach);
  }

  addLine(points: Point[]): void {
    points.slice(1).forEach((to, index) => {
      this.#add([points[index], to], (x, y) => toSegment(x, y, points[index], to));
    });
  }

  addShape(corners: Point[]): void {
    this.#add(corners, (x, y) => {
      let nearest = Infinity, sign = 1, from = corners[corners.length - 1];
      for (const to of corners) {
        nearest = Math.min(nearest, toSegment(x, y, from, to));
        // From inside, a ray to the left crosses an odd number of edges.
        const share = (y - from[1]) / (to[1] - from[1]);
        if (from[1] > y !== to[1] > y && x > from[0] + (to[0] - from[0]) * share) sign = -sign;
        from = to;
      }
      return sign * nearest;
    });
  }

  /** Only the texels within reach of the box round `points` are asked about. */
  #add(points: Point[], distanceAt: (x: number, y: number) => number): void {
    const { texels, width, height, reach } = this;
    const [[left, right], [top, bottom]] = [width, height].map((side, axis) => {
      const values = points.map((point) => point[axis]);
      return [Math.min(...values) - reach, Math.max(...values) + reach]
        .map((edge) => clamp(Math.ceil(edge), 0, side));
    });
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        texels[y * width + x] = Math.min(texels[y * width + x], distanceAt(x, y));
      }
    }
  }
}
