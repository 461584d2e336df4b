export type { Launch, WindowOptions } from "./app.ts";
export { seatFor } from "./entrants.ts";
export { photograph } from "./photograph.ts";
export { meet, race, showMenus, watch } from "./session.ts";
export * from "./storage/mod.ts";
