// What shows once the race is over, with the ways to go on beneath it.

import type { Painter } from "../../painter.ts";
import { drawPrompts, type Prompt } from "../../prompts.ts";
import { drawTable, type Table } from "../../table.ts";
import { KEYS } from "../keys.ts";
import { MARGIN } from "../layout.ts";
import type { HudView } from "../view.ts";
import { cupTable } from "./cup.ts";
import { drawPodium } from "./podium.ts";
import { recordsTable } from "./records.ts";
import { resultsTable } from "./results.ts";
import { trialTable } from "./trial.ts";

/** Leaves room above for a notice. */
const TOP = 40;
const FOOT_HEIGHT = 50;
const CHOICES_DROP = 32;

export function drawPage(painter: Painter, view: HudView, courseTitle: string, age: number): void {
  let bottom = painter.height - MARGIN - FOOT_HEIGHT;
  if (view.page === "podium" && view.cup) drawPodium(painter, view, view.cup, bottom, age);
  else bottom = drawTable(painter, chooseTable(view, courseTitle), TOP, bottom, age);

  painter.group(
    { x: painter.width / 2, y: bottom + CHOICES_DROP, scale: 1.2 },
    () => drawPrompts(painter, waysOn(view), view.device),
  );
}

export function waysOn(view: HudView): Prompt[] {
  return [
    { keys: KEYS.confirm, action: view.confirmLabel ?? "Race again" },
    { keys: KEYS.quit, action: "Quit" },
  ];
}

/** A page that has nothing to show gives way to the results. */
function chooseTable(view: HudView, courseTitle: string): Table {
  const { page, records, cup, trial } = view;
  if (page === "records" && records) return recordsTable(records);
  if (page === "cup" && cup) return cupTable(view, cup);
  return trial ? trialTable(view, trial, courseTitle) : resultsTable(view, courseTitle);
}
