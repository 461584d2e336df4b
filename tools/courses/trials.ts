// Reports how bots get round a course in each direction and on each sea, and suggests medal times:
// `deno run -A tools/courses/trials.ts NAME|FOLDER [SEEDS]`.

import { type Course, findCourse, loadCourse } from "../../src/course/mod.ts";
import {
  BOAT_NAMES,
  botSeats,
  DIRECTIONS,
  type MatchSetup,
  Race,
  type RacerResult,
  seaOf,
  SKILLS,
  type WeatherName,
  WEATHERS,
} from "../../src/game/mod.ts";

const LAPS = 2;
/** Of an expert's lap in a time trial, in the course's usual weather. */
const MEDAL_SHARES = { gold: 0.98, silver: 1.04, bronze: 1.128 };
/** The others race exactly as clear weather does. */
const SEAS = WEATHERS.filter((weather) => weather === "clear" || seaOf(weather));
/** Mishaps are counted in squares of this size. */
const SPOT_METRES = 20;

function race({ name, track }: Course, setup: Partial<MatchSetup>, mishaps: string[] = []) {
  const simulation = new Race(
    { mode: "race", course: name, seed: 1, laps: LAPS, items: [], seats: [], ...setup },
    track,
  );
  const places = simulation.racers.map(() => [0, 0]);
  while (!simulation.isOver) {
    // A rescue's event tells where the boat was put, and not where it was in trouble.
    simulation.racers.forEach(({ vehicle: { position: [x, , z] } }, seat) => places[seat] = [x, z]);
    simulation.step([]);
    for (const { kind, seat } of simulation.events.list()) {
      if (kind !== "rescue" && kind !== "gate-missed") continue;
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

function report(course: Course, weather: WeatherName, seeds: number[]) {
  const mishaps: string[] = [];
  const bySkill = SKILLS.map((skill) =>
    seeds.flatMap((seed) =>
      race(course, { weather, seed, seats: botSeats(8, skill, seed) }, mishaps)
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
  const seats = BOAT_NAMES.map((vehicle) => ({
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
console.table(Object.fromEntries(DIRECTIONS.flatMap((direction) => (
  SEAS.map((
    weather,
  ) => [`${direction} ${weather}`, report(course.facing(direction), weather, seeds)])
))));
console.log(`medals: ${medals(course)},\nreverseMedals: ${medals(course.facing("reverse"))},`);
