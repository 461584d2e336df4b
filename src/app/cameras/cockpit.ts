import { vec3 } from "gl-matrix";
import { smoothstep, type Track } from "../../game/mod.ts";
import type { Camera } from "../../render/mod.ts";
import type { Scene, Vec3 } from "../../scene/mod.ts";
import { fieldOfView, lowestEye } from "./framing.ts";

/** At the back of the pilot's helmet, whose place is much the same in every boat. */
const BOAT_HEAD: Vec3 = [0, 1.5, 0.45];
const CAR_HEADS: Record<string, Vec3> = {
  hare: [0, 1.86, 0.3],
  ferret: [0, 1.95, 0.3],
  mamba: [0, 1.48, 0.36],
  bison: [0, 2.02, 0.08],
  otter: [0, 1.82, 0.36],
};
const GAZE: Vec3 = [0, -0.13, -1];
const FIELD_OF_VIEW_DEGREES = 70;

/** The pilot's neck takes up this much of the boat's tossing, but cannot undo a whole flip. */
const NECK_SHARE = 0.55;

/** Through the pilot's eyes. If `isLevel`, the horizon never moves. */
export function cockpitCamera(
  track: Track,
  scene: Scene,
  seat: number,
  aspect: number,
  isLevel = false,
): Camera {
  const { body: { model, position, rotation }, motion: { wheels } } = scene.racers[seat];
  const turned = (vector: Vec3) => vec3.transformQuat([0, 0, 0], vector, rotation) as Vec3;
  const [eye, gaze, up] = [turned(CAR_HEADS[model] ?? BOAT_HEAD), turned(GAZE), turned([0, 1, 0])];
  const neck = isLevel ? 1 : NECK_SHARE * smoothstep(0.3, 0.8, up[1]);
  vec3.lerp(up, up, [0, 1, 0], neck);
  // A driver looks up and down a hill, as the road goes.
  gaze[1] += (GAZE[1] - gaze[1]) * (wheels && !isLevel ? 0 : neck);
  vec3.add(eye, eye, position);
  eye[1] = Math.max(eye[1], lowestEye(track, scene, eye[0], eye[2], wheels && position[1]));
  const target = vec3.add(gaze, gaze, eye) as Vec3;
  return { eye, target, up, fieldOfViewRadians: fieldOfView(FIELD_OF_VIEW_DEGREES, aspect) };
}

/** The scene without the pilot whose head the camera is in. */
export function withoutPilot(scene: Scene, seat: number): Scene {
  const racer = scene.racers[seat];
  const parts = racer.body.parts.filter(({ socket }) => socket !== "pilot");
  return {
    ...scene,
    racers: scene.racers.with(seat, { ...racer, body: { ...racer.body, parts } }),
  };
}
