// Once the player is out: what they can do now, and whom the camera follows.

import type { TextStyle } from "../painter.ts";
import { drawKeys, keysFor, keysWidth, type Prompt } from "../prompts.ts";
import { GLASS, MIST, WHITE } from "../theme.ts";
import { type FooterRow, footerWidth, promptRows } from "./footer.ts";
import type { Frame } from "./frame.ts";
import { isInPlay, watchedRacer } from "./view.ts";

const LABEL: TextStyle = { size: 18, paint: MIST };
/** It does not follow the name, so that the buttons stay put from one to the next. */
const MAX_WIDTH = 460;
/** Any narrower, and it holds the name alone. */
const LABELLED_WIDTH = 340;
const HEIGHT = 40;
const PADDING = 12;

export function watchingRows(frame: Frame): FooterRow[] {
  const { confirmLabel, watched, seat, scene } = frame.view;
  const choices: Prompt[] = confirmLabel ? [{ inputs: ["confirm"], label: confirmLabel }] : [];
  if (watched === seat && scene.racers.some((_, other) => isInPlay(scene, other))) {
    const label = scene.heist ? "Watch a partner" : "Watch the others";
    choices.push({ inputs: ["previous", "next"], label, brief: "Watch" });
  }
  const rows = promptRows(frame, choices);
  const width = Math.min(MAX_WIDTH, footerWidth(frame));
  if (watched !== seat) rows.push({ width, height: HEIGHT, draw: () => drawWatched(frame, width) });
  return rows;
}

function drawWatched({ painter, view }: Frame, width: number): void {
  const { legend } = view;
  const { name } = watchedRacer(view);
  const previous = keysFor({ inputs: ["previous"] }, legend);
  const next = keysFor({ inputs: ["next"] }, legend);
  const ends = Math.max(keysWidth(painter, previous), keysWidth(painter, next)) + PADDING;
  const hasKeys = ends < width / 4;
  const label = width >= LABELLED_WIDTH ? "WATCHING " : "";
  const labelWidth = painter.measure(label, LABEL);
  const maxWidth = width - 2 * (hasKeys ? ends + 4 : PADDING) - labelWidth;
  const style = painter.fitted(name, { size: 25, paint: WHITE, maxWidth });
  const left = -(labelWidth + painter.measure(name, style)) / 2;

  painter.panel(-width / 2, 0, width, HEIGHT, GLASS);
  painter.text(label, left, 2, LABEL);
  painter.text(name, left + labelWidth, 0, style);
  if (!hasKeys) return;
  drawKeys(painter, previous, PADDING - width / 2, 0, legend.family);
  drawKeys(painter, next, width / 2 - PADDING - keysWidth(painter, next), 0, legend.family);
}
