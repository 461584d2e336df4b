// What the thief and the guard share: a skeleton, built with its arms held out, and limbs for it.

import {
  add,
  AHEAD,
  ASTERN,
  ball,
  between,
  type Bone,
  type Coat,
  join,
  lathe,
  type Mesh,
  type Pattern,
  steps,
  tube,
  type Vec3,
} from "../../kit/mod.ts";

export const HIP_Y = 0.7;
export const ANKLE_Y = 0.09;
/** How far the ball of the foot is ahead of the ankle. */
export const SOLE_METRES = 0.17;
export const SHOULDER_Y = 1.1;
const KNEE_Y = 0.39;
const WAIST_Y = 0.78;
const NECK_Y = 1.18;
const HALF_ARM_METRES = 0.25;

/** To the left and to the right. */
export const SIDES = [-1, 1];
export const named = (part: string, side: number) => `${side < 0 ? "left" : "right"}-${part}`;

/** How far each shoulder and each hip is from the middle. */
export interface Build {
  readonly shoulder: number;
  readonly hip: number;
}

export function skeleton({ shoulder, hip }: Build): Bone[] {
  const limb = (parts: string[], side: number, parent: string, joints: Vec3[], bends: Vec3) =>
    joints.map((at, index): Bone => ({
      name: named(parts[index], side),
      parent: index === 0 ? parent : named(parts[index - 1], side),
      at,
      ...index === 1 && { bends },
    }));
  return [
    { name: "hips", at: [0, HIP_Y, 0] },
    { name: "chest", parent: "hips", at: [0, WAIST_Y, 0] },
    { name: "head", parent: "chest", at: [0, NECK_Y, 0] },
    ...SIDES.flatMap((side) => [
      ...limb(["thigh", "shin", "foot"], side, "hips", legJoints(hip * side), AHEAD),
      ...limb(["arm", "forearm", "hand"], side, "chest", armJoints(shoulder * side), ASTERN),
    ]),
  ];
}

const legJoints = (x: number) => [HIP_Y, KNEE_Y, ANKLE_Y].map((y): Vec3 => [x, y, 0]);

export const armJoints = (x: number) =>
  [0, 1, 2].map((joint): Vec3 => [x + Math.sign(x) * joint * HALF_ARM_METRES, SHOULDER_Y, 0]);

/** Gives what is short of a joint to one bone, what is past it to the next, and the joint to both. */
const hinged = (past: number, before: string, after: string) =>
  Math.abs(past) < 0.03 ? [before, after] : [past < 0 ? before : after];

export const trunk = (mesh: Mesh): Mesh =>
  mesh.carriedBy(([, y]) => hinged(y - WAIST_Y, "hips", "chest"));

/** With a radius for each of an odd number of rings, from the shoulder to the wrist. */
export function arms({ shoulder }: Build, radii: number[], sleeve: Pattern, glove: Coat): Mesh {
  return join(SIDES.map((side) => {
    const [top, elbow, wrist] = armJoints(shoulder * side);
    const path = steps(radii.length - 1).map((share) => between(top, wrist, share));
    const [upper, lower] = [named("arm", side), named("forearm", side)];
    return [
      tube([add(top, [-0.07 * side, 0, 0]), ...path], [0.02, ...radii], 6, sleeve)
        .carriedBy(([x]) => hinged((x - elbow[0]) * side, upper, lower)),
      ball(0.1, 6, 3, glove).turnZ(90).move(...add(wrist, [0.05 * side, 0, 0])).carriedBy(lower),
    ];
  }));
}

/** With five radii, from the hip to the ankle. */
export function legs({ hip }: Build, radii: number[], cloth: Pattern, leather: Coat): Mesh {
  const shoe = lathe([[0, -0.27], [0.085, -0.2], [0.1, -0.08], [0.085, 0.06], [0, 0.1]], 6, leather)
    .turnX(90).warp(([x, y, z]) => [x, Math.max(0, y + 0.06), z]).smooth(70);
  return join(SIDES.map((side) => {
    const path = [HIP_Y, 0.53, KNEE_Y, 0.26, ANKLE_Y].map((y): Vec3 => [hip * side, y, 0]);
    return [
      tube(path, radii, 6, cloth)
        .carriedBy(([, y]) => hinged(KNEE_Y - y, named("thigh", side), named("shin", side))),
      shoe.move(hip * side, 0, 0).carriedBy(named("foot", side)),
    ];
  }));
}

/** A white with a pupil, looking ahead. */
export function eye(radius: number, white: Coat, pupil: Coat): Mesh {
  return lathe(
    [[radius, 0], [0.5 * radius, 0.4 * radius], [0, 0.5 * radius]],
    6,
    (row) => row === 0 ? white : pupil,
  ).turnX(-90);
}
