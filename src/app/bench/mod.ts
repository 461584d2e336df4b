export { type Case, type Measure, planBench, type Selection, type Venue } from "./plan.ts";
export { type BenchOptions, type Figures, runBench, type Setting } from "./run.ts";
export { FEWEST_FOR_WORST_PERCENT } from "./stopwatch.ts";
export { TimeLeft } from "./time_left.ts";
