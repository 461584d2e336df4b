// Several pages under a strip of names. The bumpers, their keys or a click turn from one to another.

import type { Action, Family } from "../../scene/mod.ts";
import type { IconName } from "../font.ts";
import { drawKeys, keysFor, keysWidth, type Prompt } from "../prompts.ts";
import { FOAM, INK, LEMON, MIST } from "../theme.ts";
import { Glide } from "../tween.ts";
import { type Area, cellsOf, cutLeft, cutTop, inset, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import { arrive, drawLine } from "./look.ts";
import { type Cue, type Widget, wrapped } from "./widget.ts";

export interface Tab {
  label: string;
  icon?: IconName;
  page: Widget;
}

const TURNS = [["previousTab", -1], ["nextTab", 1]] as const;
const HEIGHT = 42;
const GAP = 12;
const KEY_PADDING = 10;
const LABEL_SIZE = 21;
const ICON_WIDTH = 28;

export class Tabs implements Widget {
  index = 0;
  readonly #glide = new Glide();

  constructor(readonly tabs: readonly Tab[]) {}

  get page(): Widget {
    return this.tabs[this.index].page;
  }

  get prompts(): Prompt[] {
    return this.page.prompts;
  }

  act(action: Action, family: Family): Cue | undefined {
    const [, by] = TURNS.find(([each]) => each === action) ?? [];
    return by ? this.#turnTo(this.index + by) : this.page.act(action, family);
  }

  draw(easel: Easel, area: Area): void {
    const [strip, rest] = cutTop(area, HEIGHT, GAP);
    arrive(easel, easel.ageOf(this), 0, () => this.#drawStrip(easel, strip));
    this.page.draw(easel, rest);
  }

  #turnTo(index: number): Cue {
    this.index = wrapped(index, this.tabs.length);
    return "move";
  }

  #drawStrip(easel: Easel, strip: Area): void {
    const { painter, legend } = easel, { x, y } = middleOf(strip);
    easel.panel(strip, INK);
    easel.spot(strip, { wheel: (by) => this.#turnTo(this.index + by) });
    let keyRoom = 0;
    for (const [action, by] of TURNS) {
      const keys = keysFor({ inputs: [action] }, legend), width = keysWidth(painter, keys);
      const left = x + by * (strip.width / 2 - KEY_PADDING - width / 2) - width / 2;
      drawKeys(painter, keys, left, y, legend.family);
      easel.spot({ ...strip, left, width }, { click: () => this.#turnTo(this.index + by) });
      keyRoom = Math.max(keyRoom, width + 2 * KEY_PADDING);
    }

    const cells = cellsOf(inset(strip, keyRoom, 4), this.tabs.length, this.tabs.length, 0);
    const lit = this.#glide.towards(this.index, easel.seconds);
    easel.panel({ ...cells[0], left: cells[0].left + lit * cells[0].width }, FOAM, 5);
    const widthOf = ({ label }: Tab) => painter.measure(label, { size: LABEL_SIZE, paint: INK });
    const hasRoom = this.tabs.every((tab) => widthOf(tab) + ICON_WIDTH + 16 < cells[0].width);
    this.tabs.forEach((tab, index) => {
      const isUnderMouse = easel.spot(cells[index], { click: () => this.#turnTo(index) });
      const paint = Math.abs(index - lit) < 0.5 ? INK : isUnderMouse ? LEMON : MIST;
      let words = inset(cells[index], 6, 0);
      if (tab.icon && hasRoom) {
        painter.icon(tab.icon, middleOf(words).x - (widthOf(tab) + 6) / 2, y, 22, paint);
        [, words] = cutLeft(words, ICON_WIDTH);
      }
      drawLine(easel, words, tab.label, { size: LABEL_SIZE, paint, align: "centre" });
    });
  }
}
