// Small hand-built tracks, and ways to set boats down on them and drive.

import { type Course, findCourse, listCourses, loadCourse } from "../../src/course/mod.ts";
import { placeVehicle } from "../../src/game/vehicle/vehicle.ts";
import type { BoatName } from "../../src/game/boat/specs.ts";
import { type DrivingStyle, EXPERT } from "../../src/game/bots/style.ts";
import {
  botSeats,
  compassDirection,
  type Conditions,
  type Direction,
  type GateData,
  type ItemName,
  makeSea,
  Race,
  type Seat,
  type SolidData,
  Track,
} from "../../src/game/mod.ts";
import { START_TICK } from "../../src/game/race/clock.ts";
import { locate } from "../../src/game/race/progress.ts";
import { Marker } from "../../src/game/track/route.ts";
import {
  type Command,
  type GameEvent,
  idleCommand,
  type Point,
  TICKS_PER_SECOND,
  toStick,
  TRIGGER_MAX,
} from "../../src/scene/mod.ts";
import "../support/all_modes.ts";

/** `deno task sweep` runs every case of the tests that otherwise take a sample. */
export const IS_FULL = Deno.args.includes("--all-seeds");

/** Loaded when its track is first asked for. */
function builtIn(name: string, way: Direction = "forward") {
  let course: Course | undefined;
  const facing = (direction?: Direction) =>
    (course ??= loadCourse(findCourse(name)!)).facing(direction);
  return {
    name: way === "forward" ? name : `${name} in reverse`,
    facing,
    get track() {
      return facing(way).track;
    },
  };
}

/** Boats, bots and assists are tuned on these two, so tests of their figures use no others. */
export const FIRST_COURSES = ["coral-bay", "smugglers-reach"].map((name) => builtIn(name));
const LATER_COURSES = listCourses().filter(({ kind }) => kind === "sea").map(({ name }) => name)
  .filter((name) => !FIRST_COURSES.some((first) => first.name === name)).map((name) =>
    builtIn(name)
  );
export const COURSES = [...FIRST_COURSES, ...LATER_COURSES];

/** Each course in each direction. */
export const LAYOUTS = [
  ...COURSES,
  ...COURSES.map(({ name }) => builtIn(name, "reverse")),
];

/** For a test that is too slow for all: every fifth, which takes in both directions. */
export const SOME_LAYOUTS = LAYOUTS.filter((_, index) => IS_FULL || index % 5 === 0);

export const DEEP = -20;
export const GATE_HALF_WIDTH = 15;

/** A ring of gates, each given as x, z and compass heading. */
export function ring(places: number[][], width = 2 * GATE_HALF_WIDTH): GateData[] {
  return places.map(([x, z, heading], index) => ({
    at: [x, z],
    heading,
    width,
    next: [{ gate: (index + 1) % places.length, via: [] }],
  }));
}

/** Clockwise. The last leg runs 600 m north through the origin to the line at z = -300. */
const OVAL = ring([
  [0, -300, 0],
  [0, -450, 0],
  [0, -600, 0],
  [0, -750, 0],
  [100, -850, 90],
  [200, -750, 180],
  [200, 300, 180],
  [100, 400, 270],
  [0, 300, 0],
]);

interface TrackParts {
  /** Sampled every 2 m, to 128 m from the origin. */
  ground?: (x: number, z: number) => number;
  swell?: number;
  solids?: SolidData[];
  gates?: GateData[];
  crates?: Point[];
  mines?: Point[];
}

export function makeTrack(parts: TrackParts = {}): Track {
  const { ground = () => DEEP, swell = 0, solids = [], gates = OVAL, ...afloat } = parts;
  const samples = 129;
  const heights = new Float32Array(samples * samples).map((_, at) =>
    ground(at % samples * 2 - 128, Math.floor(at / samples) * 2 - 128)
  );
  const sea = makeSea(swell, 180);
  return new Track({ sizeMetres: 256, samples, heights, sea, solids, gates, ...afloat });
}

export const CALM = makeTrack();

