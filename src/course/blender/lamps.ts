// Objects marked `light`, as the sockets that hold a model's lamps.

import { mat4, type ReadonlyMat4 } from "gl-matrix";
import { clamp } from "../../game/mod.ts";
import type { Quat, Vec3 } from "../../scene/mod.ts";
import type { Lamp } from "./scene_file.ts";
import { roundTo, type SceneObject } from "./scene_object.ts";
import type { Surface } from "./surfaces.ts";

const REACH_METRES = { least: 1, usual: 14, most: 200 };
const BULB_METRES = 0.15;
const WARM_WHITE = "#ffe0a0";

export interface Fitting {
  position: Vec3;
  rotation: Quat;
  extras: { colour: string; metres: number; coneDegrees?: number; always?: boolean };
}

/** `matrix` places it in its model. `lamp` is what Blender says of it, if it is one of its lights. */
export function fittingOf(object: SceneObject, matrix: ReadonlyMat4, lamp: Lamp = {}): Fitting {
  const { least, usual, most } = REACH_METRES, halfCone = Number(lamp.spot?.outerConeAngle);
  const tidy = (parts: ArrayLike<number>) => Array.from(parts, (part) => roundTo(3, part));
  return {
    position: tidy(mat4.getTranslation([0, 0, 0], matrix)) as Vec3,
    rotation: (halfCone ? tidy(mat4.getRotation([0, 0, 0, 1], matrix)) : [0, 0, 0, 1]) as Quat,
    extras: {
      colour: colourOf(object, lamp),
      metres: clamp(object.number("metres") ?? usual, least, most),
      coneDegrees: halfCone ? clamp(Math.round(halfCone * 360 / Math.PI), 1, 180) : undefined,
      always: object.isOn("always") || undefined,
    },
  };
}

function colourOf(object: SceneObject, lamp: Lamp): string {
  const given = object.properties.get("colour") ?? object.properties.get("color") ?? lamp.color ??
    WARM_WHITE;
  // The square root is near enough to the curve from linear light to a screen's levels.
  const level = (part: number) => 255 * Math.sqrt(clamp(part, 0, 1));
  const hex = Array.isArray(given)
    ? `#${Uint8Array.from(given.slice(0, 3), level).toHex()}`
    : String(given).trim();
  if (/^#[\da-f]{6}$/i.test(hex)) return hex;
  throw object.failure(`needs a String such as ${WARM_WHITE} as its "colour"`);
}

/** What is seen of a lamp that hangs on no mesh: a small glowing gem. */
export function bulb(): Surface {
  const signs = [-1, 1];
  const vertices = signs.flatMap((x) =>
    signs.flatMap((y) =>
      signs.flatMap((z) => {
        const tips: Vec3[] = [[x, 0, 0], [0, y, 0], [0, 0, z]];
        return (x * y * z > 0 ? tips : tips.reverse()).map((normal) => (
          {
            position: normal.map((part) => part * BULB_METRES) as Vec3,
            normal,
            colour: [1, 1, 1] as Vec3,
          }
        ));
      })
    )
  );
  const colour: Vec3 = [1, 0.9, 0.7];
  return {
    coat: { name: "window", colour, roughness: 0.2, glows: true, isTwoSided: false },
    vertices,
  };
}
