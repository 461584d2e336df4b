// Each row of a PNG begins with a number that says how its bytes were predicted from their
// neighbours. What follows is the error of each prediction.

const LOW_BITS = 0x7f7f7f7f;

type Restore = (row: Uint8Array, above: Uint8Array, step: number) => void;

/** By that number. Each is a function of its own, so that V8 compiles it once and soon. */
const FILTERS: Restore[] = [() => {}, fromLeft, fromAbove, fromAverage, fromPlane];

/** Works in place, and gives the rows without their numbers. A pixel takes `step` bytes. */
export function unfilter(data: Uint8Array, rows: number, step: number): Uint8Array {
  const width = data.length / rows - 1;
  let above: Uint8Array = new Uint8Array(width);
  for (let index = 0; index < rows; index++) {
    const from = index * (width + 1), restore = FILTERS[data[from]];
    if (!restore) throw new Error("it is damaged");
    data.copyWithin(index * width, from + 1, from + 1 + width);
    const row = data.subarray(index * width, (index + 1) * width);
    restore(row, above, step);
    above = row;
  }
  return data.subarray(0, rows * width);
}

function fromLeft(row: Uint8Array, _above: Uint8Array, step: number): void {
  for (let at = step, end = row.length; at < end; at++) row[at] += row[at - step];
}

/** Four bytes at a time, whose top bits are added apart so that none carries into the next. */
function fromAbove(row: Uint8Array, above: Uint8Array): void {
  const words = new DataView(row.buffer, row.byteOffset), whole = row.length & ~3;
  const wordsAbove = new DataView(above.buffer, above.byteOffset);
  for (let at = 0; at < whole; at += 4) {
    const error = words.getInt32(at, true), up = wordsAbove.getInt32(at, true);
    words.setInt32(at, (error & LOW_BITS) + (up & LOW_BITS) ^ (error ^ up) & ~LOW_BITS, true);
  }
  for (let at = whole; at < row.length; at++) row[at] += above[at];
}

function fromAverage(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let channel = 0, end = row.length; channel < step; channel++) {
    for (let at = channel, left = 0; at < end; at += step) {
      row[at] = left = row[at] + (left + above[at] >> 1) & 255;
    }
  }
}

/** Paeth's: whichever of three neighbours is nearest to the plane through them. */
function fromPlane(row: Uint8Array, above: Uint8Array, step: number): void {
  for (let channel = 0, end = row.length; channel < step; channel++) {
    for (let at = channel, left = 0, corner = 0; at < end; at += step) {
      const up = above[at];
      let nearest = left;
      if (up !== corner) {
        const toLeft = Math.abs(up - corner), toUp = Math.abs(left - corner);
        const toCorner = Math.abs(left + up - 2 * corner);
        if (toLeft > toUp || toLeft > toCorner) nearest = toUp <= toCorner ? up : corner;
      }
      row[at] = left = row[at] + nearest & 255;
      corner = up;
    }
  }
}
