export { type Font, loadFont } from "./font.ts";
export { formatTime } from "./format.ts";
export { Hud } from "./hud/hud.ts";
export type { HudView, Projected } from "./hud/view.ts";
export type { Viewport } from "./painter.ts";
