// The rows that a `RowList` shows. They are plain descriptions, made afresh whenever the list
// needs them, so each is given the value as it is now and a deed that changes it:
//
//     toggle("Vsync", display.vsync, (on) => display.vsync = on, { help: "Stops tearing." })
//
// For a kind that is not here, write a `Row` with its own `drawValue`.

import type { Action } from "../../scene/mod.ts";
import { clamp } from "../easing.ts";
import type { IconName } from "../font.ts";
import { INK, LEMON, LIME, MIST, TRACK, WHITE } from "../theme.ts";
import { type Area, cutLeft, inset, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import { drawArrow, drawBar, drawLine } from "./look.ts";
import { cueOf, type Deed, wrapped } from "./widget.ts";

export interface Row extends RowExtras {
  label: string;
  /** Only names the rows below it, and takes no focus. */
  isHeading?: boolean;
  /** On confirm, or a click. */
  press?: Deed;
  /** On left (-1) and right (1). */
  step?: Deed<[by: number]>;
  /** In the right-hand part of the row, which is lit if it has the focus. */
  drawValue?(easel: Easel, area: Area, isLit: boolean): void;
}

export interface RowExtras {
  /** Shown under the list while the row has the focus. */
  help?: string;
  icon?: IconName;
  /** In place of an icon: one of the colourful pictures in emblems.ts. */
  emblem?: string;
  /** Shown on the right. */
  value?: string;
  /** What the prompt for confirm says, in place of "Choose". */
  verb?: string;
  /** It still takes the focus, so that its help can say why. */
  isDisabled?: boolean;
  /**
   * What other buttons do on this row, each with a prompt. Give each an icon for the mouse to click,
   * as it would cross other rows on its way to the prompt.
   */
  actions?: Partial<Record<Action, { label: string; icon?: IconName; run: Deed }>>;
}

/** A value's letters, as a share of its row's height. */
export const VALUE_SIZE = 0.5;

export function heading(label: string): Row {
  return { label, isHeading: true };
}

export function button(label: string, press: Deed, extras?: RowExtras): Row {
  return { label, press, ...extras };
}

/** One of several values, round and round. A value that is not among them leads to the first. */
export function choice<Value>(
  label: string,
  options: readonly (readonly [value: Value, label: string])[],
  value: Value,
  set: Deed<[Value]>,
  extras?: RowExtras,
): Row {
  const index = options.findIndex(([each]) => each === value);
  const step = (by: number) => set(options[index < 0 ? 0 : wrapped(index + by, options.length)][0]);
  const drawValue = (easel: Easel, area: Area, isLit: boolean) => {
    const { height } = area, paint = isLit ? INK : LEMON;
    const style = { size: VALUE_SIZE * height, paint, align: "centre" } as const;
    drawLine(easel, inset(area, 0.5 * height, 0), options[index]?.[1] ?? `${value}`, style);
    if (extras?.isDisabled) return;
    for (const by of [-1, 1]) {
      const { x, y } = middleOf(area), reach = area.width / 2 - 0.2 * height;
      drawArrow(easel, x + by * reach, y, by, 0.32 * height, isLit ? INK : MIST);
    }
    const back = { ...area, left: area.left - 0.3 * height, width: area.width / 2 };
    easel.spot(back, { click: () => cueOf(step(-1), "move") });
  };
  return { label, step, press: () => cueOf(step(1), "move"), verb: "Change", drawValue, ...extras };
}

export function toggle(
  label: string,
  isOn: boolean,
  set: Deed<[boolean]>,
  extras?: RowExtras,
): Row {
  const flip = () => cueOf(set(!isOn), "move");
  const drawValue = (easel: Easel, area: Area, isLit: boolean) => {
    const { height } = area, thick = 0.54 * height;
    const [words, rest] = cutLeft(area, area.width - 1.9 * thick - 8, 8);
    const paint = isLit ? INK : isOn ? LEMON : MIST;
    drawLine(easel, words, isOn ? "On" : "Off", {
      size: VALUE_SIZE * height,
      paint,
      align: "right",
    });
    const track = inset(rest, 0, (height - thick) / 2), { x, y } = middleOf(track);
    easel.box(track, isLit ? INK : isOn ? LIME : TRACK, thick);
    const knob = isOn ? isLit ? LIME : WHITE : MIST;
    easel.painter.icon("round", x + (isOn ? 0.45 : -0.45) * thick, y, 0.76 * thick, knob);
  };
  return { label, press: flip, step: flip, verb: "Change", drawValue, ...extras };
}

export interface SliderRange {
  least: number;
  most: number;
  step: number;
  /** A percentage unless given. */
  format?(value: number): string;
}

export function slider(
  label: string,
  { least, most, step, format = (share) => `${Math.round(100 * share)}%` }: SliderRange,
  value: number,
  set: Deed<[number]>,
  extras?: RowExtras,
): Row {
  const moveTo = (wanted: number) => {
    const stepped = least + Math.round((wanted - least) / step) * step;
    // Rounded, so that 0.1 and 0.2 are saved as 0.3.
    const next = Number(clamp(stepped, least, most).toFixed(6));
    return next === value ? undefined : cueOf(set(value = next), "move");
  };
  const drawValue = (easel: Easel, area: Area, isLit: boolean) => {
    const { height } = area;
    const [track, words] = cutLeft(area, area.width - 1.5 * height - 10, 10);
    const share = clamp((value - least) / (most - least), 0, 1), paint = isLit ? INK : LEMON;
    drawBar(easel, inset(track, 0, 0.4 * height), share, isLit);
    const knob = { ...track, left: track.left + share * track.width - 5, width: 10 };
    easel.panel(inset(knob, 0, 0.24 * height), isLit ? INK : WHITE, 3);
    drawLine(easel, words, format(value), { size: VALUE_SIZE * height, paint, align: "right" });
    if (extras?.isDisabled) return;
    easel.spot(track, { drag: (across) => moveTo(least + across * (most - least)) });
  };
  return { label, step: (by) => moveTo(value + by * step) ?? "refuse", drawValue, ...extras };
}
