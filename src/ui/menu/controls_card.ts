// Every control of the device in hand, each beside what it does.

import type { Scene } from "../../scene/mod.ts";
import { AIR, DRIVING, GEARS, ITEMS, LOOKING, RESCUE } from "../hud/controls.ts";
import { moving, PACES } from "../hud/heist/lessons.ts";
import { TURN } from "../hud/smash/lessons.ts";
import { drawKeys, keysFor, keysWidth, type Prompt } from "../prompts.ts";
import { MIST } from "../theme.ts";
import { type Area, cellsOf, cutLeft, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import { drawLine } from "./look.ts";

const [USE] = ITEMS;
const DRIFT: Prompt = { inputs: ["drift"], label: "Hold to drift, release to boost" };
const SURVEYING: Prompt[] = [
  { inputs: ["camera"], label: "Camera's height" },
  { inputs: ["lookBack"], label: "Hold to see further" },
];
const KEYS_SHARE = 0.36;
const GAP = 8;

/** The match that the controls are for. Without a scene it is a race of boats. */
export interface ControlsView {
  scene?: Scene;
  lacksPowerUps?: boolean;
  lacksManualGears?: boolean;
}

export function drawControls(easel: Easel, area: Area, view: ControlsView): void {
  const { painter, legend } = easel, { scene, lacksPowerUps, lacksManualGears } = view;
  const gears = scene?.racers[0].motion.wheels && !lacksManualGears ? [GEARS] : [];
  const items = (...prompts: Prompt[]) => lacksPowerUps ? [] : prompts;
  const own = scene?.smash ? [TURN, ...items(USE)] : [DRIFT, ...items(...ITEMS), ...AIR];
  const prompts = scene?.heist
    ? [moving(legend), ...PACES, USE, ...SURVEYING]
    : [...DRIVING, ...own, ...gears, ...LOOKING, RESCUE];
  const lines = prompts.map((prompt) => ({
    label: prompt.label,
    keys: keysFor(prompt, legend),
  }))
    .filter(({ keys }) => keys.length > 0);
  cellsOf(area, lines.length, 1, 0).forEach((row, index) => {
    const { label, keys } = lines[index], width = keysWidth(painter, keys);
    const [caps, words] = cutLeft(row, KEYS_SHARE * row.width, GAP);
    const corner = { x: caps.left + caps.width, y: middleOf(row).y };
    painter.group({ ...corner, scale: Math.min(1, caps.width / width) }, () => {
      drawKeys(painter, keys, -width, 0, legend.family);
    });
    drawLine(easel, words, label, { size: 18, paint: MIST });
  });
}
