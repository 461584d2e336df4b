// Finds every lamp that is alight: in the models' `light` sockets, on racers, and in explosions.

import { quat, vec3 } from "gl-matrix";
import type { Body, GameEvent, Quat, Scene, Vec3 } from "../../scene/mod.ts";
import type { Fitting } from "../world/model_file.ts";
import type { Models } from "../world/models.ts";
import type { Scenery } from "../world/scenery.ts";
import { DUSK, type Lamp } from "./lamp.ts";

/** Against daylight a lamp seems this much weaker. */
const BY_DAY = 0.4;

const AHEAD: Vec3 = [0, 0, -1];
const LEVEL: Quat = [0, 0, 0, 1];

/** What models are given without a socket. Positions are shares of the model's radius. */
const ISSUED = {
  headlight: {
    position: [0, 0.36, -0.64],
    rotation: quat.fromEuler([0, 0, 0, 1], -5, 0, 0) as Quat,
    colour: [1.7, 1.55, 1.2],
    metres: 42,
    coneDegrees: 62,
  },
  boost: { position: [0, 0.3, 1.05], rotation: LEVEL, colour: [0.7, 0.36, 0.1], metres: 6 },
  rocket: { position: [0, 0.4, 1], rotation: LEVEL, colour: [1, 0.6, 0.25], metres: 11 },
} satisfies Record<string, Fitting>;

/** A road is darker than the sea, and mirrors nothing. */
const CAR_HEADLIGHT_STRENGTH = 2.6;

const EXPLOSION = { seconds: 0.7, reachPerRadius: 4.5, strength: 3.2, liftMetres: 2.5 };

/** A glow's radius is this times the root of its lamp's reach. */
const GLOW_PER_ROOT_METRE = { allRound: 0.36, cone: 0.14, turning: 0.43 };

/** What is always alight and reaches further than this is lava or the like, and not a point. */
const GLOWING_SURFACE_METRES = 24;

const BEAM = { fixed: 0.1, turning: 0.55 };

export class Lamplighter {
  readonly #models: Models;
  readonly #scenery: Scenery;
  #blasts: { position: Vec3; radius: number; age: number }[] = [];

  constructor(models: Models, scenery: Scenery) {
    this.#models = models;
    this.#scenery = scenery;
  }

  advance(events: readonly GameEvent[], seconds: number): void {
    this.#blasts = this.#blasts.filter((blast) => (blast.age += seconds) < EXPLOSION.seconds);
    for (const { kind, position: [x, y, z], amount: radius } of events) {
      if (kind !== "explosion") continue;
      this.#blasts.push({ position: [x, y + EXPLOSION.liftMetres, z], radius, age: 0 });
    }
  }

  lampsOf({ racers, things, seconds }: Scene, darkness: number): Lamp[] {
    const night = Math.max(0, Math.min(1, (darkness - DUSK.from) / (DUSK.to - DUSK.from)));
    const always = BY_DAY + (1 - BY_DAY) * night;
    const lamps = this.#blasts.map(({ position, radius, age }): Lamp => ({
      position,
      bearer: position,
      colour: [1, 0.62, 0.26],
      strength: always * EXPLOSION.strength * (1 - age / EXPLOSION.seconds) ** 2,
      metres: radius * EXPLOSION.reachPerRadius,
      glowMetres: 0,
      beam: 0,
    }));
    const light = (fitting: Fitting, pose: Pose, scale: number, bearer = pose.position) => {
      const strength = fitting.always ? always : night;
      if (strength > 0) lamps.push(lampOf(fitting, pose, scale, bearer, strength, seconds));
    };
    const equip = (body: Body, scale: number, issued: Fitting[]) => {
      const { fittings, radius } = this.#models.get(body.model);
      for (const fitting of fittings) light(fitting, body, scale);
      if (night === 0) return;
      // A part with a lamp, such as brake lights, is modelled about its parent's origin, and glows.
      for (const { model } of body.parts) {
        for (const fitting of this.#models.get(model).fittings) {
          light(fitting, body, scale);
          lamps.at(-1)!.glowMetres = 0;
        }
      }
      const hasCone = fittings.some(({ coneDegrees }) => coneDegrees);
      for (const fitting of issued) {
        if (!(fitting.coneDegrees && hasCone)) light(fitting, body, radius * scale);
      }
    };
    for (const { body, motion } of racers) {
      const issued = motion.boosting ? [ISSUED.headlight, ISSUED.boost] : [ISSUED.headlight];
      const first = lamps.length;
      equip(body, 1, motion.statureMetres === undefined ? issued : []);
      if (motion.wheels && lamps[first]?.cone) lamps[first].strength *= CAR_HEADLIGHT_STRENGTH;
    }
    for (const { body, scale, trail, opacity } of things) {
      if (opacity >= 1) equip(body, scale, trail === "smoke" ? [ISSUED.rocket] : []);
    }
    this.#scenery.forEachFitting(night > 0, light);
    return lamps;
  }
}

export type Pose = Pick<Body, "position" | "rotation">;

function lampOf(
  { position: offset, rotation: aim, colour, metres, coneDegrees, turnsPerSecond, always }: Fitting,
  { position: origin, rotation }: Pose,
  scale: number,
  bearer: Vec3,
  strength: number,
  seconds: number,
): Lamp {
  const position = vec3.transformQuat([0, 0, 0], offset, rotation) as Vec3;
  vec3.scaleAndAdd(position, origin, position, scale);
  const kind = turnsPerSecond ? "turning" : coneDegrees ? "cone" : "allRound";
  const glowMetres = always && metres > GLOWING_SURFACE_METRES
    ? 0
    : GLOW_PER_ROOT_METRE[kind] * Math.sqrt(metres);
  const lamp: Lamp = { position, bearer, colour, strength, metres, glowMetres, beam: 0 };
  if (!coneDegrees) return lamp;
  const direction = vec3.transformQuat([0, 0, 0], AHEAD, aim) as Vec3;
  vec3.rotateY(direction, direction, [0, 0, 0], 2 * Math.PI * seconds * (turnsPerSecond ?? 0));
  vec3.transformQuat(direction, direction, rotation);
  lamp.cone = { direction, halfRadians: coneDegrees * Math.PI / 360 };
  lamp.beam = turnsPerSecond ? BEAM.turning : BEAM.fixed;
  return lamp;
}
