// Foam round whatever stands or floats in the sea.

import type { Course } from "../../course/mod.ts";
import type { Rib } from "./wakes.ts";

const FLOAT_RADIUS_METRES = 0.7;
const REACH_METRES = 2.2;
const STRENGTH = { solid: 1.25, float: 0.85 };

export class Surf {
  readonly ribbons: Rib[][];

  constructor({ props, track }: Course) {
    const wet = props.filter(({ kind, position }) => kind.rests !== "aloft" && position[1] === 0);
    this.ribbons = wet.flatMap(({ kind: { colliders }, position: [x, , z], heading, scale }) => {
      const [rightX, rightZ] = [Math.cos, Math.sin].map((part) => part(heading * Math.PI / 180));
      const shapes = colliders ?? [{ shape: "round", radius: FLOAT_RADIUS_METRES, top: 0 }];
      if (track.terrain.heightAt(x, z) > 0) return [];
      // A ramp slides under the water without breaking it.
      return shapes.filter((shape) => !("rise" in shape)).map((shape) => {
        const [across, along, aside] = (shape.shape === "box"
          ? [shape.width / 2, shape.length / 2, 0]
          : [shape.radius, shape.radius * 0.7, shape.x ?? 0]).map((metres) =>
            metres * scale
          );
        const strength = colliders ? STRENGTH.solid : STRENGTH.float;
        const end = along * 1.25 + REACH_METRES;
        return [-end, -along, along, end].map((ahead): Rib => ({
          x: x + rightX * aside + rightZ * ahead,
          z: z + rightZ * aside - rightX * ahead,
          rightX,
          rightZ,
          // Foam thins to nothing a little over half way out from a ribbon's middle.
          halfWidth: 1.8 * (across + REACH_METRES),
          middleFoam: Math.abs(ahead) === end ? 0 : strength * (1 + across / REACH_METRES) / 1.6,
          edgeFoam: 0,
          shadow: 0,
        }));
      });
    });
  }
}
