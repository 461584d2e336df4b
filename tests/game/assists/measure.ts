// Prints the figures in docs/settings.md: `deno run -A tests/game/assists/measure.ts [SEEDS]`.

import { COURSES, mean, seeds } from "../fixtures.ts";
import { expertSeconds, LEARNERS, learnersRace } from "./learner.ts";

const sample = seeds(Number(Deno.args[0] ?? 40));
const average = (values: number[]) => values.length ? Number(mean(values).toFixed(1)) : null;

console.table(
  COURSES.flatMap(({ name: course, track }) =>
    Object.entries(LEARNERS).flatMap(([driver, habits]) =>
      [false, true].map((steering) => {
        const results = sample.map((seed) => learnersRace(track, habits, seed, steering));
        const home = results.filter(({ status }) => status === "finished");
        return {
          course,
          driver,
          steering,
          finished: home.length,
          missed: average(results.map(({ missedGates }) => missedGates)),
          rescues: average(results.map(({ rescues }) => rescues)),
          seconds: average(home.map(({ time }) => time)),
        };
      })
    )
  ),
);

console.table(COURSES.map(({ name: course, track }) => {
  const time = (assists) => average(sample.map((seed) => expertSeconds(track, seed, assists)));
  const handicaps = [1, 2, 3].map((handicap) => [`handicap ${handicap}`, time({ handicap })]);
  return {
    course,
    expert: time({}),
    steering: time({ steering: true }),
    ...Object.fromEntries(handicaps),
  };
}));
