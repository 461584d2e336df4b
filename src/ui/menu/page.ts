// What surrounds every menu: its title on a ribbon, and its prompts along the foot.

import type { Action, Legend } from "../../scene/mod.ts";
import { drawPrompts, type Prompt, promptsWidth, STRIP_HEIGHT } from "../prompts.ts";
import { CORAL, INK, raised, SUN, SURF, WHITE } from "../theme.ts";
import { tween } from "../tween.ts";
import { type Area, centred, cutBottom, cutLeft, cutTop, inset, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import type { Cue } from "./widget.ts";

const MARGIN = 32;
const HEAD_HEIGHT = 88;
const FOOT_HEIGHT = 66;
const FOOT_SCALE = 1.15;
const RIBBON = { top: 16, height: 56, overhang: 24, padding: 26 };
const STRIPES = [{ width: 18, paint: SUN }, { width: 9, paint: SURF }];
const STRIPE_GAP = 6;
const UNFURL = tween(1, 0, { seconds: 0.3 });
/** On a very wide window, menus keep to the middle. */
const WIDEST = 1500;

/** Between the title and the prompts. */
export function bodyOf({ area }: Easel): Area {
  const [, belowHead] = cutTop(area, HEAD_HEIGHT);
  return inset(
    cutBottom(belowHead, FOOT_HEIGHT)[0],
    Math.max(MARGIN, (area.width - WIDEST) / 2),
    0,
  );
}

export function drawTitle(easel: Easel, title: string, age: number): void {
  const { painter } = easel, { left, width: room } = bodyOf(easel);
  const { top, height, overhang, padding } = RIBBON;
  const words = title.toUpperCase();
  const style = painter.fitted(words, { size: 38, paint: raised(WHITE), maxWidth: room - 80 });
  const right = left + painter.measure(words, style) + padding;
  painter.group({ x: -UNFURL(age) * (right + 60), y: 0 }, () => {
    const ribbon = { left: -overhang, top, width: right + overhang, height };
    easel.panel({ ...ribbon, top: top + height - 8, width: ribbon.width - 2, height: 13 }, INK, 4);
    easel.panel(ribbon, CORAL, 4);
    let edge = right;
    for (const { width, paint } of STRIPES) {
      easel.panel({ ...ribbon, left: edge + STRIPE_GAP, width }, paint, 3);
      edge += STRIPE_GAP + width;
    }
    painter.text(words, left, top + height / 2, style);
  });
}

/** The line that the prompts are on. */
export function footOf(easel: Easel): Area {
  const body = bodyOf(easel);
  return centred(
    { ...body, top: body.top + body.height, height: FOOT_HEIGHT },
    Infinity,
    FOOT_SCALE * STRIP_HEIGHT,
  );
}

/** At the bottom right. */
export function drawFoot(
  easel: Easel,
  prompts: Prompt[],
  act: (action: Action) => Cue | undefined,
) {
  const foot = footOf(easel),
    width = FOOT_SCALE * promptsWidth(easel.painter, prompts, easel.legend);
  drawButtons(easel, cutLeft(foot, Math.max(0, foot.width - width))[1], prompts, act);
}

/** A strip of prompts that can be clicked, as tall as the area and in the middle of it. */
export function drawButtons(
  easel: Easel,
  area: Area,
  prompts: Prompt[],
  act: (action: Action) => Cue | undefined,
  legend: Legend = easel.legend,
): void {
  const { painter, spots } = easel, scale = area.height / STRIP_HEIGHT;
  painter.group(
    { ...middleOf(area), scale },
    () => drawPrompts(painter, prompts, legend, area.width / scale, { spots, act }),
  );
}
