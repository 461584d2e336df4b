import { Match, packReplay, programmeResult } from "../../match/mod.ts";
import type { MatchOptions } from "../options.ts";
import { printResult } from "../output.ts";
import { planProgramme } from "../plan.ts";

/** So that a replay shows the last racer home. */
const RUN_ON_SECONDS = 3;

export async function simulate(options: MatchOptions): Promise<void> {
  const { programme } = planProgramme(options);
  const results = [];
  for (const { course, setup, replayFile } of programme.heats(programme.seed)) {
    const match = new Match(setup, course.track, undefined, { record: Boolean(replayFile) });
    const result = match.runToEnd();
    results.push(result);
    if (!replayFile) continue;
    match.advanceTo(result.seconds + RUN_ON_SECONDS);
    const { replaceFile } = await import("../../app/mod.ts");
    await replaceFile(replayFile, packReplay(match.recording(), course));
  }
  printResult(options, programmeResult(programme, results));
}
