// Shows the particles that are small solid models. They hide the water behind them and need no
// blending, so a big one costs far less than a sprite; in return they shrink instead of fading.

import { quat, vec3 } from "gl-matrix";
import type { Quat, Vec3 } from "../../scene/mod.ts";
import type { View } from "../view.ts";
import type { Batches } from "../world/batches.ts";
import { type Particle, type Particles, radiusOf } from "./particles.ts";

/** Shares of a piece's life. */
const SWELLS_FOR = 0.12;
const SHRINKS_FOR = 0.45;

/** A piece shrinks away as the eye comes up to it, so that nobody drives blind. */
const CLEAR = { metres: 3.5, radiusPerMetre: 0.36, urgentRadiusPerMetre: 0.85 };

/** There are many pieces, and none is looked at for long. */
const DETAIL_MARGIN_METRES = 0.3;

const SPIN_RADIANS_PER_SECOND = 7;

const rotation: Quat = [0, 0, 0, 1];
const colour: Vec3 = [0, 0, 0];

export function showDebris(models: Batches, view: View, particles: Particles): void {
  particles.forEach((particle) => {
    const { style: { solid, urgent, from, to }, position, life } = particle;
    if (!solid) return;
    const metres = view.metresTo(...position);
    const presence = Math.min(1, 0.3 + life / SWELLS_FOR, (1 - life) / SHRINKS_FOR);
    const radius = Math.min(
      radiusOf(particle) * Math.sqrt(presence) * Math.min(1, 4 * presence),
      (metres - CLEAR.metres) * (urgent ? CLEAR.urgentRadiusPerMetre : CLEAR.radiusPerMetre),
    );
    const model = models.get(solid.model);
    if (radius <= 0) return;
    if (!view.seesSphere(...position, radius * (model.radius + model.middleHeight))) return;

    turn(particle, view);
    vec3.lerp(colour, from, to, life);
    models.add(model, position, rotation, radius, colour, DETAIL_MARGIN_METRES);
  });
}

function turn({ style, position, life, flip, lifePerSecond }: Particle, { eye }: View): void {
  // Its pace is random, and so serves as a seed.
  const start = 1e3 * lifePerSecond;
  const spin = flip * SPIN_RADIANS_PER_SECOND * life / lifePerSecond;
  const pose = style.solid!.pose;
  const toEye = Math.atan2(eye[0] - position[0], eye[2] - position[2]);
  quat.identity(rotation);
  quat.rotateY(rotation, rotation, pose === "face-on" ? toEye : start);
  if (pose !== "upright") quat.rotateZ(rotation, rotation, start + spin);
  if (pose === "tumbling") quat.rotateX(rotation, rotation, spin);
}
