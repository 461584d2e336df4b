export { photograph } from "./photograph.ts";
export { runSession } from "./session.ts";
