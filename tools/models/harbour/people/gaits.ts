// Feet that stay where they are put, and the sway of the body above them.

import { STRIDE_METRES } from "../../../../src/scene/mod.ts";
import {
  type Angles,
  type Animation,
  lerp,
  progress,
  radians,
  type Reach,
  type Stance,
  type Vec3,
} from "../../kit/mod.ts";
import { ANKLE_Y, HIP_Y, named, SIDES, SOLE_METRES } from "./figure.ts";

const MOVING_KEYS = 24;
const STILL_KEYS = 16;

/** From -1 to 1, and highest at `peak`. */
export const wave = (turn: number, peak = 0) => Math.cos(2 * Math.PI * (turn - peak));

/** As `wave`, but it dwells at each end, as someone does who looks one way and then the other. */
export const glance = (turn: number, peak = 0) => Math.tanh(2.5 * wave(turn, peak));

/** A hand's place and its elbow's direction, as for the right side, and carried by the chest. */
export function hand(side: number, [x, y, z]: Vec3, elbow: Vec3 = [0.6, -0.5, 1]) {
  const bends: Vec3 = [elbow[0] * side, elbow[1], elbow[2]];
  const reach: Reach = { to: [x * side, y, z], bends, with: "chest" };
  return { [named("hand", side)]: reach };
}

/** By where its ball is, and how many degrees its heel is raised. */
interface Foot {
  ball: Vec3;
  heel: number;
  splay: number;
}

function onFeet(body: Stance, footAt: (side: number) => Foot): Stance {
  const holds: Record<string, Angles> = { ...body.holds }, reaches = { ...body.reaches };
  for (const side of SIDES) {
    const { ball: [x, y, z], heel, splay } = footAt(side);
    const [cos, sin] = [Math.cos(radians(heel)), Math.sin(radians(heel))];
    const [up, back] = [ANKLE_Y * cos + SOLE_METRES * sin, SOLE_METRES * cos - ANKLE_Y * sin];
    const to: Vec3 = [
      x - side * back * Math.sin(radians(splay)),
      y + Math.max(up, ANKLE_Y),
      z + back * Math.cos(radians(splay)),
    ];
    holds[named("foot", side)] = [heel, -side * splay, 0];
    reaches[named("foot", side)] = { to, bends: [0.45 * side, 0.2, -1] };
  }
  return { ...body, holds, reaches };
}

export interface Gait {
  /** The share of the time for which each foot is down. */
  readonly duty: number;
  readonly liftMetres: number;
  /** How far each foot is from the middle. */
  readonly trackMetres: number;
  /** The hips' height, lowest and highest, and how long after a footfall they are lowest. */
  readonly hips: readonly [lowest: number, highest: number, turn: number];
  /** Degrees: as the foot lands, and as it leaves. */
  readonly heel: readonly [landing: number, leaving: number];
  readonly splay: number;
}

/** The left foot lands at turn 0. `body` gives the rest, and its shift is added to the gait's. */
export function moving(
  pace: keyof typeof STRIDE_METRES,
  { duty, liftMetres, trackMetres, hips: [lowest, highest, dip], heel, splay }: Gait,
  body: (turn: number) => Stance,
): Animation {
  const stride = STRIDE_METRES[pace];
  const footAt = (turn: number, side: number): Foot => {
    const swing = progress(duty, 1, turn), eased = swing * swing * (3 - 2 * swing);
    // Over the ground it is still while down, and then covers a whole stride.
    const carried = lerp(swing, eased, Math.min(1, 2 * duty));
    const z = stride * (turn - duty / 2 - carried) - 0.8 * SOLE_METRES;
    return {
      ball: [trackMetres * side, liftMetres * Math.sin(Math.PI * swing ** 0.8), z],
      heel: turn < duty
        ? lerp(heel[0], heel[1], progress(0.45 * duty, duty, turn) ** 2)
        : lerp(heel[1], heel[0], eased) - 34 * Math.sin(Math.PI * swing ** 3),
      splay,
    };
  };
  return {
    keys: MOVING_KEYS,
    stance(turn) {
      const { shift: [x, y, z], ...rest } = body(turn);
      const height = lerp(highest, lowest, 0.5 + 0.5 * wave(2 * turn, 2 * dip));
      return onFeet(
        { ...rest, shift: [x, y + height - HIP_Y, z] },
        (side) => footAt((turn + (side + 1) / 4) % 1, side),
      );
    },
  };
}

/** With the left foot `leadMetres` ahead of the middle. The feet leave the ground if the hips rise. */
export function standing(
  trackMetres: number,
  leadMetres: number,
  body: (turn: number) => Stance,
): Animation {
  return {
    keys: STILL_KEYS,
    stance(turn) {
      const stance = body(turn), leap = Math.max(0, stance.shift[1]);
      return onFeet(stance, (side) => ({
        ball: [trackMetres * side, 1.3 * leap, leadMetres * side - SOLE_METRES],
        heel: 150 * leap,
        splay: 18,
      }));
    },
  };
}
