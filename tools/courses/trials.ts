// Reports how bots get round a course in each direction and in each weather that matters, and on
// land in a rally too, and suggests medal times: `deno run -A tools/courses/trials.ts NAME|FOLDER [SEEDS]`.

import { type Course, findCourse, loadCourse } from "../../src/course/mod.ts";
import {
  botSeats,
  DIRECTIONS,
  FLEETS,
  type MatchSetup,
  modesFor,
  Race,
  type RacerResult,
  seaOf,
  SKILLS,
  type WeatherName,
  WEATHERS,
} from "../../src/game/mod.ts";
import type { EventKind } from "../../src/scene/mod.ts";

const LAPS = 2;
/** Of an expert's lap in a time trial, in the course's usual weather. */
const MEDAL_SHARES = { gold: 0.98, silver: 1.04, bronze: 1.128 };
/** The others race exactly as clear weather does. */
const SEAS = WEATHERS.filter((weather) => weather === "clear" || seaOf(weather));
/** Dry, wet and white. */
const ROADS: WeatherName[] = ["clear", "rain", "snow"];
const MISHAPS: EventKind[] = ["rescue", "gate-missed", "eliminated"];
/** Mishaps are counted in squares of this size. */
const SPOT_METRES = 20;

function race({ name, track }: Course, setup: Partial<MatchSetup>, mishaps: string[] = []) {
  const simulation = new Race(
    { mode: "race", course: name, seed: 1, laps: LAPS, items: [], seats: [], ...setup },
    track,
  );
  const places = simulation.racers.map(() => [0, 0]);
  while (!simulation.isOver) {
    // A rescue's event tells where the racer was put, and not where it was in trouble.
    simulation.racers.forEach(({ vehicle: { position: [x, , z] } }, seat) => places[seat] = [x, z]);
    simulation.step([]);
    for (const { kind, seat } of simulation.events.list()) {
      if (!MISHAPS.includes(kind)) continue;
      const spot = places[seat].map((metres) => Math.round(metres / SPOT_METRES) * SPOT_METRES);
      mishaps.push(`${kind} [${spot}]`);
    }
  }
  return simulation.result().racers;
}

function meanLap(runs: RacerResult[]): number {
  const times = runs.flatMap(({ time }) => time ?? []);
  return times.reduce((sum, time) => sum + time, 0) / times.length / LAPS;
}

function fleetOf({ track }: Course) {
  return FLEETS[track.data.kind ?? "sea"];
}

function report(course: Course, heat: Partial<MatchSetup>, seeds: number[]) {
  const mishaps: string[] = [];
  const bySkill = SKILLS.map((skill) =>
    seeds.flatMap((seed) =>
      race(course, { ...heat, seed, seats: botSeats(8, skill, seed, [], fleetOf(course)) }, mishaps)
    )
  );
  const runs = bySkill.flat();
  const total = (count: (run: RacerResult) => number) => runs.reduce((n, run) => n + count(run), 0);
  const spots = [...Map.groupBy(mishaps, String)].sort(([, a], [, b]) => b.length - a.length);
  return {
    "finished": `${total(({ status }) => Number(status === "finished"))}/${runs.length}`,
    "missed": total(({ missedGates }) => missedGates),
    "rescues": total(({ rescues }) => rescues),
    [`lap: ${SKILLS.join(", ")}`]: bySkill.map((runs) => meanLap(runs).toFixed(1)).join(", "),
    "worst spots": spots.slice(0, 2).map(([spot, { length }]) => `${length} ${spot}`).join(", "),
  };
}

function medals(course: Course): string {
  const seats = fleetOf(course).map((vehicle) => ({
    name: vehicle,
    vehicle,
    driver: "expert" as const,
  }));
  const lap = meanLap([1, 2, 3].flatMap((seed) => race(course, { mode: "trial", seed, seats })));
  const times = Object.entries(MEDAL_SHARES).map(([medal, share]) => (
    `${medal}: ${(lap * share).toFixed(1)}`
  ));
  return `{ ${times.join(", ")} }`;
}

const [name = "", count = "1"] = Deno.args;
const folder = findCourse(name);
if (!folder || !/^[1-9]\d*$/.test(count)) {
  console.error("Give a course's name or folder, and then if you like a number of seeds.");
  Deno.exit(2);
}
const seeds = Array.from({ length: Number(count) }, (_, index) => index + 1);
const course = loadCourse(folder);
const modes = modesFor(course.track.data);
if (!modes.includes("race")) {
  console.error(`${course.title} has no gates, so it cannot be raced.`);
  Deno.exit(2);
}
const heats = [
  ...(course.track.isAtSea ? SEAS : ROADS).map((weather) => ({ mode: "race", weather } as const)),
  ...modes.includes("rally") ? [{ mode: "rally", weather: "clear" } as const] : [],
];
console.table(Object.fromEntries(DIRECTIONS.flatMap((direction) =>
  heats.map((heat) => [
    `${direction} ${heat.mode}, ${heat.weather}`,
    report(course.facing(direction), heat, seeds),
  ])
)));
console.log(`medals: ${medals(course)},\nreverseMedals: ${medals(course.facing("reverse"))},`);
