// Foam round whatever stands or floats in the sea.

import type { Course, Prop } from "../../course/mod.ts";
import type { Rib } from "./wakes.ts";

const FLOAT_RADIUS_METRES = 0.7;
const REACH_METRES = 2.2;
const STRENGTH = { solid: 1.25, float: 0.85 };

export class Surf {
  readonly ribbons: Rib[][];

  constructor({ props, track }: Course) {
    this.ribbons = props.filter(({ kind, position: [x, y, z] }) =>
      kind.rests !== "aloft" && !kind.isCalm && y === 0 && track.terrain.heightAt(x, z) <= 0
    ).flatMap(ribbonsRound);
  }
}

function ribbonsRound({ kind: { colliders }, position: [x, , z], heading, scale }: Prop): Rib[][] {
  const [rightX, rightZ] = [Math.cos, Math.sin].map((part) => part(heading * Math.PI / 180));
  const shapes = colliders ?? [{ shape: "round", radius: FLOAT_RADIUS_METRES, top: 0 }];
  const strength = colliders ? STRENGTH.solid : STRENGTH.float;
  // A ramp slides under the water without breaking it.
  return shapes.filter((shape) => !("rise" in shape)).map((shape) => {
    const [across, along] = shape.shape === "box"
      ? [scale * shape.width / 2, scale * shape.length / 2]
      : [scale * shape.radius, scale * shape.radius * 0.7];
    const [aside, back] = [scale * (shape.x ?? 0), scale * (shape.z ?? 0)];
    const end = (shape.shape === "box" ? along : along * 1.25) + REACH_METRES;
    return [-end, -along, along, end].map((ahead): Rib => ({
      x: x + rightX * aside + rightZ * (ahead - back),
      z: z + rightZ * aside - rightX * (ahead - back),
      rightX,
      rightZ,
      // Foam thins to nothing a little over half way out from a ribbon's middle.
      halfWidth: 1.8 * (across + REACH_METRES),
      middleFoam: Math.abs(ahead) === end ? 0 : strength * (1 + across / REACH_METRES) / 1.6,
      edgeFoam: 0,
      shadow: 0,
    }));
  });
}