/** `rise` makes it a ramp that climbs to the north. */
export function box(
  x: number,
  z: number,
  width: number,
  length: number,
  top = 5,
  rise = 0,
): SolidData {
  const [west, east, north, south] = [x - width / 2, x + width / 2, z - length / 2, z + length / 2];
  const corners: SolidData["corners"] = [[west, north], [east, north], [east, south], [
    west,
    south,
  ]];
  return { corners, top, slope: [0, -rise / length] };
}

export const RAMP = box(0, 0, 10, 14, 0.7, 3.8);

export function player(vehicle: BoatName = "skipjack"): Seat {
  return { name: "You", vehicle, driver: "player" };
}

export function bots(count: number, seed = 1): Seat[] {
  return botSeats(count, "expert", seed);
}

type Options = Partial<{ seed: number; laps: number; items: readonly ItemName[] } & Conditions>;

export function onGrid(
  track: Track,
  seats: Seat[],
  { seed = 1, laps = 3, items = [], ...conditions }: Options = {},
): Race {
  return new Race(
    { mode: "race", course: "test", seed, laps, items: [...items], seats, ...conditions },
    track,
  );
}

/** At the start signal. */
export function started(...[track, seats, options]: Parameters<typeof onGrid>): Race {
  const simulation = onGrid(track, seats, options);
  run(simulation, START_TICK / TICKS_PER_SECOND);
  return simulation;
}

export interface Pose {
  x?: number;
  y?: number;
  z?: number;
  heading?: number;
  speed?: number;
}

/** Moves a boat, on the leg that it is already on. */
export function put(simulation: Race, seat: number, pose: Pose): void {
  const { x = 0, y = 0, z = 0, heading = 0, speed = 0 } = pose;
  const racer = simulation.racers[seat];
  placeVehicle(racer.vehicle, x, y, z, new Marker(x, z, ...compassDirection(heading)), speed);
  locate(racer, simulation);
}

/** One player, set down after the start. */
export function alone(pose: Pose = {}, track = CALM, vehicle?: BoatName) {
  const simulation = started(track, [player(vehicle)]);
  put(simulation, 0, pose);
  return { simulation, ...simulation.racers[0] };
}

export const IDLE = idleCommand();

export function flatOut(steer = 0, buttons = 0): Command {
  return { ...IDLE, throttle: TRIGGER_MAX, moveX: toStick(steer), buttons };
}

type Commands = Command | ((seat: number) => Command);

/** Steps for `seconds`, or until `afterTick` returns true. Returns what happened. */
export function run(
  simulation: Race,
  seconds: number,
  commands: Commands = IDLE,
  afterTick: (events: GameEvent[]) => unknown = () => {},
): GameEvent[] {
  const all: GameEvent[] = [];
  const commandFor = typeof commands === "function" ? commands : () => commands;
  for (let tick = 0; tick < Math.round(seconds * TICKS_PER_SECOND); tick++) {
    simulation.step(
      simulation.racers.map(({ seat, isPlayer }) => isPlayer ? commandFor(seat) : IDLE),
    );
    const events = simulation.events.list();
    all.push(...events);
    if (afterTick(events) === true) break;
  }
  return all;
}

export function runToEnd(simulation: Race, commands?: Commands, afterTick = () => {}) {
  return run(simulation, Infinity, commands, () => (afterTick(), simulation.isOver));
}

/** How long until `isDone`, or Infinity if that is more than `limit`. */
export function secondsUntil(
  simulation: Race,
  commands: Commands,
  isDone: () => boolean,
  limit = 60,
) {
  const from = simulation.clock.tick;
  run(simulation, limit, commands, isDone);
  return isDone() ? (simulation.clock.tick - from) / TICKS_PER_SECOND : Infinity;
}

export function autopilot(simulation: Race, seat = 0, style: Partial<DrivingStyle> = {}) {
  const driver = simulation.autopilot(seat, { ...EXPERT, ...style });
  return () => driver.drive();
}

export function ofKind(events: GameEvent[], kind: GameEvent["kind"]): GameEvent[] {
  return events.filter((event) => event.kind === kind);
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value) / values.length;
}

/** 1 to `count`. */
export function seeds(count: number): number[] {
  return Array.from({ length: count }, (_, index) => index + 1);
}
