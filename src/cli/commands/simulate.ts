import { Match, packReplay, programmeResult } from "../../match/mod.ts";
import type { MatchOptions } from "../options.ts";
import { printResult } from "../output.ts";
import { planProgramme } from "../plan.ts";

export async function simulate(options: MatchOptions): Promise<void> {
  const { programme } = await planProgramme(options);
  const results = [];
  for (const { course, setup, replayFile } of programme.heats(programme.seed)) {
    const match = new Match(setup, course.track, undefined, { record: Boolean(replayFile) });
    results.push(match.runToEnd());
    if (!replayFile) continue;
    match.runToEndOfRecording();
    const { replaceFile } = await import("../../app/mod.ts");
    await replaceFile(replayFile, packReplay(match.recording(), course));
  }
  printResult(options, programmeResult(programme, results));
}
