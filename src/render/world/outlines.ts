// The edge of one kind of ground: traced between the cells, and smoothed until their steps are gone.

/** Points in cells, each joined to its `next` with the ground on its right, as a map shows it. */
export interface Outline {
  columns: Float32Array;
  rows: Float32Array;
  next: Int32Array;
}

/** No point strays further than this from where it was traced, so tyres feel what the eye sees. */
const MOST_STRAY_CELLS = 0.55;

/** Cells beyond the map are taken to lack the kind, so every outline closes. */
export function outlineOf(
  cells: Uint8Array,
  samples: number,
  kind: number,
  smoothings: number,
): Outline {
  const beyond = new Uint8Array(samples).fill(kind + 1);
  const rowAt = (row: number) =>
    row < 0 || row === samples ? beyond : cells.subarray(row * samples, (row + 1) * samples);
  const isIn = (corners: number, corner: number) => corners >> corner % 4 & 1;
  // A point is named by twice its column and row, which are whole numbers.
  const stride = 2 * samples + 3;
  const nameOf = (column: number, row: number) => (2 * row + 2) * stride + 2 * column + 2;
  const [sides, links] = [[1, stride + 2, 2 * stride + 1, stride], new Map<number, number>()];
  for (let row = -1; row < samples; row++) {
    const [upper, lower] = [rowAt(row), rowAt(row + 1)];
    for (let column = -1, corners = 0; column < samples; column++) {
      // The corners of a square go clockwise, and side n runs on from corner n. Its western ones
      // were the last square's eastern ones.
      corners = (corners & 2) >> 1 | (corners & 4) << 1;
      if (column + 1 < samples) {
        corners |= (upper[column + 1] === kind ? 2 : 0) | (lower[column + 1] === kind ? 4 : 0);
      }
      if (corners === 0 || corners === 15) continue;
      for (let side = 0; side < 4; side++) {
        if (!isIn(corners, side) || isIn(corners, side + 1)) continue;
        let onward = side + 1;
        while (!isIn(corners, onward + 1)) onward++;
        links.set(nameOf(column, row) + sides[side], nameOf(column, row) + sides[onward % 4]);
      }
    }
  }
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
    for (let before = 0; before < next.length; before++) {
      const at = next[before];
      to[at] = (from[before] + from[at] + from[next[at]]) / 3;
    }
    [from, to] = [to, from];
  }
  return from;
}
