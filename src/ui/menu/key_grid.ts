// The keys of the on-screen keyboard, and the focus that moves among them.

import type { Action } from "../../scene/mod.ts";
import type { IconName } from "../font.ts";
import { INK, type Paint, WHITE } from "../theme.ts";
import { Glide } from "../tween.ts";
import { type Area, inset, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import { drawLine, FOCUS, ROW } from "./look.ts";
import { ACROSS, type Cue, DOWN, wrapped } from "./widget.ts";

export interface Key {
  label: string;
  icon?: IconName;
  paint?: Paint;
  press(): Cue;
}

const COLUMNS = 10;
/** Of a key of one column. */
const TALLEST = 1.7;

export class KeyGrid {
  readonly #glide = new Glide<number[]>({ seconds: 0.09 });
  /** Counted up from the bottom row, which keeps the focus there when the rows above change. */
  #rise: number;
  #column = 0;

  /** The keys of each row share its width equally. */
  constructor(private readonly rows: () => Key[][]) {
    this.#rise = rows().length - 1;
  }

  get key(): Key {
    const { row, index } = this.#locate();
    return this.rows()[row][index];
  }

  focusLast(): void {
    [this.#rise, this.#column] = [0, COLUMNS - 1];
  }

  act(action: Action): Cue | undefined {
    const across = ACROSS[action], down = DOWN[action], { row, index, span } = this.#locate();
    if (down) return this.#focus(wrapped(row + down, this.rows().length), this.#column);
    if (across) return this.#focus(row, wrapped((index + across) * span, COLUMNS));
    return action === "confirm" ? this.key.press() : undefined;
  }

  draw(easel: Easel, board: Area): void {
    const rows = this.rows(), lit = this.#locate(), across = board.width / COLUMNS;
    const down = Math.min(board.height / rows.length, TALLEST * across);
    const size = Math.min(0.72 * across, 0.62 * down);
    const place = (row: number, column: number, span: number) => {
      const corner = { left: board.left + column * across, top: board.top + row * down };
      return inset({ ...corner, width: span * across, height: down }, 0.05 * across);
    };
    const keys = rows.flatMap((keys, row) => {
      const span = COLUMNS / keys.length;
      return keys.map((key, index) => ({ key, row, column: index * span, span }));
    });

    for (const { row, column, span } of keys) easel.box(place(row, column, span), ROW, 4);
    const goal = [lit.row, lit.index * lit.span, lit.span];
    const [litRow, litColumn, litSpan] = this.#glide.towards(goal, easel.seconds);
    easel.box(place(litRow, litColumn, litSpan), FOCUS, 4);
    for (const { key, row, column, span } of keys) {
      const area = place(row, column, span), { x, y } = middleOf(area);
      const paint = key === rows[lit.row][lit.index] ? INK : key.paint ?? WHITE;
      if (key.icon) easel.painter.icon(key.icon, x, y, size, paint);
      else drawLine(easel, area, key.label, { size, paint, align: "centre" });
      easel.spot(area, { hover: () => this.#focus(row, column), click: () => this.key.press() });
    }
  }

  #locate(): { row: number; index: number; span: number } {
    const rows = this.rows(), row = Math.max(0, rows.length - 1 - this.#rise);
    const span = COLUMNS / rows[row].length;
    return { row, index: Math.floor(this.#column / span), span };
  }

  #focus(row: number, column: number): Cue | undefined {
    if (row === this.#locate().row && column === this.#column) return undefined;
    [this.#rise, this.#column] = [this.rows().length - 1 - row, column];
    return "move";
  }
}
