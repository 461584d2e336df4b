// How fast a car goes: the engine and the boost against the brakes, the ground and the air.

import { Button, type Command, TRIGGER_MAX } from "../../scene/mod.ts";
import { approach, clamp, length, lerp, TICK_SECONDS } from "../exact.ts";
import { GROUND_BY_INDEX } from "../track/ground_map.ts";
import { PACE, paceOf } from "../vehicle/controls.ts";
import { DRIFT_SPEED } from "../vehicle/drift.ts";
import { headway, setWay, sideslip } from "../vehicle/vehicle.ts";
import { REVERSE, type Wheeled } from "./chassis.ts";
import { enginePull, limitIn } from "./gearbox.ts";
import { airDrag, braking } from "./limits.ts";
import { HILL_METRES_PER_SECOND_SQUARED } from "./suspension.ts";

/** In metres a second squared. */
const SLOWING = { coasting: 2.5, overRevving: 5, parked: 14, handbrake: 16, penalty: 20 };
const PARKED_BELOW_METRES_PER_SECOND = 1.5;

/** A boost pushes whatever the gear and the grip, and feels only a share of the ground's drag. */
const BOOST = { metresPerSecondSquared: 27, easingPerSecond: 4, roughShare: 0.35 };

/** Tyres skid from this share of the most that they can pull. */
const SKID_FROM_SHARE = 0.55;
const REVS_PER_SECOND = 4.5;
const SETTLING_PER_SECOND = { surge: 20, load: 4 };

export function pedalCar(craft: Wheeled, command: Command): void {
  const { vehicle, car: { spec, chassis } } = craft;
  const before = headway(vehicle), slide = sideslip(vehicle);
  const speed = length(before, slide);
  const isReversing = chassis.gear === REVERSE;
  const top = spec.topSpeedMetresPerSecond, pace = paceOf(craft);
  const isHeldBack = vehicle.penaltySeconds > 0 && speed > PACE.penalty * top;
  const isBoosting = vehicle.boostSeconds > 0 && chassis.isDrivable;
  const brake = (isReversing ? command.throttle : command.brake) / TRIGGER_MAX;
  const throttle = isHeldBack || !chassis.isDrivable ? 0 : vehicle.throttle * (1 - brake);
  const isHandbraking = (command.buttons & Button.drift) !== 0 && throttle < 0.1 &&
    speed < DRIFT_SPEED.startMetresPerSecond;

  const traction = braking(spec, chassis.grip);
  const limit = limitIn(spec, chassis.gear) * pace;
  const asked = enginePull(craft) * throttle * pace * pace;
  const rough = GROUND_BY_INDEX[chassis.ground].dragPerSecond * spec.roughShare * speed;
  let push = Math.min(asked, traction) * chassis.hold;
  let drag = (airDrag(spec) * speed * speed + rough) * chassis.hold;
  const load = drag + vehicle.ahead[1] * HILL_METRES_PER_SECOND_SQUARED;
  chassis.load += (load - chassis.load) * SETTLING_PER_SECOND.load * chassis.hold * TICK_SECONDS;
  // At the limiter, the engine gives only what holds that speed or eases it back there.
  push = clamp(drag + Math.max((limit - speed) / TICK_SECONDS, -SLOWING.overRevving), 0, push);
  if (isBoosting) {
    const wanted = (PACE.boost * top * pace - speed) * BOOST.easingPerSecond;
    push = clamp(wanted, 0, BOOST.metresPerSecondSquared) * (1 - brake);
    drag = rough * BOOST.roughShare * chassis.hold;
  }

  let slowing = brake * traction + (isBoosting ? 0 : SLOWING.coasting * (1 - throttle));
  if (isHeldBack) slowing += SLOWING.penalty;
  if (isHandbraking) slowing += SLOWING.handbrake * chassis.grip;
  if (push === 0 && speed < PARKED_BELOW_METRES_PER_SECOND) slowing += SLOWING.parked;
  const kept = Math.max(
    0,
    1 - (drag + slowing * chassis.hold) * TICK_SECONDS / Math.max(speed, 1e-6),
  );
  const ahead = before * kept + (isReversing ? -push : push) * TICK_SECONDS;
  setWay(vehicle, ahead, slide * kept);

  const surge = (ahead - before) / TICK_SECONDS * chassis.hold;
  chassis.surge += (surge - chassis.surge) * SETTLING_PER_SECOND.surge * TICK_SECONDS;
  chassis.isBraking = Number(brake > 0.1 || isHandbraking || isHeldBack);

  const spinning = speed < limit * 0.9 ? strain(asked / traction) * (1 - speed / top) : 0;
  const locking = strain(brake) * Math.min(1, speed / top) * 0.8;
  chassis.skid = chassis.contact > 0 ? Math.max(chassis.skid, spinning, locking) : 0;
  const revs = lerp(vehicle.throttle, Math.min(1, speed / limit + spinning / 2), chassis.hold);
  chassis.revs = approach(chassis.revs, revs, REVS_PER_SECOND);
  const turns = chassis.wheelTurns +
    (isHandbraking ? 0 : ahead) * TICK_SECONDS / (2 * Math.PI * spec.wheelRadiusMetres);
  chassis.wheelTurns = turns - 2 * Math.floor(turns / 2);
}

function strain(share: number): number {
  return clamp((share - SKID_FROM_SHARE) / (1 - SKID_FROM_SHARE), 0, 1);
}

/** On the grid the clutch is out, and the throttle only makes a noise. */
export function revCar({ vehicle, car: { chassis } }: Wheeled): void {
  chassis.revs = approach(chassis.revs, vehicle.throttle * 0.9, REVS_PER_SECOND / 2);
  chassis.isBraking = 1;
}
