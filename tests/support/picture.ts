// Screenshots, and the questions that tests ask of them.

/** RGBA bytes, in rows from the top. */
export interface Picture {
  width: number;
  height: number;
  data: Uint8Array;
}

type Rgb = readonly number[];

export function pixelAt({ width, data }: Picture, x: number, y: number): Rgb {
  const start = (y * width + x) * 4;
  return [...data.subarray(start, start + 3)];
}

/** How many pixels are exactly that colour. */
export function countPixels({ data }: Picture, [red, green, blue]: Rgb) {
  let count = 0;
  for (let i = 0; i < data.length; i += 4) {
    if (data[i] === red && data[i + 1] === green && data[i + 2] === blue) count++;
  }
  return count;
}

/** The share of pixels, 0 to 1, in which some channel differs by more than `tolerance`. */
export function changedShare(before: Picture, after: Picture, tolerance = 0) {
  const differs = (i: number) => Math.abs(before.data[i] - after.data[i]) > tolerance;
  let count = 0;
  for (let i = 0; i < before.data.length; i += 4) {
    if (differs(i) || differs(i + 1) || differs(i + 2)) count++;
  }
  return count / (before.width * before.height);
}
