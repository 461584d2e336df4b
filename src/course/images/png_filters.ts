// Each row of a PNG begins with a number that says how its bytes were predicted from their
// neighbours. What follows is the error of each prediction.

const NONE = 0, LEFT = 1, ABOVE = 2, AVERAGE = 3, PAETH = 4;

/** Works in place, and gives the rows without their numbers. A pixel takes `step` bytes. */
export function unfilter(data: Uint8Array, rows: number, step: number): Uint8Array {
  const width = data.length / rows - 1;
  let above: Uint8Array = new Uint8Array(width);
  for (let index = 0; index < rows; index++) {
    const from = index * (width + 1), filter = data[from];
    if (filter > PAETH) throw new Error("it is damaged");
    data.copyWithin(index * width, from + 1, from + 1 + width);
    const row = data.subarray(index * width, (index + 1) * width);
    if (filter !== NONE) restore(row, above, step, filter);
    above = row;
  }
  return data.subarray(0, rows * width);
}

function restore(row: Uint8Array, above: Uint8Array, step: number, filter: number): void {
  for (let at = 0; at < row.length; at++) {
    const left = at < step ? 0 : row[at - step], up = above[at];
    if (filter === LEFT) row[at] += left;
    else if (filter === ABOVE) row[at] += up;
    else if (filter === AVERAGE) row[at] += (left + up) >> 1;
    else row[at] += paeth(left, up, at < step ? 0 : above[at - step]);
  }
}

/** Whichever of the three is nearest to the plane through them. */
function paeth(left: number, up: number, corner: number): number {
  const toLeft = Math.abs(up - corner), toUp = Math.abs(left - corner);
  const toCorner = Math.abs(left + up - 2 * corner);
  return toLeft <= toUp && toLeft <= toCorner ? left : toUp <= toCorner ? up : corner;
}
