export { type Font, loadFont } from "./font.ts";
export { formatTime } from "./format.ts";
export { Hud } from "./hud/hud.ts";
export type {
  CupRow,
  CupView,
  DebugView,
  HudView,
  MedalSeconds,
  Notice,
  Page,
  Projected,
  RecordEntry,
  RecordsView,
  ReplayView,
  TrialView,
} from "./hud/view.ts";
export * from "./menu/mod.ts";
