export { replaceFile } from "./files.ts";
export { coursesFolder, dataFolder, musicFolder, settingsFolder } from "../folders/mod.ts";
export { Ghosts } from "./ghosts.ts";
export { cleanName, LONGEST_NAME } from "../../scene/mod.ts";
export { RecordBook, type RecordEntry, type RecordTable } from "./record_book.ts";
export { ReplayShelf, saveLastReplay, type ShelvedReplay } from "./replay_shelf.ts";
export {
  isSameKey,
  labelsOf,
  localTime,
  type RecordKey,
  recordKey,
  recordOf,
  type Run,
  variantOf,
} from "./run.ts";
export type { Profile, Settings } from "./settings_file.ts";
export { SettingsStore } from "./settings_store.ts";
