export { comp, walk } from "./backing.ts";
export { beat, FILLS } from "./drums.ts";
export { tune } from "./tune.ts";
