export { Bulletin } from "./bulletin.ts";
export { drawDividers } from "./dividers.ts";
export { type Font, loadFont } from "./font.ts";
export { formatRecord, formatTime, lapsText } from "./format.ts";
export { Hud } from "./hud/hud.ts";
export { MEDALS } from "./hud/medals.ts";
export { Overview } from "./hud/overview.ts";
export type {
  DebugView,
  HudView,
  MedalSeconds,
  Projected,
  ReplayView,
  TrialView,
} from "./hud/view.ts";
export { isInPlay } from "./hud/view.ts";
export { Pages } from "./pages/pages.ts";
export type { CupRow, CupView, Page, PagesView, RecordEntry, RecordsView } from "./pages/view.ts";
export type { Preferences } from "./preferences.ts";
export * from "./menu/mod.ts";
