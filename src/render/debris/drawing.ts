// Hands pieces over to be drawn.

import { quat, vec3 } from "gl-matrix";
import type { Quat, Vec3 } from "../../scene/mod.ts";
import type { View } from "../view.ts";
import type { Batches } from "../world/batches.ts";
import type { Lens } from "../world/models.ts";
import type { Piece } from "./piece.ts";

/** Added to a piece's radius when its level of detail is chosen. */
const DETAIL_MARGIN_METRES = 1.5;
/** A piece shrinks to nothing as it nears the eye, so that it never blinds a driver. */
const DWINDLE_METRES = { gone: 1.2, over: 2.8 };

const origin: Vec3 = [0, 0, 0], facing: Quat = [0, 0, 0, 1], rolled: Quat = [0, 0, 0, 1];

export function showPieces(
  pieces: Piece[],
  batches: Batches,
  { right, up }: View,
  lens: Lens,
): void {
  quat.fromMat3(facing, [...right, ...up, ...vec3.cross(origin, right, up)]);
  for (const piece of pieces) {
    const { model, position, paint, rotation } = piece;
    const x = position[0], y = position[1], z = position[2];
    if (!model || !lens.seesSphere(x, y, z, model.radius * piece.scale)) continue;
    const spare = lens.metresTo(x, y, z) - model.radius * piece.scale - DWINDLE_METRES.gone;
    if (spare <= 0) continue;
    const scale = piece.scale * Math.min(1, spare / DWINDLE_METRES.over);
    if (piece.stuff.fruit) {
      quat.rotateZ(rolled, facing, piece.rollRadians);
      batches.add(model, position, rolled, scale, paint, DETAIL_MARGIN_METRES);
      continue;
    }
    vec3.transformQuat(origin, vec3.set(origin, 0, -model.middleHeight * scale, 0), rotation);
    vec3.add(origin, origin, position);
    batches.add(model, origin, rotation, scale, paint, DETAIL_MARGIN_METRES);
  }
}
