import type { Part } from "../../scene/mod.ts";
import { cosine, sine } from "../exact.ts";
import type { Craft } from "../vehicle/craft.ts";

export const BOAT_MODELS = ["motor"];
const MOTOR_SWING_TURNS = 0.07;

export function boatParts({ vehicle }: Craft): Part[] {
  const swing = vehicle.rudder * MOTOR_SWING_TURNS;
  return [{
    model: "motor",
    socket: "motor",
    rotation: [0, sine(swing / 2), 0, cosine(swing / 2)],
  }];
}
