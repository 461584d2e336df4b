// A strip of keys or pad buttons, each beside what it does. They come from a Legend, so they
// follow the device and its bindings, and a prompt for something unbound is left out.

import { type Action, ACTIONS, type Intent, type Legend } from "../scene/mod.ts";
import { ARROWS, drawKeys, keysWidth, WITH } from "./key_caps.ts";
import type { Painter, TextStyle } from "./painter.ts";
import type { Spots } from "./spots.ts";
import { GLASS, SUN, WHITE } from "./theme.ts";

export { drawKeys, keysWidth };
export { drawPlayerBadge } from "./player_badge.ts";

export interface Prompt {
  inputs: (Intent | Action)[];
  label: string;
  /** Must be held as well. */
  holding?: Intent;
  /** Whether a keyboard's second choice of keys shows too. */
  showsSpares?: boolean;
  /** Said instead where there is little room. */
  brief?: string;
}

/** Makes prompts for actions into buttons for the mouse. */
export interface Clicks<Answer> {
  spots: Spots<Answer>;
  act(action: Action): Answer | undefined;
}

export const STRIP_HEIGHT = 34;
const STRIP_PADDING = 12;
const LABEL: TextStyle = { size: 18, paint: WHITE };
const UNDERLINE = { height: 3, inset: 8 };
const LABEL_GAP = 5;
const PROMPT_GAP = 18;
/** A stick's name or none, and then where it is pushed. */
const PUSH = new RegExp(`^(.*stick |)([${ARROWS}]+)$`, "i");

/** Centred on the origin, and shrunk if it would be wider than `maxWidth`. */
export function drawPrompts<Answer>(
  painter: Painter,
  prompts: readonly Prompt[],
  legend: Legend,
  maxWidth = Infinity,
  clicks?: Clicks<Answer>,
): void {
  const width = promptsWidth(painter, prompts, legend);
  if (width === 0) return;
  painter.group({ x: 0, y: 0, scale: Math.min(1, maxWidth / width) }, () => {
    painter.panel(-width / 2, 0, width, STRIP_HEIGHT, GLASS);
    let x = STRIP_PADDING - width / 2;
    for (const prompt of prompts) {
      const keys = keysFor(prompt, legend);
      if (keys.length === 0) continue;
      const left = x, capsWidth = drawKeys(painter, keys, x, 0, legend.family);
      x += capsWidth + LABEL_GAP;
      x += painter.text(prompt.label, x, 0, LABEL) + PROMPT_GAP;
      if (!clicks) continue;
      // Each action has its share of the keys, and the last has the label too.
      prompt.inputs.forEach((input, index, { length }) => {
        const from = index === 0 ? left - PROMPT_GAP / 2 : left + capsWidth * index / length;
        const isLast = index === length - 1;
        const to = isLast ? x - PROMPT_GAP / 2 : left + capsWidth * (index + 1) / length;
        offer(painter, input, from, to - from, clicks);
      });
    }
  });
}

function offer<Answer>(
  painter: Painter,
  input: Intent | Action,
  left: number,
  width: number,
  { spots, act }: Clicks<Answer>,
): void {
  const action = ACTIONS.find((each) => each === input);
  if (!action) return;
  const at = painter.toPixels({ left, top: -STRIP_HEIGHT / 2, width, height: STRIP_HEIGHT });
  if (!spots.add(at, { click: () => act(action) })) return;
  const { height, inset } = UNDERLINE;
  painter.panel(left + inset, (STRIP_HEIGHT - height) / 2, width - 2 * inset, height, SUN);
}

/** Zero if there is nothing to show. */
export function promptsWidth(painter: Painter, prompts: readonly Prompt[], legend: Legend): number {
  let width = 0;
  for (const prompt of prompts) {
    const keys = keysFor(prompt, legend);
    if (keys.length === 0) continue;
    width += keysWidth(painter, keys) + LABEL_GAP + painter.measure(prompt.label, LABEL) +
      PROMPT_GAP;
  }
  return width && width - PROMPT_GAP + 2 * STRIP_PADDING;
}

/** The labels to draw for it: none, if it cannot be done on this device. */
export function keysFor(prompt: Omit<Prompt, "label">, { family, labels }: Legend): string[] {
  const { inputs, holding, showsSpares } = prompt;
  const choice = (rank: number) => inputs.flatMap((input) => labels[input][rank] ?? []);
  const keys = family === "keyboard"
    ? [...new Set(showsSpares ? [...choice(0), ...choice(1)] : choice(0))]
    : mergePushes(choice(0));
  if (!holding || keys.length === 0) return keys;
  const [held] = labels[holding];
  return held === undefined ? [] : [held, WITH, ...keys];
}

/** Several directions of one stick or D-pad are one picture. */
function mergePushes(labels: string[]): string[] {
  const merged: string[] = [];
  for (const label of labels) {
    const [push, last] = [PUSH.exec(label), PUSH.exec(merged.at(-1) ?? "")];
    if (push && last && push[1] === last[1]) merged[merged.length - 1] += push[2];
    else merged.push(label);
  }
  return merged;
}
