import { coursesFolder } from "../../app/folders/mod.ts";
import { type Course, loadPicture, openCourse, standingFaults } from "../../course/mod.ts";
import { loadModes } from "../../game/mod.ts";
import { Failure } from "../../scene/mod.ts";
import type { OutputOptions } from "../options.ts";
import { print } from "../output.ts";
import { ProgressBar } from "../progress_bar.ts";
import { writeWarning } from "../terminal.ts";
import { drive, type Run } from "./course_drive.ts";

/** A course that cannot be raced in reverse passes, with a warning. */
export async function checkCourse(nameOrPath: string, options: OutputOptions): Promise<void> {
  const course = await openCourse(nameOrPath, coursesFolder());
  const { name, title, kind, modes } = course;
  await loadModes(modes);
  const runs = driveAll(course);
  const isFatal = ({ isPlayable, direction }: Run) => !isPlayable && direction === "forward";
  const problems = [...faultsOf(course), ...findingsOf(runs.filter(isFatal))];
  const warnings = findingsOf(runs.filter((run) => !isFatal(run)));
  const ok = problems.length === 0;
  print(options, { name, title, kind, modes, ok, problems, warnings, runs }, [
    ["Mode", "Result", "Bots"],
    ...runs.map((run) => [labelOf(run), run.isPlayable ? "ok" : "FAILED", run.outcome]),
  ]);
  warnings.forEach(writeWarning);
  if (!ok) throw new Failure(`${nameOrPath} does not pass:\n${problems.join("\n")}`);
}

function driveAll(course: Course): Run[] {
  const plan = course.modes.map((mode) => ({ mode, course }));
  if (course.modes.includes("race")) plan.push({ mode: "race", course: course.facing("reverse") });
  using bar = new ProgressBar();
  return plan.map(({ mode, course }, index) => {
    const label = labelOf({ mode, direction: course.usual.direction });
    return drive(course, mode, (share) => bar.show((index + share) / plan.length, label));
  });
}

/** What the loader lets pass, since a course with such a fault can still be played. */
function faultsOf({ track, folder }: Course): string[] {
  const faults = standingFaults(track).map(({ gate, problem }) => `gates[${gate}] ${problem}.`);
  try {
    if (folder) loadPicture(folder);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    faults.push(error.message);
  }
  return faults;
}

function findingsOf(runs: Run[]): string[] {
  return runs.flatMap((run) => run.findings.map((finding) => `In ${labelOf(run)}, ${finding}.`));
}

function labelOf({ mode, direction }: Pick<Run, "mode" | "direction">): string {
  return direction === "reverse" ? `${mode} in reverse` : mode;
}
