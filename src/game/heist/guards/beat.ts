// A guard's round as a timetable: where he should be and which way he should face, at any time.
// It repeats exactly, so it can be learned by watching.

import type { Point } from "../../../scene/mod.ts";
import { compassDirection, length, lerp } from "../../exact.ts";
import { turnTowards } from "../figure.ts";
import type { Stop } from "../level.ts";
import type { Pathfinder } from "../space/pathfinder.ts";

const PATROL = { metresPerSecond: 1.4, turnsPerSecond: 0.3 };
/** A turn is written in pieces this small, so that they can be blended along a straight line. */
const PIECE_TURNS = 1 / 24;
const LEAST_SECONDS = 0.01;

/** A place and a unit vector, as a `Figure` has them. */
export class Mark {
  readonly position = new Float64Array(3);
  aheadX = 0;
  aheadZ = 0;
}

interface Key {
  seconds: number;
  x: number;
  z: number;
  aheadX: number;
  aheadZ: number;
}

export class Beat {
  /** For one round. */
  readonly seconds: number;
  readonly metres: number;
  readonly keys: Key[];

  constructor(stops: Stop[], paths: Pathfinder) {
    const round = findRound(stops, paths);
    const ahead = Float64Array.of(0, 1);
    // The first time round finds the way that he faces at the end, and so at the start.
    walkRound(round, ahead);
    const keys = this.keys = walkRound(round, ahead);
    this.seconds = keys.at(-1)!.seconds;
    this.metres = keys.slice(1)
      .reduce((sum, { x, z }, before) => sum + length(x - keys[before].x, z - keys[before].z), 0);
  }

  read(seconds: number, mark: Mark): Mark {
    const { keys } = this;
    seconds %= this.seconds;
    let before = 0;
    for (let after = keys.length - 1; after - before > 1;) {
      const middle = (before + after) >> 1;
      if (keys[middle].seconds <= seconds) before = middle;
      else after = middle;
    }
    const from = keys[before];
    const to = keys[before + 1];
    const share = (seconds - from.seconds) / (to.seconds - from.seconds);
    const aheadX = lerp(from.aheadX, to.aheadX, share);
    const aheadZ = lerp(from.aheadZ, to.aheadZ, share);
    mark.position[0] = lerp(from.x, to.x, share);
    mark.position[2] = lerp(from.z, to.z, share);
    mark.aheadX = aheadX / length(aheadX, aheadZ);
    mark.aheadZ = aheadZ / length(aheadX, aheadZ);
    return mark;
  }
}

/** A stop, and the corners of the way to it from the one before. */
type Approach = Stop & { corners: Point[] };

function findRound(stops: Stop[], paths: Pathfinder): Approach[] {
  return stops.map((stop, index) => {
    const count = paths.find(...stops.at(index - 1)!.at, ...stop.at);
    const cornerAt = (at: number): Point => [paths.corners[2 * at], paths.corners[2 * at + 1]];
    return { ...stop, corners: Array.from({ length: count }, (_, at) => cornerAt(at)) };
  });
}

function walkRound(round: Approach[], ahead: Float64Array): Key[] {
  let [x, z] = round.at(-1)!.corners.at(-1)!;
  const keys = [{ seconds: 0, x, z, aheadX: ahead[0], aheadZ: ahead[1] }];
  const note = (taken: number) => {
    const seconds = keys.at(-1)!.seconds + Math.max(taken, LEAST_SECONDS);
    keys.push({ seconds, x, z, aheadX: ahead[0], aheadZ: ahead[1] });
  };
  const turn = (toX: number, toZ: number) => {
    while (!turnTowards(ahead, toX, toZ, PIECE_TURNS)) note(PIECE_TURNS / PATROL.turnsPerSecond);
    const { aheadX, aheadZ } = keys.at(-1)!;
    note(length(ahead[0] - aheadX, ahead[1] - aheadZ) / (2 * Math.PI * PATROL.turnsPerSecond));
  };
  for (const { corners, seconds, heading } of round) {
    for (const [toX, toZ] of corners) {
      const metres = length(toX - x, toZ - z);
      turn(toX - x, toZ - z);
      [x, z] = [toX, toZ];
      note(metres / PATROL.metresPerSecond);
    }
    if (heading !== undefined) turn(...compassDirection(heading));
    note(seconds);
  }
  return keys;
}
