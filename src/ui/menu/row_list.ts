// A column of rows with one focus. It scrolls if it must, and shows the focused row's help.

import type { Action } from "../../scene/mod.ts";
import { clamp } from "../easing.ts";
import type { Prompt } from "../prompts.ts";
import { FOAM } from "../theme.ts";
import { Glide } from "../tween.ts";
import { type Area, cutLeft } from "./area.ts";
import type { Easel } from "./easel.ts";
import { arrive, FOCUS, ROW } from "./look.ts";
import { drawHelp, drawRow } from "./row_faces.ts";
import type { Row } from "./rows.ts";
import { Scroll, SCROLL_BAR_WIDTH } from "./scroll.ts";
import { ACROSS, type Cue, cueOf, DOWN, type Widget, wrapped } from "./widget.ts";

export interface ListStyle {
  /** From one row to the next. The letters grow with it. */
  pitch?: number;
  /** Rows squeeze down to this before the list scrolls. */
  leastPitch?: number;
  /** How much of a row's width a drawn value takes. */
  valueShare?: number;
  /** For a player's card: the help is smaller, and has no strip of its own. */
  isCompact?: boolean;
}

const USUAL: Required<ListStyle> = {
  pitch: 52,
  leastPitch: 42,
  valueShare: 0.42,
  isCompact: false,
};
const ROW_SHARE = 0.88;
const HELP = { height: 50, compactHeight: 42, gap: 4 };

export class RowList implements Widget {
  readonly #rows: () => Row[];
  readonly #style: Required<ListStyle>;
  readonly #scroll = new Scroll();
  readonly #glide = new Glide({ seconds: 0.12 });
  #index = 0;
  #room = 0;

  /** `rows` is called often, and may give other rows each time. */
  constructor(rows: () => Row[], style: ListStyle = {}) {
    this.#rows = rows;
    this.#style = { ...USUAL, ...style };
  }

  /** Of the row with the focus. Setting it scrolls there. */
  get index(): number {
    return this.#settle(this.#rows());
  }

  set index(index: number) {
    this.#scroll.seek(this.#index = index);
  }

  get prompts(): Prompt[] {
    const { press, step, verb = "Choose", actions = {}, isDisabled } = this.#focused() ?? {};
    const others = Object.entries(actions).map(([action, { label }]): Prompt => (
      { inputs: [action as Action], label }
    ));
    if (isDisabled) return others;
    if (press) return [{ inputs: ["confirm"], label: verb }, ...others];
    return step ? [{ inputs: ["previous", "next"], label: "Change" }, ...others] : others;
  }

  act(action: Action): Cue | undefined {
    const row = this.#focused(), down = DOWN[action], across = ACROSS[action];
    if (!row) return undefined;
    if (down) return this.#move(down);
    const other = row.actions?.[action];
    if (other) return cueOf(other.run(), "confirm");
    if (across && row.step) return row.isDisabled ? "refuse" : cueOf(row.step(across), "move");
    if (action !== "confirm" || !row.press) return undefined;
    return row.isDisabled ? "refuse" : cueOf(row.press(), "confirm");
  }

  /** From the top of the area, taking only as much of its height as it needs. */
  draw(easel: Easel, area: Area): void {
    const rows = this.#rows(), focus = this.#settle(rows), age = easel.ageOf(this);
    const hasHelp = rows.some(({ help }) => help);
    const { leastPitch, pitch: mostPitch, isCompact } = this.#style;
    const helpHeight = isCompact ? HELP.compactHeight : HELP.height;
    const height = area.height - (hasHelp ? helpHeight + HELP.gap : 0);
    const room = clamp(Math.floor(height / Math.min(leastPitch, mostPitch)), 1, rows.length || 1);
    const pitch = Math.min(mostPitch, height / room);
    if (room !== this.#room) this.#scroll.seek(focus);
    this.#room = room;

    const scrolls = rows.length > room;
    const list = { ...area, height: room * pitch - (1 - ROW_SHARE) * pitch };
    const [column, bar] = cutLeft(list, list.width - (scrolls ? SCROLL_BAR_WIDTH + 10 : 0), 10);
    const at = (place: number) => ({
      ...column,
      top: area.top + place * pitch,
      height: ROW_SHARE * pitch,
    });
    const eachRow = (draw: (row: Row, area: Area, index: number) => void) =>
      this.#scroll.show(easel, rows.length, room, (index, first) => {
        arrive(easel, age, index - first, () => draw(rows[index], at(index - first), index));
      });
    easel.spot(area, { wheel: (by) => scrolls ? this.#scrollBy(by) : this.#move(by) });

    const first = eachRow((row, area) => row.isHeading || easel.panel(area, ROW));
    const lit = this.#glide.towards(focus, easel.seconds);
    if (this.#focused(rows)) {
      const place = clamp(lit - first, 0, room - 1);
      arrive(
        easel,
        age,
        place,
        () => easel.panel(at(place), rows[focus].isDisabled ? FOAM : FOCUS),
      );
    }
    eachRow((row, area, index) => {
      if (!row.isHeading) easel.spot(area, this.#spotOf(index));
      drawRow(easel, area, row, Math.abs(index - lit) < 0.5, this.#style.valueShare);
    });
    if (scrolls) this.#scroll.drawBar(easel, bar, (by) => this.#scrollBy(by));

    const { help } = rows[focus] ?? {};
    const strip = { ...area, top: area.top + room * pitch + HELP.gap, height: helpHeight };
    if (help) arrive(easel, age, room, () => drawHelp(easel, strip, help, isCompact));
  }

  #spotOf(index: number) {
    return {
      hover: () => index === this.#index ? undefined : (this.#index = index, "move" as const),
      click: () => this.act("confirm"),
    };
  }

  #focused(rows = this.#rows()): Row | undefined {
    const row = rows[this.#settle(rows)];
    return row?.isHeading ? undefined : row;
  }

  /** Rows come and go, so the focus may have been left on a heading or past the end. */
  #settle(rows: Row[]): number {
    const from = clamp(this.#index, 0, rows.length - 1);
    const next = rows.findIndex(({ isHeading }, index) => index >= from && !isHeading);
    return this.#index = next >= 0
      ? next
      : Math.max(0, rows.findLastIndex((row) => !row.isHeading));
  }

  #move(by: number): Cue | undefined {
    const rows = this.#rows(), from = this.#settle(rows);
    if (!this.#focused(rows)) return undefined;
    do this.index = wrapped(this.#index + by, rows.length); while (rows[this.#index].isHeading);
    return this.#index === from ? undefined : "move";
  }

  #scrollBy(places: number): undefined {
    this.#index = this.#scroll.moveBy(places, this.#index);
  }
}
