// The one line at the very top: a split as it is taken, or else whichever deadline comes first.

import { fadeOut, pop } from "../easing.ts";
import { formatDelta } from "../format.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { ALARM, GLASS, INK, LIME, type Paint, WHITE } from "../theme.ts";
import { isPlayerNextToDrop, nextToDrop } from "./elimination.ts";
import type { Frame } from "./frame.ts";
import { ageOf } from "./recent.ts";
import { boxAround } from "./room.ts";
import type { HudView } from "./view.ts";

interface Line {
  label: string;
  /** Said instead where there is little room. */
  brief?: string;
  value: string;
  plate: Paint;
  ink?: Paint;
  scale: number;
  opacity?: number;
}

const URGENT_SECONDS = 10;
const SPLIT_SECONDS = 2.5;
const LARGEST_POP = 1.12;
const LARGEST_SCALE = 1.26;
const LEAN = 6;
const HEIGHT = 36;
const PADDING = 14;
const LONGEST_NAME = 110;
const LABEL: TextStyle = { size: 19, paint: WHITE };
const VALUE: TextStyle = { size: 29, paint: WHITE, align: "right" };

export function drawTopLine({ painter, view, layout, room }: Frame): void {
  const line = split(view) ?? drop(painter, view) ?? timeLeft(view);
  if (!line) return;
  const { value, plate, ink: paint = WHITE, opacity } = line;
  const { words, stripScale } = layout;
  const widthWith = (label: string) =>
    painter.measure(label, LABEL) + painter.measure(value, VALUE) + (label ? 2.7 : 2) * PADDING;
  const fits = (label: string) => widthWith(label) * stripScale * LARGEST_POP <= words.width;
  const label = [line.label, line.brief].find((each) => each && fits(each)) ?? "";
  const width = widthWith(label);
  const scale = Math.min(stripScale * line.scale, words.width / (width + LEAN));
  const half = Math.min(words.width, (width + LEAN) * stripScale * LARGEST_SCALE) / 2;
  room.take(boxAround(painter.width / 2, 0, half, words.headlineTop));
  painter.group({ x: painter.width / 2, y: words.lineY, scale, opacity }, () => {
    painter.panel(-width / 2, 0, width, HEIGHT, plate);
    painter.text(label, PADDING - width / 2, 0, { ...LABEL, paint });
    painter.text(value, width / 2 - PADDING, 0, { ...VALUE, paint });
  });
}

function split({ trial, scene }: HudView): Line | undefined {
  if (!trial?.split) return;
  const { deltaSeconds, atSeconds } = trial.split;
  const age = ageOf(atSeconds, scene.seconds);
  if (age >= SPLIT_SECONDS) return;
  return {
    ...deltaSeconds < 0
      ? { label: "AHEAD", plate: LIME, ink: INK }
      : { label: "BEHIND", plate: ALARM },
    value: formatDelta(deltaSeconds),
    scale: LARGEST_SCALE / LARGEST_POP * pop(age, LARGEST_POP - 1),
    opacity: fadeOut(SPLIT_SECONDS - age),
  };
}

function drop(painter: Painter, view: HudView): Line | undefined {
  const { secondsToDrop, secondsLeft } = view.scene;
  const last = nextToDrop(view.scene);
  if (!last || secondsToDrop === null || secondsToDrop > (secondsLeft ?? Infinity)) return;
  if (isPlayerNextToDrop(view)) {
    return deadline("YOU ARE LAST! OUT IN", "OUT IN", secondsToDrop, true);
  }
  const name = painter.shorten(last.name, { ...LABEL, maxWidth: LONGEST_NAME });
  return deadline(`${name} drops out in`, "DROP IN", secondsToDrop, false);
}

function timeLeft({ scene: { secondsLeft } }: HudView): Line | undefined {
  if (secondsLeft === null) return;
  return deadline("TIME LEFT", "END IN", secondsLeft, secondsLeft <= URGENT_SECONDS);
}

function deadline(label: string, brief: string, seconds: number, isUrgent: boolean): Line {
  const shown = Math.max(0, Math.ceil(seconds));
  const scale = isUrgent ? pop(shown - seconds, LARGEST_POP - 1) : 1;
  return { label, brief, value: `${shown} s`, plate: isUrgent ? ALARM : GLASS, scale };
}
