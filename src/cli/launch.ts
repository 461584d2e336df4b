import { type Launch, SettingsStore, type WindowOptions } from "../app/mod.ts";
import { writeError } from "./terminal.ts";

export function launchWith(options: WindowOptions): Launch {
  return { options, settings: new SettingsStore(), warn: writeError };
}
