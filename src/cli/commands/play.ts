import { runSession } from "../../app/mod.ts";
import type { WindowOptions } from "../options.ts";
import { printResult } from "../output.ts";
import { planMatch } from "../plan.ts";

export async function play(options: WindowOptions): Promise<void> {
  const { size, quality, fullscreen = false, autopilot = false, json = false } = options;
  const result = await runSession({
    ...planMatch(options),
    size,
    quality,
    fullscreen,
    autopilot,
    quitAfterSeconds: options.quitAfter,
    quitAtEnd: json,
  });
  printResult(options, result);
}
