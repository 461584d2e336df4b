// The edge of one kind of ground: traced between the cells, and smoothed until their steps are gone.

/** Points in cells, each joined to its `next` with the ground on its right, as a map shows it. */
export interface Outline {
  columns: Float32Array;
  rows: Float32Array;
  next: Int32Array;
}

/** No point strays further than this from where it was traced, so tyres feel what the eye sees. */
const MOST_STRAY_CELLS = 0.55;

/** The kind of the cells beyond the map, so that every outline closes. */
export const BEYOND = 255;

/** The squares of four cells that are not all of one kind, row by row. */
export interface Seams {
  samples: number;
  /** Of each square's north-western cell. See `strideOf`. */
  names: number[];
  /** The kinds at its corners, a byte each, clockwise from the north-west and the lowest byte. */
  corners: number[];
}

/** A point is named by twice its column and row, which are whole numbers. */
const strideOf = (samples: number) => 2 * samples + 3;

export function kindAt(corners: number, corner: number): number {
  return corners >> 8 * (corner % 4) & 255;
}

export function seamsOf(cells: Uint8Array, samples: number): Seams {
  const seams: Seams = { samples, names: [], corners: [] };
  const [upper, lower] = [0, 1].map(() => new Uint8Array(samples + 2).fill(BEYOND));
  for (let row = 0; row <= samples; row++) {
    upper.set(lower);
    lower.fill(BEYOND).set(cells.subarray(row * samples, (row + 1) * samples), 1);
    addSeams(seams, upper, lower, 2 * row * strideOf(samples));
  }
  return seams;
}

function addSeams(seams: Seams, upper: Uint8Array, lower: Uint8Array, firstName: number): void {
  for (let at = 0, last = seams.samples; at <= last; at++) {
    const kind = upper[at];
    if (kind === upper[at + 1] && kind === lower[at + 1] && kind === lower[at]) continue;
    seams.names.push(firstName + 2 * at);
    seams.corners.push(kind | upper[at + 1] << 8 | lower[at + 1] << 16 | lower[at] << 24);
  }
}

export function outlineOf(seams: Seams, kind: number, smoothings: number): Outline {
  const stride = strideOf(seams.samples), links = linksOf(seams, kind);
  const names = [...links.keys()];
  const numbers = new Map(names.map((name, number) => [name, number]));
  const next = Int32Array.from(links.values(), (name) => numbers.get(name)!);
  const smoothed = (place: (name: number) => number) =>
    withoutSteps(Float32Array.from(names, (name) => place(name) / 2 - 1), next, smoothings);
  return {
    columns: smoothed((name) => name % stride),
    rows: smoothed((name) => Math.floor(name / stride)),
    next,
  };
}

/** From each point of a kind's outline to the next, by name. Side n runs on from corner n. */
function linksOf({ samples, names, corners }: Seams, kind: number): Map<number, number> {
  const stride = strideOf(samples), sides = [1, stride + 2, 2 * stride + 1, stride];
  const links = new Map<number, number>();
  for (let seam = 0; seam < names.length; seam++) {
    const kinds = corners[seam];
    for (let side = 0; side < 4; side++) {
      if (kindAt(kinds, side) !== kind || kindAt(kinds, side + 1) === kind) continue;
      let onward = side + 1;
      while (kindAt(kinds, onward + 1) !== kind) onward++;
      links.set(names[seam] + sides[side], names[seam] + sides[onward % 4]);
    }
  }
  return links;
}

/** Blurring alone would shrink every bend, so the blur of what it took is given back. */
function withoutSteps(traced: Float32Array, next: Int32Array, times: number): Float32Array {
  const once = blurred(traced, next, times);
  const lost = blurred(traced.map((value, at) => value - once[at]), next, times);
  return traced.map((value, at) =>
    value + Math.max(-MOST_STRAY_CELLS, Math.min(MOST_STRAY_CELLS, once[at] + lost[at] - value))
  );
}

function blurred(values: Float32Array, next: Int32Array, times: number): Float32Array {
  let [from, to] = [values.slice(), values.slice()];
  for (let time = 0; time < times; time++) {
    blur(from, to, next);
    [from, to] = [to, from];
  }
  return from;
}

function blur(from: Float32Array, to: Float32Array, next: Int32Array): void {
  for (let before = 0; before < next.length; before++) {
    const at = next[before];
    to[at] = (from[before] + from[at] + from[next[at]]) / 3;
  }
}
