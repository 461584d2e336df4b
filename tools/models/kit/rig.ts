// A skeleton, and how a stance that says where hands and feet go becomes a turn of each bone.

import { quat, vec3 } from "gl-matrix";
import { add, cross, dot, length, subtract, times, unit, type Vec3 } from "./maths.ts";

export interface Bone {
  readonly name: string;
  /** It comes earlier in the list. */
  readonly parent?: string;
  /** Where its joint is in the model as it is built. */
  readonly at: Vec3;
  /** For the middle joint of a limb: which way it points as the limb bends, as built. */
  readonly bends?: Vec3;
}

/** In degrees: its top forwards, its front to the left, and its top to the left. */
export type Angles = readonly [lean: number, turn: number, tilt: number];

/** Where the last bone of a limb goes. */
export interface Reach {
  readonly to: Vec3;
  /** Which way the middle joint points. */
  readonly bends: Vec3;
  /** The two above are in the model as built, and go along with this bone. */
  readonly with?: string;
}

export interface Stance {
  /** How far the first bone is from where it was built. */
  readonly shift: Vec3;
  /** Against each bone's parent. */
  readonly turns?: Record<string, Angles>;
  /** Against the model, whatever each bone's parent does. */
  readonly holds?: Record<string, Angles>;
  readonly reaches?: Record<string, Reach>;
}

export interface Animation {
  readonly keys: number;
  /** `turn` goes from 0 to 1, where it is as it began. */
  stance(turn: number): Stance;
}

export interface Rig {
  readonly bones: readonly Bone[];
  readonly clips: Record<string, Animation>;
}

/** A bone in the model's own space. */
interface Placed {
  bone: Bone;
  at: Vec3;
  rotation: quat;
}

/** Each bone's rotation against its parent. */
export function rotationsOf({ bones }: Rig, stance: Stance): quat[] {
  const { shift, turns = {}, holds = {}, reaches = {} } = stance;
  const placed = new Map<string | undefined, Placed>();
  const solved = new Map<string, quat>();
  return bones.map((bone) => {
    const parent = placed.get(bone.parent), above = parent?.rotation ?? quat.create();
    const at = parent ? carried(parent, bone.at) : add(bone.at, shift);
    const middle = bones.find(({ parent, bends }) => parent === bone.name && bends);
    const end = middle && bones.find(({ parent }) => parent === middle.name)!;
    if (end && reaches[end.name]) {
      const { to, bends, with: bearer } = reaches[end.name], frame = placed.get(bearer);
      const [upper, lower] = frame
        ? bend([bone, middle, end], at, carried(frame, to), turned(frame.rotation, bends))
        : bend([bone, middle, end], at, to, bends);
      solved.set(bone.name, upper).set(middle.name, lower);
    }
    const rotation = solved.get(bone.name) ??
      (holds[bone.name]
        ? rotationOf(holds[bone.name])
        : after(above, rotationOf(turns[bone.name])));
    placed.set(bone.name, { bone, at, rotation });
    return after(undone(above), rotation);
  });
}

/** The rotations that take a limb of two lengths from `root` as near to `target` as it can go. */
function bend([first, middle, end]: Bone[], root: Vec3, target: Vec3, bends: Vec3): [quat, quat] {
  const [upper, lower] = [subtract(middle.at, first.at), subtract(end.at, middle.at)];
  const [a, b] = [length(upper), length(lower)];
  const line = unit(subtract(target, root));
  const span = Math.min(length(subtract(target, root)), 0.999 * (a + b));
  const along = (span * span + a * a - b * b) / (2 * span);
  const aside = unit(subtract(bends, times(line, dot(bends, line))));
  const joint = add(
    times(line, along),
    times(aside, Math.sqrt(Math.max(0, a * a - along * along))),
  );
  const hinge = cross(line, aside);
  const swing = (from: Vec3, to: Vec3) =>
    after(frameOf(to, hinge), undone(frameOf(from, cross(from, middle.bends!))));
  return [swing(upper, joint), swing(lower, subtract(times(line, span), joint))];
}

function frameOf(along: Vec3, hinge: Vec3): quat {
  const [x, y] = [unit(along), unit(hinge)];
  return quat.fromMat3(quat.create(), [...x, ...y, ...cross(x, y)]);
}

function rotationOf([lean, turn, tilt]: Angles = [0, 0, 0]): quat {
  return quat.fromEuler(quat.create(), -lean, turn, tilt, "yxz");
}

function turned(rotation: quat, vector: Vec3): Vec3 {
  const [x, y, z] = vec3.transformQuat([0, 0, 0], vector, rotation);
  return [x, y, z];
}

const carried = ({ bone, at, rotation }: Placed, point: Vec3) =>
  add(at, turned(rotation, subtract(point, bone.at)));
const after = (second: quat, first: quat) => quat.multiply(quat.create(), second, first);
const undone = (rotation: quat) => quat.conjugate(quat.create(), rotation);
