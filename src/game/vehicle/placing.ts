// Sets a vehicle down, on the water or on its wheels.

import { quat } from "gl-matrix";
import type { Wheeled } from "../car/chassis.ts";
import { automaticGear } from "../car/gearbox.ts";
import { feelGround } from "../car/tyres.ts";
import { length, TICK_SECONDS } from "../exact.ts";
import { Floor } from "../physics/floor.ts";
import type { Marker } from "../track/route.ts";
import type { Arena, Craft } from "./craft.ts";
import { placeVehicle, settleRotation } from "./vehicle.ts";

type Facing = Pick<Marker, "aheadX" | "aheadZ">;

/** A deck this far above the height that was asked for still counts, as a ramp's does beside a line. */
const LEVEL_METRES = 0.8;

const floor = new Floor();
const tilt = new Float64Array(4);

/**
 * Leaves it calm and whole, under way in the direction of `facing`. Where there is more than one
 * level, as at a bridge, it goes on the highest that is not well above `nearHeight`.
 */
export function setDown(
  craft: Craft,
  arena: Arena,
  x: number,
  z: number,
  facing: Facing,
  speed: number,
  nearHeight = arena.track.terrain.heightAt(x, z),
): void {
  const { track, clock, waters } = arena;
  const water = track.waterHeight(x, z, clock.tick * TICK_SECONDS, waters.swell);
  if (!craft.car) return placeVehicle(craft.vehicle, x, water, z, facing, speed);

  floor.x = x;
  floor.y = nearHeight + LEVEL_METRES;
  floor.z = z;
  floor.find(track.terrain, track.solids.near(x, z));
  const floating = craft.kind.floats ? water - craft.hull.waterlineMetres : -Infinity;
  placeVehicle(craft.vehicle, x, Math.max(floating, floor.height), z, facing, speed);
  const { chassis } = craft.car;
  chassis.numbers.fill(0);
  chassis.gear = automaticGear(craft as Wheeled);
  chassis.isAfloat = Number(floating > floor.height);
  chassis.contact = 1 - chassis.isAfloat;
  chassis.isOnDeck = Number(floor.solid !== undefined);
  feelGround(craft as Wheeled, arena);
  if (!chassis.isAfloat) lieOnFloor(craft);
}

function lieOnFloor({ vehicle }: Craft): void {
  const { slopeX, slopeZ } = floor, { rotation, velocity } = vehicle;
  // The shortest turn from upright to the floor's normal.
  quat.set(tilt, -slopeZ, 0, slopeX, 1 + length(1, length(slopeX, slopeZ)));
  quat.multiply(rotation, tilt, rotation);
  settleRotation(vehicle);
  velocity[1] = slopeX * velocity[0] + slopeZ * velocity[2];
}
