// The scene between two ticks.

import { quat, vec3 } from "gl-matrix";
import type { Body, Quat, Scene, Vec3 } from "../scene/mod.ts";

/** `share` is 0 at `from` and 1 at `to`. What cannot be blended is taken from `to`. */
export function blendScenes(from: Scene, to: Scene, share: number): Scene {
  const early = (to.seconds - from.seconds) * (1 - share);
  return {
    ...to,
    seconds: to.seconds - early,
    raceSeconds: to.raceSeconds - early,
    racers: to.racers.map((racer, seat) => {
      const before = from.racers[seat];
      if (before.motion.teleports !== racer.motion.teleports) return racer;
      const velocity = vec3.lerp(
        [0, 0, 0],
        before.motion.velocity,
        racer.motion.velocity,
        share,
      ) as Vec3;
      return {
        ...racer,
        body: blendBodies(before.body, racer.body, share),
        motion: { ...racer.motion, velocity },
      };
    }),
  };
}

function blendBodies(from: Body, to: Body, share: number): Body {
  const turn = (a: Quat, b: Quat) => quat.slerp([0, 0, 0, 1], a, b, share) as Quat;
  return {
    ...to,
    position: vec3.lerp([0, 0, 0], from.position, to.position, share) as Vec3,
    rotation: turn(from.rotation, to.rotation),
    parts: to.parts.map((part, index) => ({
      ...part,
      rotation: turn(from.parts[index].rotation, part.rotation),
    })),
  };
}
