// What shows over the whole window once the race is over, with the ways to go on beneath it.

import type { Action, DrawList, Scene } from "../../scene/mod.ts";
import { clamp } from "../easing.ts";
import type { Font } from "../font.ts";
import { ChangeTimer } from "../hud/recent.ts";
import { Painter, usualPixelsPerUnit } from "../painter.ts";
import { drawPrompts, type Prompt } from "../prompts.ts";
import { Spots } from "../spots.ts";
import { drawTable, type Table } from "../table.ts";
import { cupTable } from "./cup.ts";
import { heistTable } from "./heist.ts";
import { drawPodium } from "./podium.ts";
import { recordsTable } from "./records.ts";
import { resultsTable } from "./results.ts";
import { smashTable } from "./smash.ts";
import { trialTable } from "./trial.ts";
import type { Page, PagesView } from "./view.ts";

const MARGIN = 24;
const FOOT_HEIGHT = 50;
const CHOICES_DROP = 32;
const CHOICES_SCALE = 1.2;
/** Larger text is given only as far as it leaves a page this much room. */
const LEAST_WIDTH = 940;
const LEAST_HEIGHT = 210;
const LEAST_ROW_PITCH = 30;

export class Pages {
  readonly spots = new Spots<Action>();
  readonly #painter: Painter;
  readonly #courseTitle: string;
  readonly #page = new ChangeTimer<Page | undefined>();

  constructor(font: Font, courseTitle: string) {
    this.#painter = new Painter(font);
    this.#courseTitle = courseTitle;
  }

  /** On each frame of the race, so that the first page slides in. Otherwise it is at rest at once. */
  standBy({ seconds }: Scene): void {
    this.#page.secondsSinceChange(undefined, seconds);
  }

  draw(list: DrawList, view: PagesView): void {
    const { scene, viewport, page, cup } = view;
    this.spots.clear();
    if (viewport.width <= 0 || viewport.height <= 0) return;
    const painter = this.#painter;
    const age = this.#page.secondsSinceChange(page, scene.seconds);
    const table = page === "podium" && cup ? undefined : chooseTable(view, this.#courseTitle);
    painter.begin(list, viewport, textScaleFor(view, table?.rows.length ?? 0));

    let bottom = painter.height - MARGIN - FOOT_HEIGHT;
    if (table) bottom = drawTable(painter, table, MARGIN, bottom, age);
    else drawPodium(painter, view, cup!, bottom, age);
    this.#drawChoices(view, bottom + CHOICES_DROP);
  }

  #drawChoices({ confirmLabel, optionLabel, leaveLabel, legend }: PagesView, y: number): void {
    const painter = this.#painter;
    const offer = (action: Action, label?: string): Prompt[] =>
      label ? [{ inputs: [action], label }] : [];
    const prompts = [
      ...offer("confirm", confirmLabel),
      ...offer("option", optionLabel),
      ...offer("leave", leaveLabel),
    ];
    const maxWidth = (painter.width - 2 * MARGIN) / CHOICES_SCALE;
    painter.group({ x: painter.width / 2, y, scale: CHOICES_SCALE }, () => {
      drawPrompts(painter, prompts, legend, maxWidth, { spots: this.spots, act: (it) => it });
    });
  }
}

/** A page that has nothing to show gives way to the results. */
function chooseTable(view: PagesView, courseTitle: string): Table {
  const { page, records, cup, trial } = view;
  if (page === "records" && records) return recordsTable(records);
  if (page === "cup" && cup) return cupTable(view, cup);
  if (view.scene.smash) return smashTable(view);
  if (view.scene.heist) return heistTable(view, courseTitle);
  return trial ? trialTable(view, trial, courseTitle) : resultsTable(view, courseTitle);
}

function textScaleFor({ viewport, preferences }: PagesView, rows: number): number {
  const mostPixelsPerUnit = Math.min(
    viewport.width / LEAST_WIDTH,
    viewport.height / (LEAST_HEIGHT + rows * LEAST_ROW_PITCH),
  );
  return clamp(mostPixelsPerUnit / usualPixelsPerUnit(viewport), 1, preferences.textScale);
}
