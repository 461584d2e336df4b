// A glTF skin and its animations, and the matrices that put its joints in a blend of those.

import { mat4, quat, vec4 } from "gl-matrix";
import type { Clip } from "../../scene/mod.ts";
import { type Attribute, type Channel, elementOf, type Gltf, type Primitive } from "./gltf.ts";

/** Animations are resampled to this many poses in a turn, so that no key is ever searched for. */
const POSES = 48;

/** A joint's translation, a spare float, and its rotation. */
const JOINT_FLOATS = 8;
const CHANNEL_OFFSETS: Record<string, number> = { translation: 0, rotation: 4 };

export const INFLUENCES = 4;

/** For each vertex, its joints and how much each moves it. */
export interface Binding {
  joints: Uint8Array;
  weights: Float32Array;
}

export interface Skeleton {
  /** Each joint's parent, which comes before it, or -1. */
  parents: number[];
  /** From the model as it is stored into each joint's own space. */
  unbinds: mat4[];
  /** Each animation's poses, one after another. */
  clips: Map<string, Float32Array>;
}

export function bindingOf(primitives: Primitive[]): Binding | undefined {
  if (!primitives[0]?.attributes.JOINTS_0) return;
  const all = (name: Attribute) =>
    primitives.flatMap(({ attributes }) => [...attributes[name]!.values]);
  return { joints: new Uint8Array(all("JOINTS_0")), weights: new Float32Array(all("WEIGHTS_0")) };
}

export function readSkeleton({ nodes, skin, animations }: Gltf): Skeleton {
  const { joints, inverseBinds } = skin!, poseFloats = joints.length * JOINT_FLOATS;
  const rest = joints.flatMap((joint) => [...nodes[joint].position, 0, ...nodes[joint].rotation]);
  const clips = animations.map(({ name, channels }) => {
    const poses = new Float32Array(POSES * poseFloats).map((_, at) => rest[at % poseFloats]);
    const seconds = Math.max(...channels.map(({ times }) => times.at(-1)!));
    for (const channel of channels) {
      const joint = joints.indexOf(channel.node), offset = CHANNEL_OFFSETS[channel.path];
      for (let pose = 0; pose < POSES && joint >= 0 && offset !== undefined; pose++) {
        const value = valueAt(channel, seconds * pose / POSES);
        poses.set(value, pose * poseFloats + joint * JOINT_FLOATS + offset);
      }
    }
    return [name, poses] as const;
  });
  return {
    parents: joints.map((joint) =>
      joints.findIndex((each) => nodes[each].children.includes(joint))
    ),
    unbinds: joints.map((_, at) => elementOf(inverseBinds, at)),
    clips: new Map(clips),
  };
}

function valueAt({ times, keys }: Channel, seconds: number): number[] {
  const before = Math.max(0, times.findLastIndex((time) => time <= seconds));
  const after = Math.min(before + 1, times.length - 1);
  const [from, to] = [elementOf(keys, before), elementOf(keys, after)];
  const share = Math.max(0, seconds - times[before]) / (times[after] - times[before] || Infinity);
  return from.length === 4
    ? [...quat.slerp([], from, to, share)]
    : from.map((part, axis) => part + (to[axis] - part) * share);
}

const translation = new Float32Array(3),
  rotation = new Float32Array(4),
  sample = new Float32Array(4);
const placed: mat4[] = [], matrices: mat4[] = [];

/** A clip that it does not have is played as its first. Valid until the next call. */
export function matricesOf({ parents, unbinds, clips }: Skeleton, pose: readonly Clip[]): mat4[] {
  for (let joint = 0; joint < parents.length; joint++) {
    translation.fill(0);
    rotation.fill(0);
    for (let index = 0; index < pose.length; index++) {
      const { name, turns, weight } = pose[index];
      const poses = clips.get(name) ?? clips.values().next().value!;
      const at = (turns - Math.floor(turns)) * POSES, before = Math.floor(at), share = at - before;
      mixIn(poses, before % POSES * parents.length + joint, weight * (1 - share));
      mixIn(poses, (before + 1) % POSES * parents.length + joint, weight * share);
    }
    const own = placed[joint] ??= mat4.create();
    mat4.fromRotationTranslation(own, quat.normalize(rotation, rotation), translation);
    if (parents[joint] >= 0) mat4.multiply(own, placed[parents[joint]], own);
    mat4.multiply(matrices[joint] ??= mat4.create(), own, unbinds[joint]);
  }
  return matrices;
}

function mixIn(poses: Float32Array, joint: number, weight: number): void {
  const at = joint * JOINT_FLOATS;
  for (let axis = 0; axis < 3; axis++) translation[axis] += weight * poses[at + axis];
  for (let part = 0; part < 4; part++) sample[part] = poses[at + CHANNEL_OFFSETS.rotation + part];
  // A quaternion and its negative are one rotation, and must not cancel out.
  vec4.scaleAndAdd(rotation, rotation, sample, vec4.dot(rotation, sample) < 0 ? -weight : weight);
}
