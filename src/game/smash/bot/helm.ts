// Turns a bot's aim and speed limit into the stick, the pedals and the handbrake.

import { Button, toStick, toTrigger, TRIGGER_MAX } from "../../../scene/mod.ts";
import { cornering, fullLock } from "../../car/limits.ts";
import { length } from "../../exact.ts";
import { DRIFT_SPEED } from "../../vehicle/drift.ts";
import { groundSpeed, headway } from "../../vehicle/vehicle.ts";
import type { Bot } from "./bot.ts";
import { lookAheadMetres } from "./way.ts";

/** Slower than this it steers its nose, and faster its path. */
const UNDER_WAY_METRES_PER_SECOND = 6;
const STEERING_GAIN = 1.5;

/** For an aim that is further round than this, it slows right down and pulls the handbrake. */
const HAIRPIN = { cosine: 0.2, metresPerSecond: 6 };

/** It goes from full throttle to full brake over twice this. */
const PEDAL_METRES_PER_SECOND = 1.5;

export function workHelm(bot: Bot): void {
  const { car: { vehicle, car: { spec, chassis } }, memory: { aim, speedLimit }, command } = bot;
  const { position, velocity, heading } = vehicle;
  const speed = groundSpeed(vehicle), ahead = headway(vehicle);
  if (speedLimit === 0) {
    // Held any longer, the brake would select reverse.
    if (ahead > 2 * PEDAL_METRES_PER_SECOND) command.brake = TRIGGER_MAX;
    else command.buttons |= Button.drift;
    return;
  }
  const isUnderWay = ahead > UNDER_WAY_METRES_PER_SECOND;
  const wayX = isUnderWay ? velocity[0] / speed : heading[0];
  const wayZ = isUnderWay ? velocity[2] / speed : heading[1];
  const x = aim[0] - position[0], z = aim[2] - position[2], metres = length(x, z) + 1e-9;
  const cosine = (x * wayX + z * wayZ) / metres, sine = (z * wayX - x * wayZ) / metres;

  // The arc that leads to the aim.
  const bend = 2 * (cosine > 0 ? sine : sine < 0 ? -1 : 1) / Math.min(metres, lookAheadMetres(bot));
  const pace = Math.max(speed, UNDER_WAY_METRES_PER_SECOND);
  command.moveX = toStick(STEERING_GAIN * bend * pace / fullLock(spec, chassis.grip, pace));

  const isHairpin = cosine < HAIRPIN.cosine;
  const round = isHairpin ? 0 : Math.sqrt(cornering(spec, chassis.grip) / (Math.abs(bend) + 1e-9));
  const excess = ahead - Math.min(speedLimit, Math.max(HAIRPIN.metresPerSecond, round));
  command.throttle = toTrigger(1 - excess / PEDAL_METRES_PER_SECOND);
  command.brake = toTrigger(excess / PEDAL_METRES_PER_SECOND - 1);
  if (isHairpin && speed < DRIFT_SPEED.startMetresPerSecond - 1) command.buttons |= Button.drift;
}
