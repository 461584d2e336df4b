import type { WindowOptions } from "../../app/mod.ts";
import { loadModes } from "../../game/mod.ts";
import { Replay } from "../../match/mod.ts";
import type { OutputOptions } from "../options.ts";
import { printResult } from "../output.ts";

export async function replay(
  file: string,
  options: WindowOptions & OutputOptions & { verify?: boolean },
): Promise<void> {
  const replay = Replay.open(file);
  await loadModes([replay.setup.mode]);
  if (options.verify) return printResult(options, replay.verify());
  const { watch } = await import("../../app/mod.ts");
  const { launchWith } = await import("../launch.ts");
  await watch(launchWith(options), replay, options.json ?? false);
  printResult(options, replay.result);
}
