// Writes a rig as a glTF skin, and its clips as animations that each last a second.

import type { Accessor, Document, Node, Primitive, Scene, Skin } from "@gltf-transform/core";
import { mat4, quat } from "gl-matrix";
import { add, steps, subtract, times } from "./maths.ts";
import type { Vertex } from "./mesh.ts";
import { type Rig, rotationsOf } from "./rig.ts";

const MOST_SHORT = 32767;

export function addRig(document: Document, scene: Scene, rig: Rig): Skin {
  const skin = document.createSkin();
  const joints = rig.bones.map(({ name }) => document.createNode(name));
  rig.bones.forEach(({ parent, at }, index) => {
    const above = rig.bones.findIndex(({ name }) => name === parent);
    joints[index].setTranslation([...subtract(at, rig.bones[above]?.at ?? [0, 0, 0])]);
    (joints[above] ?? scene).addChild(joints[index]);
    skin.addJoint(joints[index]);
  });
  for (const name of Object.keys(rig.clips)) addClip(document, rig, name, joints);
  const unbound = rig.bones.flatMap(({ at }) => [...mat4.fromTranslation([], times(at, -1))]);
  return skin.setInverseBindMatrices(
    document.createAccessor().setType("MAT4").setArray(new Float32Array(unbound)),
  );
}

function addClip(document: Document, rig: Rig, name: string, joints: Node[]): void {
  const { keys, stance } = rig.clips[name];
  const animation = document.createAnimation(name);
  const stances = steps(keys).map((turn) => stance(turn % 1));
  const seconds = document.createAccessor().setArray(new Float32Array(steps(keys)));
  const addChannel = (joint: Node, path: "rotation" | "translation", values: Accessor) => {
    const sampler = document.createAnimationSampler().setInput(seconds).setOutput(values);
    animation.addSampler(sampler).addChannel(
      document.createAnimationChannel().setSampler(sampler).setTargetNode(joint).setTargetPath(
        path,
      ),
    );
  };
  const places = new Float32Array(stances.flatMap(({ shift }) => add(rig.bones[0].at, shift)));
  addChannel(joints[0], "translation", document.createAccessor().setType("VEC3").setArray(places));
  const poses = stances.map((stance) => rotationsOf(rig, stance));
  joints.forEach((joint, index) => {
    const rotations = poses.map((pose) => pose[index]);
    if (rotations.every((rotation) => quat.getAngle(rotation, quat.create()) < 0.01)) return;
    const shorts = Int16Array.from(
      rotations.flatMap((rotation) => [...rotation]),
      (part) => Math.round(MOST_SHORT * part),
    );
    const values = document.createAccessor().setType("VEC4").setArray(shorts).setNormalized(true);
    addChannel(joint, "rotation", values);
  });
}

export function bindVertices(
  document: Document,
  primitive: Primitive,
  vertices: readonly Vertex[],
  rig: Rig,
): void {
  const names = rig.bones.map(({ name }) => name);
  const bytes = (read: (bones: readonly string[]) => number[]) =>
    document.createAccessor().setType("VEC4")
      .setArray(new Uint8Array(vertices.flatMap(({ bones }) => read(bones!))));
  const joints = bytes((
    [one, other = names[0]],
  ) => [names.indexOf(one), names.indexOf(other), 0, 0]);
  const weights = bytes(({ length }) => length === 1 ? [255, 0, 0, 0] : [128, 127, 0, 0]);
  primitive.setAttribute("JOINTS_0", joints).setAttribute("WEIGHTS_0", weights.setNormalized(true));
}
