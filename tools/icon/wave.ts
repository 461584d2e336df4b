// The icon: a wave curling round the sun, with spray blown back off its crest. It is one unit
// square, with y downwards, and each shape is the signed distance to its edge.

type Shape = (x: number, y: number) => number;

export interface Layer {
  shape: Shape;
  /** A gradient, from the first at the height `from` to the second at `to`. */
  colours: [string, string];
  from: number;
  to: number;
}

const disc = (cx: number, cy: number, radius: number): Shape => (x, y) =>
  Math.hypot(x - cx, y - cy) - radius;
const union = (...shapes: Shape[]): Shape => (x, y) => Math.min(...shapes.map((s) => s(x, y)));
const within = (...shapes: Shape[]): Shape => (x, y) => Math.max(...shapes.map((s) => s(x, y)));
const outside = (shape: Shape): Shape => (x, y) => -shape(x, y);
const grown = (shape: Shape, by: number): Shape => (x, y) => shape(x, y) - by;
/** Like the game's type. */
const leaning = (shape: Shape): Shape => (x, y) => shape(x + 0.18 * (y - 0.55), y);

export const TILE: Shape = (x, y) =>
  Math.hypot(Math.max(Math.abs(x - 0.5) - 0.28, 0), Math.max(Math.abs(y - 0.5) - 0.28, 0)) - 0.21;

const SUN = disc(0.67, 0.69, 0.16);
const BACK = disc(0.45, 0.66, 0.45);
const BARREL = union(disc(0.58, 0.61, 0.225), (x, y) => Math.max(0.58 - x, 0.4 - y));
const SEA: Shape = (x, y) => 0.8 + 0.035 * Math.cos(7 * (x - 0.58)) - y;
const WATER = union(within(BACK, outside(BARREL)), SEA);
const DEPTHS = within(WATER, outside(disc(0.55, 0.59, 0.32)));
const FOAM = union(
  within(BACK, outside(disc(0.45, 0.76, 0.46)), outside(BARREL)),
  disc(0.39, 0.275, 0.065),
  disc(0.52, 0.285, 0.09),
  disc(0.66, 0.315, 0.095),
  disc(0.775, 0.375, 0.08),
  disc(0.84, 0.455, 0.045),
);
const SPRAY = union(disc(0.37, 0.12, 0.043), disc(0.245, 0.155, 0.034), disc(0.145, 0.23, 0.025));
const OUTLINE = grown(union(WATER, FOAM), 0.028);

export const LAYERS: Layer[] = [
  { shape: grown(TILE, 0.1), colours: ["#ff2f52", "#ff8468"], from: 0.1, to: 0.9 },
  { shape: SUN, colours: ["#fff05a", "#ffc832"], from: 0.6, to: 0.85 },
  { shape: leaning(OUTLINE), colours: ["#0a1c4a", "#0a1c4a"], from: 0, to: 1 },
  { shape: leaning(WATER), colours: ["#8dfcff", "#1fc4f0"], from: 0.3, to: 0.8 },
  { shape: leaning(DEPTHS), colours: ["#1fc4f0", "#15449c"], from: 0.3, to: 0.95 },
  { shape: leaning(union(FOAM, SPRAY)), colours: ["#ffffff", "#e2f6ff"], from: 0.2, to: 0.5 },
];
