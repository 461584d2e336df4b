export type { WindowOptions } from "./frame_loop.ts";
export { photograph } from "./photograph.ts";
export { race, watch } from "./session.ts";
export { dataFolder, RecordBook, replaceFile } from "./storage/mod.ts";
