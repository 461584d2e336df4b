import config from "../../../deno.json" with { type: "json" };
import {
  type BenchOptions,
  type Figures,
  type Measure,
  planBench,
  runBench,
  type Setting,
  TimeLeft,
  type Venue,
} from "../../app/bench/mod.ts";
import { listCourses } from "../../course/mod.ts";
import { type Mode, MODES } from "../../game/mod.ts";
import type { Quality } from "../../render/mod.ts";
import { ExitStatus, UsageError } from "../errors.ts";
import { type OutputOptions, QUALITIES } from "../options.ts";
import { print } from "../output.ts";
import { ProgressBar } from "../progress_bar.ts";
import { writeOutput, writeWarning } from "../terminal.ts";
import { openNamed } from "../venue.ts";
import { MEASURES } from "./bench_command.ts";
import { durationText, labelOf, notesOn, rowsOf } from "./bench_table.ts";

const USUAL = { size: { width: 1280, height: 720 }, views: [1, 4, 8], racers: [8, 24] };
const STOPPING_SIGNALS = ["SIGINT", "SIGTERM"] as const;

interface Options extends OutputOptions, Omit<BenchOptions, "size"> {
  size?: BenchOptions["size"];
  only?: Measure[];
  mode?: Mode[];
  course?: string[];
  quality?: Quality[];
  views?: number[];
  racers?: number[];
}

export async function bench(given: Options): Promise<void> {
  const options = { ...USUAL, ...given }, { only = MEASURES, quality = QUALITIES } = options;
  const venues = await venuesFor(options);
  const cases = planBench({ ...options, measures: only, qualities: [...new Set(quality)], venues });
  const timeLeft = new TimeLeft(cases, options.seconds), stop = new AbortController();
  for (const signal of STOPPING_SIGNALS) Deno.addSignalListener(signal, () => stop.abort());

  const results: Figures[] = [];
  let setting: Setting | null = null, beganAt = 0;
  try {
    using bar = new ProgressBar();
    await runBench(cases, options, {
      stop,
      warn: writeWarning,
      opened: (opened) => setting = opened,
      begins(which) {
        beganAt = performance.now();
        const count = `${results.length + 1}/${cases.length}`;
        bar.show(
          timeLeft.share,
          `${count}, ${durationText(timeLeft.seconds)} left: ${labelOf(which)}`,
        );
      },
      measured(figures) {
        timeLeft.count((performance.now() - beganAt) / 1000);
        results.push(figures);
      },
    });
  } finally {
    const isComplete = results.length === cases.length;
    if (results.length > 0) {
      results.sort((a, b) => MEASURES.indexOf(a.measure) - MEASURES.indexOf(b.measure));
      print(options, { version: config.version, setting, isComplete, results }, rowsOf(results));
      if (!options.json) { for (const note of notesOn(results, setting)) writeOutput(note); }
    }
  }
  if (results.length === cases.length) return;
  writeWarning(`Stopped after ${results.length} of ${cases.length} measurements.`);
  Deno.exitCode = ExitStatus.failed;
}

/** A course that was asked for is opened now, so that a bad one is refused before anything is timed. */
async function venuesFor({ course: names, mode: wanted = MODES }: Options): Promise<Venue[]> {
  const among = (modes: readonly string[]) =>
    MODES.filter((mode) => modes.includes(mode) && wanted.includes(mode));
  const builtIn = listCourses();
  if (!names) return builtIn.map(({ name, modes }) => ({ course: name, modes: among(modes) }));
  const venues = new Map<string, Venue>();
  for (const given of names) {
    const { name, folder, modes } = await openNamed(given);
    if (among(modes).length === 0) {
      throw new UsageError(`${name} is not a course for that mode. It suits ${modes.join(", ")}.`);
    }
    const course = builtIn.some((each) => each.folder === folder) ? name : folder ?? given;
    venues.set(course, { course, modes: among(modes) });
  }
  return [...venues.values()];
}
