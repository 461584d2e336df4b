// The widgets that menus are made of. Start with `Widget`, and with src/app/menus/menu_screen.ts.

export { type Easing, EASINGS } from "../easing.ts";
export { drawEmblem } from "../emblems.ts";
export type { IconName } from "../font.ts";
export { modelTitle } from "../format.ts";
export { Chart } from "../hud/chart.ts";
export { drawKeys, drawPlayerBadge, keysFor, keysWidth, type Prompt } from "../prompts.ts";
export * as paints from "../theme.ts";
export type { Paint } from "../theme.ts";
export { Glide, keyframes, type Tween, tween } from "../tween.ts";
export { ADDRESS_ALPHABETS } from "./alphabets.ts";
export * from "./area.ts";
export { Carousel } from "./carousel.ts";
export { type ControlsView, drawControls } from "./controls_card.ts";
export { drawCurtain } from "./curtain.ts";
export { Dialogue, type Question } from "./dialogue.ts";
export { Easel } from "./easel.ts";
export { drawLogo, LOGO_HEIGHT, LOGO_WIDTH } from "./logo.ts";
export * from "./look.ts";
export { bodyOf, drawButtons, drawFoot, drawTitle, footOf } from "./page.ts";
export { drawPicture, pictureSprites } from "./picture.ts";
export { type ListStyle, RowList } from "./row_list.ts";
export { button, choice, heading, type Row, type RowExtras, slider, toggle } from "./rows.ts";
export { type Tab, Tabs } from "./tabs.ts";
export { TextEntry, type TextRequest } from "./text_entry.ts";
export { ACROSS, type Cue, type Deed, DOWN, type Widget, wrapped } from "./widget.ts";
