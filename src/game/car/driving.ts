// One tick of a car, and of the amphibian, which is a car or a boat as the shore decides.

import type { Command } from "../../scene/mod.ts";
import { floatBoat, floatHull } from "../boat/buoyancy.ts";
import { handleBoat } from "../boat/handling.ts";
import { approach, clamp, TICK_SECONDS } from "../exact.ts";
import { servePenalty, workControls } from "../vehicle/controls.ts";
import type { Arena, Control } from "../vehicle/craft.ts";
import { fly } from "../vehicle/flight.ts";
import { GRAVITY_METRES_PER_SECOND_SQUARED, groundSpeed, uprightness } from "../vehicle/vehicle.ts";
import { REVERSE, type Wheeled } from "./chassis.ts";
import { automaticGear, changeGear } from "./gearbox.ts";
import { pedalCar, revCar } from "./pedals.ts";
import { steerCar } from "./steering.ts";
import { rideSprings } from "./suspension.ts";
import { feelGround } from "./tyres.ts";
import { isNearWater, isSunk, sink, soundWater, WADING_METRES } from "./wading.ts";
import { mindLava } from "./wreck.ts";

/** In the air, and wherever it has tipped further than any hill would tip it, it rolls back level. */
const RIGHTING = { fromCosine: 0.68, stiffnessPerSecondSquared: 55, dampingPerSecond: 10 };

/** The amphibian is a boat once this share of its hull is wet, unless that many wheels are down. */
const SHORE = { wetShare: 0.4, wheelShare: 0.5 };

export function driveCar(craft: Wheeled, command: Command, arena: Arena, control: Control): void {
  const { vehicle, car: { chassis } } = craft;
  if (isNearWater(craft, arena)) soundWater(craft, arena);
  else chassis.wadingMetres = 0;
  vehicle.wetness = Math.min(1, chassis.wadingMetres / WADING_METRES);
  vehicle.velocity[1] -= GRAVITY_METRES_PER_SECOND_SQUARED * TICK_SECONDS;
  rideSprings(craft, arena);
  feelGround(craft, arena);
  if (isSunk(craft)) sink(craft);
  roll(craft, command, arena, control);
}

/** Its springs and its hull both bear it up wherever they can, so nothing jumps as it changes. */
export function driveAmphibian(
  craft: Wheeled,
  command: Command,
  arena: Arena,
  control: Control,
): void {
  const { vehicle, car: { chassis } } = craft;
  if (chassis.isAfloat) {
    handleBoat(craft, command);
    floatBoat(craft, arena);
    rideSprings(craft, arena);
    followPropeller(craft);
  } else {
    if (isNearWater(craft, arena)) {
      floatHull(craft, arena);
    } else {
      vehicle.wetness = 0;
      vehicle.velocity[1] -= GRAVITY_METRES_PER_SECOND_SQUARED * TICK_SECONDS;
    }
    chassis.wadingMetres = vehicle.wetness * craft.hull.waterlineMetres;
    rideSprings(craft, arena);
    feelGround(craft, arena);
    roll(craft, command, arena, control);
  }
  const isBorne = chassis.contact >= SHORE.wheelShare;
  if (isBorne || chassis.contact > 0 && vehicle.wetness === 0) chassis.isAfloat = 0;
  else if (vehicle.wetness >= SHORE.wetShare) chassis.isAfloat = 1;
}

function roll(craft: Wheeled, command: Command, arena: Arena, control: Control): void {
  const { vehicle, car: { spec, chassis } } = craft;
  workControls(craft, command, chassis.gear === REVERSE ? command.brake : command.throttle);
  if (chassis.contact + vehicle.wetness === 0) fly(vehicle);
  else vehicle.airSeconds = 0;
  if (chassis.contact === 0 || uprightness(vehicle) < RIGHTING.fromCosine) right(craft);
  if (control === "held") return revCar(craft);

  changeGear(craft, command, control === "player" && !!craft.assists.manualGears, arena.events);
  steerCar(craft, command);
  pedalCar(craft, command);
  servePenalty(vehicle, groundSpeed(vehicle) / spec.topSpeedMetresPerSecond);
  mindLava(craft, arena.events);
}

function right({ vehicle, car: { chassis } }: Wheeled): void {
  const { stiffnessPerSecondSquared: stiffness, dampingPerSecond: damping } = RIGHTING;
  const tilt = vehicle.right[1];
  const error = uprightness(vehicle) >= 0 ? tilt : tilt < 0 ? -1 : 1;
  vehicle.rollRate += (error * stiffness - vehicle.rollRate * damping) * TICK_SECONDS;
  if (chassis.contact === 0 && vehicle.wetness === 0) return;
  vehicle.pitchRate -= (vehicle.ahead[1] * stiffness + vehicle.pitchRate * damping) * TICK_SECONDS;
}

/** Afloat, the gearbox keeps pace, so that it is in the right gear when the wheels bite. */
function followPropeller(craft: Wheeled): void {
  const { vehicle, spec, car: { chassis } } = craft;
  const pace = clamp(groundSpeed(vehicle) / spec.topSpeedMetresPerSecond, 0, 1);
  chassis.gear = automaticGear(craft);
  chassis.revs = approach(chassis.revs, (pace + vehicle.throttle) / 2, 2);
  chassis.surge =
    chassis.sway =
    chassis.skid =
    chassis.isBraking =
    chassis.shakenSeconds =
      0;
}
