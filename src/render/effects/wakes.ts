// Remembers where each boat has been, and shapes that into a spreading wake and a shadow.

import { vec3 } from "gl-matrix";
import { groundSpeedOf, type Racer, type Scene, type Vec3 } from "../../scene/mod.ts";
import { isBoat } from "./footing.ts";

const WAKE = {
  /** How long it is white and spreading. */
  seconds: 2.2,
  markEverySeconds: 0.11,
  halfWidthMetres: 1.25,
  spreadMetresPerSecond: 3.4,
  fullMetresPerSecond: 20,
  /** Its strength under a boat that has leapt clear. */
  aloft: 0.12,
};

/** What is left after that: a lane of bubbles and thin lace, which needs fewer marks. */
const LANE = { foam: 0.6, bubbles: 0.36, spreadMetresPerSecond: 0.25, markEverySeconds: 0.3 };

/** Metres ahead of a boat's middle, with the half width and strength of the foam there. */
const COLLAR = [[2.3, 0.35, 0], [1.2, 1.15, 1]];
const SHADOW = [[2.7, 0.7, 0], [1.5, 1.3, 0.5], [-1.9, 1.45, 0.5], [-2.9, 1.2, 0]];

/** One cross-section of a ribbon on the water. */
export interface Rib {
  x: number;
  z: number;
  rightX: number;
  rightZ: number;
  halfWidth: number;
  middleFoam: number;
  edgeFoam: number;
  shadow: number;
}

interface Mark extends Pick<Rib, "x" | "z" | "rightX" | "rightZ"> {
  seconds: number;
  strength: number;
  /** A drifting hull ploughs a wider furrow. */
  widening: number;
}

export class Wakes {
  /** By seat, newest first. */
  readonly #trails: { marks: Mark[]; teleports: number }[] = [];
  readonly #lastingSeconds: number;

  constructor(lastingSeconds: number) {
    this.#lastingSeconds = lastingSeconds;
  }

  clear(): void {
    this.#trails.length = 0;
  }

  advance({ racers, seconds }: Scene): void {
    racers.forEach((racer, seat) => {
      const { teleports } = racer.motion;
      if (this.#trails[seat]?.teleports !== teleports) {
        this.#trails[seat] = { marks: [], teleports };
      }
      const { marks } = this.#trails[seat];
      if (marks.length === 0 || seconds - marks[0].seconds >= WAKE.markEverySeconds) {
        marks.unshift(markOf(racer, seconds));
      }
      while (seconds - marks[marks.length - 1].seconds > this.#lastingSeconds) marks.pop();
      const old = marks.findIndex((mark) => seconds - mark.seconds > WAKE.seconds);
      const older = old < 0 ? undefined : marks[old + 1];
      if (older && marks[old].seconds - older.seconds < LANE.markEverySeconds) marks.splice(old, 1);
    });
  }

  *ribbons({ racers, seconds }: Scene): Generator<Rib[]> {
    for (const [seat, racer] of racers.entries()) {
      if (racer.motion.statureMetres !== undefined) continue;
      const [x, , z] = racer.body.position;
      const [aheadX, , aheadZ] = vec3.transformQuat([0, 0, 0], [0, 0, -1], racer.body.rotation);
      const onHull = (metres: number, halfWidth: number, edgeFoam: number, shadow: number): Rib => (
        {
          x: x + aheadX * metres,
          z: z + aheadZ * metres,
          rightX: -aheadZ,
          rightZ: aheadX,
          halfWidth,
          middleFoam: edgeFoam,
          edgeFoam,
          shadow,
        }
      );
      const now = markOf(racer, seconds);
      yield [
        ...COLLAR.map(([metres, halfWidth, foam]) =>
          onHull(metres, halfWidth, foam * now.strength, 0)
        ),
        ...[now, ...this.#trails[seat]?.marks ?? []].map((mark) =>
          ribOf(mark, seconds - mark.seconds, this.#lastingSeconds)
        ),
      ];
      if (!isBoat(racer.motion)) continue;
      yield SHADOW.map(([metres, halfWidth, shadow]) => onHull(metres, halfWidth, 0, shadow));
    }
  }
}

function markOf({ body, motion }: Racer, seconds: number): Mark {
  const speed = groundSpeedOf(motion);
  const ahead = vec3.transformQuat([0, 0, 0], [0, 0, -1], body.rotation);
  // The wake lies along the boat's path, which in a drift is not where its bow points.
  const [x, , z] = vec3.normalize(
    ahead,
    vec3.scaleAndAdd(ahead, ahead, motion.velocity, 0.5),
  ) as Vec3;
  const aloft = isBoat(motion) ? WAKE.aloft : 0;
  const strength = motion.wetness > 0
    ? Math.min(1, 0.25 + speed / WAKE.fullMetresPerSecond)
    : aloft;
  return {
    x: body.position[0],
    z: body.position[2],
    rightX: -z,
    rightZ: x,
    seconds,
    strength,
    widening: motion.drift ? 1.45 : 1,
  };
}

function ribOf(
  { x, z, rightX, rightZ, strength, widening }: Mark,
  age: number,
  lastingSeconds: number,
): Rib {
  const young = Math.min(age, WAKE.seconds);
  const left = 1 - young / WAKE.seconds;
  const lasting = Math.max(0, 1 - age / lastingSeconds);
  const spread = WAKE.spreadMetresPerSecond * young * (0.5 + 0.5 * left) +
    LANE.spreadMetresPerSecond * (age - young);
  return {
    x,
    z,
    rightX,
    rightZ,
    halfWidth: (WAKE.halfWidthMetres + strength * spread) * widening,
    middleFoam: strength *
      Math.max(left * left * 1.05, LANE.foam * Math.max(0, lasting - left) ** 0.3),
    edgeFoam: strength * Math.max(left * 0.85, LANE.bubbles * lasting),
    shadow: 0,
  };
}
