// The stands, the power-ups and the teams' marks, as a scene's things.

import { vec3 } from "gl-matrix";
import {
  type Body,
  colourFromHex,
  GADGETS,
  STAND_STATES,
  TEAMS,
  type Thing,
  type Vec3,
} from "../../../scene/mod.ts";
import { TICK_SECONDS } from "../../exact.ts";
import { describeCrates, worn } from "../../items/describe.ts";
import type { MatchSetup } from "../../setup.ts";
import { aboutY, along, pop, thing } from "../../things.ts";
import { modelsOfFleet } from "../../vehicle/describe.ts";
import type { Placed } from "../block.ts";
import { RAM_SECONDS } from "../gadgets.ts";
import { type Game, type TeamCar } from "../game.ts";
import { type Hazard, HAZARD_SECONDS } from "../hazards.ts";
import { OPENING_SECONDS, type Stand } from "../market.ts";

/** With the colour of the awning, which its wreck keeps. */
const STANDS = [
  { model: "stand-oranges", awning: colourFromHex("#ff7d14") },
  { model: "stand-melons", awning: colourFromHex("#17c455") },
  { model: "stand-plums", awning: colourFromHex("#a040d0") },
  { model: "stand-bananas", awning: colourFromHex("#1d7be8") },
];

const FIRST_ID = { stand: 100, wreck: 200, mark: 300, ram: 400, opening: 500, hazard: 10_000 };
const OPENING_OPACITY = 0.4;
const MARK = { aboveMetres: 0.85, turnsPerSecond: 0.8, scale: 0.55 };

export function modelsOfSmash({ seats, items }: MatchSetup): string[] {
  return [
    ...modelsOfFleet(seats),
    ...STANDS.map(({ model }) => model),
    "stand-wreck",
    ...TEAMS.map(({ shape }) => `team-${shape}`),
    ...items.length > 0 ? ["crate", "booster", "ram", "oil-slick", "barrier"] : [],
  ];
}

/** `bodies` are the cars', by seat. */
export function describeThings(game: Game, bodies: Body[]): Thing[] {
  const { stands, crates, hazards, cars, clock } = game, seconds = clock.tick * TICK_SECONDS;
  return [
    ...stands.flatMap(standThings),
    ...describeCrates(crates, seconds),
    ...hazards.filter(({ secondsLeft }) => secondsLeft > 0).map(hazardThing),
    ...cars.flatMap((car) => carried(car, bodies[car.seat], seconds)),
  ];
}

function placed(id: number, model: string, { position, heading }: Placed, parts: Partial<Thing>) {
  return thing(id, model, [...position] as Vec3, along([heading[0], 0, heading[1]]), parts);
}

function standThings(stand: Stand): Thing[] {
  const { index, stock } = stand, { model, awning } = STANDS[index % STANDS.length];
  const state = STAND_STATES[stock.state];
  if (state === "waiting") return [];
  if (state === "open") return [placed(FIRST_ID.stand + index, model, stand, {})];
  if (state === "smashed") {
    return [placed(FIRST_ID.wreck + index, "stand-wreck", stand, { paint: awning })];
  }
  const glass = { scale: pop(OPENING_SECONDS - stock.openingSeconds), opacity: OPENING_OPACITY };
  return [placed(FIRST_ID.opening + index, model, stand, glass)];
}

function hazardThing(hazard: Hazard): Thing {
  const { serial, gadget, secondsLeft } = hazard, name = GADGETS[gadget];
  const scale = pop(Math.min(secondsLeft, HAZARD_SECONDS - secondsLeft));
  return placed(FIRST_ID.hazard + serial, name, hazard, { scale, marker: name });
}

function carried(car: TeamCar, body: Body, seconds: number): Thing[] {
  const { seat, spec, hull, vehicle, progress: { ramSeconds } } = car;
  const { shape, colour: paint } = TEAMS[car.team];
  const [x, y, z] = body.position, velocity = [...vehicle.velocity] as Vec3;
  const things = worn(car, body, paint);
  things.push(thing(
    FIRST_ID.mark + seat,
    `team-${shape}`,
    [x, y + hull.heightMetres + MARK.aboveMetres, z],
    aboutY(seconds * MARK.turnsPerSecond),
    { paint, velocity, scale: MARK.scale },
  ));
  if (ramSeconds > 0) {
    const nose = vec3.scaleAndAdd([0, 0, 0], body.position, vehicle.ahead, spec.lengthMetres / 2);
    const scale = pop(Math.min(ramSeconds, RAM_SECONDS - ramSeconds));
    const parts = { velocity, scale, trail: "sparkle" } as const;
    things.push(thing(FIRST_ID.ram + seat, "ram", nose as Vec3, [...body.rotation], parts));
  }
  return things;
}
