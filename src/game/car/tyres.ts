// What the tyres have under them, and how good a hold they have of it.

import { GROUND_NAMES } from "../../scene/mod.ts";
import { smoothstep, TICK_SECONDS } from "../exact.ts";
import { GROUND_BY_INDEX } from "../track/ground_map.ts";
import type { Arena } from "../vehicle/craft.ts";
import { isCapsized } from "../vehicle/vehicle.ts";
import type { Wheeled } from "./chassis.ts";
import { DECK, weatherGrip } from "./limits.ts";
import { isSunk } from "./wading.ts";

const WATER = GROUND_NAMES.indexOf("water");

/** Water that is shallower than this is only a wet shore. */
const PUDDLE_METRES = 0.15;

/** The hold fades in the air, but not at once, so that a bump never steals a turn. */
const AIR = { fromSeconds: 0.15, goneSeconds: 0.4 };

/** The weather changes slowly, and is slow to read. */
const WEATHER_TICKS = 30;

export function feelGround(craft: Wheeled, arena: Arena): void {
  const { vehicle, stunt, car: { chassis } } = craft;
  const { track, clock, forecast } = arena;
  if (clock.tick % WEATHER_TICKS === 0 || chassis.weatherShare === 0) {
    chassis.weatherShare = weatherGrip(forecast, clock.tick * TICK_SECONDS);
  }
  if (chassis.wadingMetres > PUDDLE_METRES) chassis.ground = WATER;
  else if (chassis.isOnDeck) chassis.ground = DECK;
  else if (chassis.contact > 0) {
    chassis.ground = track.ground.indexAt(vehicle.position[0], vehicle.position[2]);
  }
  chassis.grip = GROUND_BY_INDEX[chassis.ground].grip * chassis.weatherShare;
  const isOut = isCapsized(vehicle) || isSunk(craft) ||
    stunt.tumbleSeconds + chassis.wreckSeconds > 0;
  chassis.isDrivable = Number(!isOut);
  chassis.hold = 1 - smoothstep(AIR.fromSeconds, AIR.goneSeconds, vehicle.airSeconds);
}
