// A strip of key caps or pad buttons, each beside what it does.

import type { Painter, TextStyle } from "./painter.ts";
import { FOAM, GLASS, INK, WHITE } from "./theme.ts";

export type Device = "keyboard" | "pad";

export interface Prompt {
  /** What is written on each key or button. Arrows are drawn as icons, and `+` joins two. */
  keys: Record<Device, string[]>;
  action: string;
}

const ARROWS = ["↑", "→", "↓", "←"];
const JOIN = "+";
const JOIN_WIDTH = 10;
const KEY: TextStyle = { size: 16, paint: INK, align: "centre" };
const ACTION: TextStyle = { size: 18, paint: WHITE };
const KEY_HEIGHT = 24;
const KEY_PADDING = 7;
const KEY_GAP = 3;
const ACTION_GAP = 5;
const PROMPT_GAP = 18;
export const STRIP_HEIGHT = 34;
const STRIP_PADDING = 12;

/** Centred on the origin, and shrunk if it would be wider than `maxWidth`. */
export function drawPrompts(
  painter: Painter,
  prompts: Prompt[],
  device: Device,
  maxWidth = Infinity,
): void {
  const width = promptsWidth(painter, prompts, device);
  painter.group({ x: 0, y: 0, scale: Math.min(1, maxWidth / width) }, () => {
    painter.panel(-width / 2, 0, width, STRIP_HEIGHT, GLASS);
    let x = STRIP_PADDING - width / 2;
    for (const { keys, action } of prompts) {
      x += drawKeys(painter, keys[device], x, 0, device) + ACTION_GAP;
      x += painter.text(action, x, 0, ACTION) + PROMPT_GAP;
    }
  });
}

export function promptsWidth(painter: Painter, prompts: Prompt[], device: Device): number {
  const widths = prompts.map(({ keys, action }) =>
    keysWidth(painter, keys[device]) + ACTION_GAP + painter.measure(action, ACTION)
  );
  return widths.reduce((sum, each) => sum + PROMPT_GAP + each) + 2 * STRIP_PADDING;
}

/** Square caps for a keyboard, round buttons for a pad. Returns the width taken. */
export function drawKeys(
  painter: Painter,
  keys: string[],
  left: number,
  y: number,
  device: Device,
): number {
  let x = left;
  for (const key of keys) {
    const width = keyWidth(painter, key);
    if (key === JOIN) painter.text(JOIN, x + width / 2, y, { ...KEY, paint: WHITE });
    else drawKey(painter, key, x, y, device);
    x += width + KEY_GAP;
  }
  return x - left;
}

function drawKey(painter: Painter, key: string, left: number, y: number, device: Device): void {
  const width = keyWidth(painter, key);
  const quarterTurns = ARROWS.indexOf(key);
  painter.box(left, y, width, KEY_HEIGHT, FOAM, device === "pad" ? KEY_HEIGHT / 2 : 5);
  if (quarterTurns < 0) painter.text(key, left + width / 2, y, KEY);
  else painter.icon("arrow", left + width / 2, y, 14, INK, quarterTurns * Math.PI / 2);
}

export function keysWidth(painter: Painter, keys: string[]): number {
  return keys.reduce((sum, key) => sum + keyWidth(painter, key) + KEY_GAP, 0);
}

function keyWidth(painter: Painter, key: string): number {
  if (key === JOIN) return JOIN_WIDTH;
  return key.length === 1 ? KEY_HEIGHT : painter.measure(key, KEY) + 2 * KEY_PADDING;
}
