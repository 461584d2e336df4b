// A line of text, typed or picked from an on-screen keyboard. It fits any area from a player's
// card to the whole window.

import type { Action, Family } from "../../scene/mod.ts";
import { pulse } from "../easing.ts";
import type { IconName } from "../font.ts";
import type { Prompt } from "../prompts.ts";
import { FOAM, INK, LEMON, LIME, MIST, SALMON, WHITE } from "../theme.ts";
import { Glide } from "../tween.ts";
import { type Alphabet, NAME_ALPHABETS } from "./alphabets.ts";
import { type Area, centred, cutTop, inset, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import { CARD, CARD_RADIUS, drawLine, FOCUS, popUp, ROW } from "./look.ts";
import { ACROSS, type Cue, cueOf, DOWN, type Widget, wrapped } from "./widget.ts";

export interface TextRequest {
  title: string;
  text?: string;
  mostLetters: number;
  /** Those for names unless given, and then each word begins with a capital. */
  alphabets?: readonly Alphabet[];
  /** Fills the area that it is given, and has no card of its own. */
  isBare?: boolean;
  /** Gives the reason, briefly, if the text will not do. */
  check?(text: string): string | undefined;
  done(text: string): unknown;
}

interface Key {
  label: string;
  icon?: IconName;
  column: number;
  span: number;
  press(): Cue;
}

const COLUMNS = 10;
const [MOST_WIDTH, MOST_HEIGHT] = [620, 430];

export class TextEntry implements Widget {
  readonly #alphabets: readonly Alphabet[];
  readonly #glide = new Glide<number[]>({ seconds: 0.09 });
  #letters: string[];
  #problem?: string;
  #page = 0;
  #isShifted = false;
  #row = 0;
  #column = 0;
  #family: Family;

  /** `close` is called when it is given up, or before `done`. `family` is of whoever asked for it. */
  constructor(
    private readonly request: TextRequest,
    private readonly close: () => void,
    family: Family,
  ) {
    this.#alphabets = request.alphabets ?? NAME_ALPHABETS;
    this.#letters = [...request.text ?? ""];
    this.#family = family;
    this.#capitalise();
    if (family === "keyboard") this.#focusDone();
  }

  get prompts(): Prompt[] {
    const press: Prompt = {
      inputs: ["confirm"],
      label: this.#key.label === "OK" ? "Done" : "Type",
    };
    if (this.#family === "keyboard") return [press, { inputs: ["cancel"], label: "Cancel" }];
    const erase = this.#letters.length > 0 ? "Erase" : "Cancel";
    return [press, { inputs: ["cancel"], label: erase }, { inputs: ["pause"], label: "Done" }];
  }

  act(action: Action, family: Family): Cue | undefined {
    const across = ACROSS[action],
      down = DOWN[action],
      isPad = (this.#family = family) !== "keyboard";
    if (down) return this.#focus(wrapped(this.#row + down, this.#keys().length), this.#column);
    if (across) {
      const { column, span } = this.#key;
      return this.#focus(this.#row, wrapped(across > 0 ? column + span : column - 1, COLUMNS));
    }
    if (action === "confirm") return this.#key.press();
    if (action === "option") return this.#shift();
    if (action === "previousTab") return this.#turn(-1);
    if (action === "nextTab") return this.#turn(1);
    if (action === "pause" && isPad) return this.#finish();
    if (action !== "cancel") return undefined;
    if (isPad && this.#letters.length > 0) return this.#erase();
    this.close();
    return "cancel";
  }

  type(text: string): Cue | undefined {
    this.#focusDone();
    return [...text].map((letter) => letter === "\b" ? this.#erase() : this.#add(letter)).at(-1);
  }

  /** In the middle of the area. */
  draw(easel: Easel, area: Area): void {
    if (this.request.isBare) return this.#drawContent(easel, area);
    const card = centred(area, MOST_WIDTH, MOST_HEIGHT);
    popUp(easel, card, easel.ageOf(this), () => {
      easel.box(card, CARD, CARD_RADIUS);
      this.#drawContent(easel, inset(card, 20, 16));
    });
  }

  #drawContent(easel: Easel, area: Area): void {
    const line = Math.min(area.height / 8, area.width / 7);
    const [head, rest] = cutTop(area, 0.8 * line, 0.1 * line);
    const [field, board] = cutTop(rest, 1.1 * line, 0.25 * line);
    const paint = this.#problem ? SALMON : MIST;
    drawLine(easel, head, this.#problem ?? this.request.title, {
      size: 0.52 * line,
      paint,
      align: "centre",
    });
    easel.panel(field, FOAM);
    const style = { size: 0.68 * line, paint: INK, align: "centre" } as const;
    const width = drawLine(easel, inset(field, 14, 0), this.#letters.join(""), style);
    const caret = { ...field, left: middleOf(field).x + width / 2 + 2, width: 3 };
    if (pulse(easel.seconds, 1.2) > 0.3) easel.panel(inset(caret, 0, 0.2 * line), INK);
    this.#drawKeys(easel, board);
  }

  #drawKeys(easel: Easel, board: Area): void {
    const keys = this.#keys();
    const across = board.width / COLUMNS, down = Math.min(board.height / keys.length, 1.7 * across);
    const gap = 0.05 * across, size = Math.min(0.72 * across, 0.62 * down);
    const place = (row: number, column: number, span: number) => {
      const corner = { left: board.left + column * across, top: board.top + row * down };
      return inset({ ...corner, width: span * across, height: down }, gap);
    };
    const eachKey = (draw: (key: Key, area: Area, row: number) => void) =>
      keys.forEach((line, row) =>
        line.forEach((key) => draw(key, place(row, key.column, key.span), row))
      );
    eachKey((_, area) => easel.box(area, ROW, 4));
    const { column, span } = this.#key;
    const [litRow, litColumn, litSpan] = this.#glide.towards(
      [this.#row, column, span],
      easel.seconds,
    );
    easel.box(place(litRow, litColumn, litSpan), FOCUS, 4);
    eachKey((key, area, row) => {
      const isLit = row === this.#row && key.column === column;
      const paint = isLit ? INK : key.label === "OK" ? LIME : key.span > 1 ? LEMON : WHITE;
      const { x, y } = middleOf(area);
      if (key.icon) easel.painter.icon(key.icon, x, y, size, paint);
      else {drawLine(easel, area, key.label, {
          size,
          paint,
          align: "centre",
        });}
      easel.spot(area, {
        hover: () => this.#focus(row, key.column),
        click: () => this.#key.press(),
      });
    });
  }

  get #key(): Key {
    return this.#keys()[this.#row].findLast(({ column }) => column <= this.#column)!;
  }

  #keys(): Key[][] {
    const letters = this.#alphabets[this.#page].rows.map((row) =>
      [...row].map((small, column): Key => {
        // The capital of ß is two letters, and it stays as it is.
        const label = this.#isShifted && small.toUpperCase().length === 1
          ? small.toUpperCase()
          : small;
        return { label, column, span: 1, press: () => this.#add(label) };
      })
    );
    const next = this.#alphabets[wrapped(this.#page + 1, this.#alphabets.length)];
    const tools: Omit<Key, "column" | "span">[] = [
      { label: next.label, press: () => this.#turn(1) },
      { label: "Shift", icon: "shift", press: () => this.#shift() },
      { label: "Space", press: () => this.#add(" ") },
      { label: "Erase", icon: "backspace", press: () => this.#erase() },
      { label: "OK", press: () => this.#finish() },
    ];
    const wanted = this.request.alphabets?.length === 1 ? tools.slice(3) : tools;
    const span = COLUMNS / wanted.length;
    return [...letters, wanted.map((tool, index) => ({ ...tool, column: index * span, span }))];
  }

  #focus(row: number, column: number): Cue | undefined {
    if (row === this.#row && column === this.#column) return undefined;
    [this.#row, this.#column] = [row, column];
    return "move";
  }

  #focusDone(): void {
    this.#focus(this.#keys().length - 1, COLUMNS - 1);
  }

  #turn(by: number): Cue {
    const wasOnTools = this.#row === this.#keys().length - 1;
    this.#page = wrapped(this.#page + by, this.#alphabets.length);
    const tools = this.#keys().length - 1;
    this.#row = wasOnTools ? tools : Math.min(this.#row, tools - 1);
    return "move";
  }

  #shift(): Cue {
    this.#isShifted = !this.#isShifted;
    return "move";
  }

  #add(letter: string): Cue {
    const letters = [...(this.#letters.join("") + letter).normalize()];
    if (letters.length > this.request.mostLetters) return "refuse";
    this.#letters = letters;
    this.#capitalise();
    return "move";
  }

  #erase(): Cue {
    const cue = this.#letters.pop() ? "cancel" : "refuse";
    this.#capitalise();
    return cue;
  }

  #capitalise(): void {
    this.#problem = undefined;
    this.#isShifted = !this.request.alphabets && (this.#letters.at(-1) ?? " ") === " ";
  }

  #finish(): Cue {
    const text = this.#letters.join("").trim();
    this.#problem = this.request.check?.(text);
    if (this.#problem) return "refuse";
    this.close();
    return cueOf(this.request.done(text), "confirm");
  }
}
