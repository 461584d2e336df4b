// Every control of the device in hand, each beside what it does.

import { DRIVING, LOOKING, RESCUE } from "../hud/controls.ts";
import { drawKeys, keysFor, keysWidth, type Prompt } from "../prompts.ts";
import { MIST } from "../theme.ts";
import { type Area, cellsOf, cutLeft, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import { drawLine } from "./look.ts";

const CONTROLS: Prompt[] = [
  ...DRIVING,
  { inputs: ["drift"], label: "Hold to drift, release to boost" },
  { inputs: ["item"], label: "Use power-up", showsSpares: true },
  { inputs: ["item"], holding: "back", label: "Send it backwards" },
  { inputs: ["left", "right", "back"], holding: "drift", label: "Roll and flip in the air" },
  { inputs: ["forward", "back"], label: "Pitch in the air" },
  ...LOOKING,
  RESCUE,
];
const KEYS_SHARE = 0.36;
const GAP = 8;

export function drawControls(easel: Easel, area: Area): void {
  const { painter, legend } = easel;
  const lines = CONTROLS.map((prompt) => ({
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
