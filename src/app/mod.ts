export { photograph } from "./photograph.ts";
export { runSession } from "./session.ts";
export * from "./storage/mod.ts";
