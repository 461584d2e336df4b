// How someone on foot appears in a `Scene`.

import type { Body, Vec3 } from "../../../scene/mod.ts";
import { length } from "../../exact.ts";
import { along } from "../../things.ts";
import { type Figure, Pose } from "../figure.ts";

const CLIP_NAMES = Object.keys(Pose);
/** For one turn of a clip that stays on the spot. */
const STILL_SECONDS = 2;

export function positionOf({ position }: { position: Float64Array }): Vec3 {
  return [position[0], position[1], position[2]];
}

export function velocityOf({ velocity, metresPerSecond }: Figure): Vec3 {
  const share = metresPerSecond / Math.max(metresPerSecond, length(velocity[0], velocity[1])) || 0;
  return [velocity[0] * share, 0, velocity[1] * share];
}

export function bodyOf(figure: Figure, model: string): Body {
  const { ahead, weights, turns, seconds } = figure;
  const total = weights.reduce((sum, weight) => sum + weight);
  return {
    model,
    position: positionOf(figure),
    rotation: along([ahead[0], 0, ahead[1]]),
    parts: [],
    pose: CLIP_NAMES.flatMap((name, pose) =>
      weights[pose] > 0
        ? {
          name,
          turns: pose <= Pose.run ? turns : seconds / STILL_SECONDS,
          weight: weights[pose] / total,
        }
        : []
    ),
  };
}
