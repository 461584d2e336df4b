// A line of text, typed or picked from an on-screen keyboard. It fits any area from a player's
// card to the whole window.

import type { Action, Family } from "../../scene/mod.ts";
import { pulse } from "../easing.ts";
import type { Prompt } from "../prompts.ts";
import { FOAM, INK, LEMON, LIME, MIST, SALMON } from "../theme.ts";
import { type Alphabet, NAME_ALPHABETS } from "./alphabets.ts";
import { type Area, centred, cutTop, inset, middleOf } from "./area.ts";
import type { Easel } from "./easel.ts";
import { type Key, KeyGrid } from "./key_grid.ts";
import { CARD, CARD_RADIUS, drawLine, popUp } from "./look.ts";
import { type Cue, cueOf, type Widget, wrapped } from "./widget.ts";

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

const DONE = "OK";
const [MOST_WIDTH, MOST_HEIGHT] = [620, 430];

export class TextEntry implements Widget {
  readonly #alphabets: readonly Alphabet[];
  readonly #grid: KeyGrid;
  #letters: string[];
  #problem?: string;
  #page = 0;
  #isShifted = false;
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
    this.#grid = new KeyGrid(() => this.#keys());
    if (family === "keyboard") this.#grid.focusLast();
  }

  get prompts(): Prompt[] {
    const press: Prompt = {
      inputs: ["confirm"],
      label: this.#grid.key.label === DONE ? "Done" : "Type",
    };
    if (this.#family === "keyboard") return [press, { inputs: ["cancel"], label: "Cancel" }];
    const erase = this.#letters.length > 0 ? "Erase" : "Cancel";
    return [press, { inputs: ["cancel"], label: erase }, { inputs: ["pause"], label: "Done" }];
  }

  act(action: Action, family: Family): Cue | undefined {
    const isPad = (this.#family = family) !== "keyboard";
    if (action === "option") return this.#shift();
    if (action === "previousTab") return this.#turn(-1);
    if (action === "nextTab") return this.#turn(1);
    if (action === "pause" && isPad) return this.#finish();
    if (action !== "cancel") return this.#grid.act(action);
    if (isPad && this.#letters.length > 0) return this.#erase();
    this.close();
    return "cancel";
  }

  type(text: string): Cue | undefined {
    this.#grid.focusLast();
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
    this.#grid.draw(easel, board);
  }

  #keys(): Key[][] {
    const letters = this.#alphabets[this.#page].rows.map((row) =>
      [...row].map((small): Key => {
        // The capital of ß is two letters, and it stays as it is.
        const capital = small.toUpperCase();
        const label = this.#isShifted && capital.length === 1 ? capital : small;
        return { label, press: () => this.#add(label) };
      })
    );
    const next = this.#alphabets[wrapped(this.#page + 1, this.#alphabets.length)];
    const forWords: Key[] = [
      { label: next.label, paint: LEMON, press: () => this.#turn(1) },
      { label: "Shift", icon: "shift", paint: LEMON, press: () => this.#shift() },
      { label: "Space", paint: LEMON, press: () => this.#add(" ") },
    ];
    return [...letters, [
      ...this.#alphabets.length > 1 ? forWords : [],
      { label: "Erase", icon: "backspace", paint: LEMON, press: () => this.#erase() },
      { label: DONE, paint: LIME, press: () => this.#finish() },
    ]];
  }

  #turn(by: number): Cue {
    this.#page = wrapped(this.#page + by, this.#alphabets.length);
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
