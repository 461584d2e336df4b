// How a car's wheels and lights appear in a `Scene`.

import { quat } from "gl-matrix";
import { GROUND_NAMES, type Part, type Quat, type Wheels } from "../../scene/mod.ts";
import { clamp, cosine, lerp, sine } from "../exact.ts";
import { groundSpeed, sideslip } from "../vehicle/vehicle.ts";
import { type Car, type Wheeled, WHEELS } from "./chassis.ts";

/** The front wheels turn less at speed, and point the way that it slides, as a driver's would. */
const LOCK = { slowTurns: 0.09, fastTurns: 0.045, slideTurns: 0.2 };
const HIGHEST_LIFT_METRES = 0.2;

export function carModels(name: string): string[] {
  return [`${name}-wheel`, `${name}-brake-lights`];
}

export function carParts({ name, vehicle, car: { spec, chassis } }: Wheeled): Part[] {
  const [wheel, lights] = carModels(name);
  const speed = groundSpeed(vehicle);
  const lock = lerp(
    LOCK.slowTurns,
    LOCK.fastTurns,
    Math.min(1, speed / spec.topSpeedMetresPerSecond),
  );
  const slide = chassis.gear > 0 ? sideslip(vehicle) / Math.max(speed, 8) : 0;
  const counter = vehicle.drift ? slide * LOCK.slideTurns : 0;
  const steer = clamp(vehicle.rudder * lock + counter, -LOCK.slowTurns, LOCK.slowTurns);
  const rolled: Quat = [-sine(chassis.wheelTurns / 2), 0, 0, cosine(chassis.wheelTurns / 2)];
  const steered: Quat = [0, -sine(steer / 2), 0, cosine(steer / 2)];
  quat.multiply(steered, steered, rolled);
  const parts = WHEELS.map(({ socket, ahead }, index): Part => ({
    model: wheel,
    socket,
    rotation: ahead > 0 ? steered : rolled,
    lift: Math.min(chassis.lifts[index], HIGHEST_LIFT_METRES),
  }));
  if (chassis.isBraking) {
    parts.push({ model: lights, socket: "brake-lights", rotation: [0, 0, 0, 1] });
  }
  return parts;
}

export function describeWheels({ chassis }: Car): Wheels {
  return {
    gear: chassis.gear,
    revs: chassis.revs,
    isBraking: chassis.isBraking === 1,
    contact: chassis.isAfloat ? 0 : chassis.contact,
    skid: chassis.skid,
    ground: chassis.isAfloat ? "water" : GROUND_NAMES[chassis.ground],
  };
}
