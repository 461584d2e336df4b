import { Match } from "../../match/mod.ts";
import type { MatchOptions } from "../options.ts";
import { printResult } from "../output.ts";
import { planMatch } from "../plan.ts";

export function simulate(options: MatchOptions): void {
  const { course, setup } = planMatch(options);
  printResult(options, new Match(setup, course.track).runToEnd());
}
