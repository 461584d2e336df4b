export { replaceFile } from "./files.ts";
export { dataFolder, saveLastReplay } from "./folder.ts";
export { Ghosts } from "./ghosts.ts";
export { RecordBook, type RecordEntry, type RecordTable } from "./record_book.ts";
export { type RecordKey, recordKey, recordOf, type Run } from "./run.ts";
