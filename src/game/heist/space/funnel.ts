// Pulls a path tight through a row of gaps.

/** Left and right are as seen by someone who goes through it. */
export interface Gap {
  leftX: number;
  leftZ: number;
  rightX: number;
  rightZ: number;
}

/**
 * The first and the last of the `count` gaps are single points: the path's ends. It writes x, z of
 * each corner after the start, and then of the end, and gives how many that is.
 */
export function pullTight(gaps: readonly Gap[], count: number, corners: Float64Array): number {
  let found = 0;
  let { leftX: x, leftZ: z } = gaps[0];
  // The gaps whose ends bound what can be seen from the last corner.
  let left = 0;
  let right = 0;
  for (let index = 1; index < count; index++) {
    const { leftX, leftZ, rightX, rightZ } = gaps[index];
    const l = gaps[left];
    const r = gaps[right];
    const turnsLeft = rightward(x, z, l.leftX, l.leftZ, rightX, rightZ) < 0;
    if (turnsLeft || rightward(x, z, r.rightX, r.rightZ, leftX, leftZ) > 0) {
      corners[2 * found] = x = turnsLeft ? l.leftX : r.rightX;
      corners[2 * found++ + 1] = z = turnsLeft ? l.leftZ : r.rightZ;
      index = left = right = (turnsLeft ? left : right) + 1;
      continue;
    }
    if (rightward(x, z, r.rightX, r.rightZ, rightX, rightZ) <= 0) right = index;
    if (rightward(x, z, l.leftX, l.leftZ, leftX, leftZ) >= 0) left = index;
  }
  corners[2 * found] = gaps[count - 1].leftX;
  corners[2 * found + 1] = gaps[count - 1].leftZ;
  return found + 1;
}

/** Above 0 if, seen from (x, z), b is to the right of a. */
function rightward(x: number, z: number, aX: number, aZ: number, bX: number, bZ: number): number {
  return (aX - x) * (bZ - z) - (aZ - z) * (bX - x);
}
