// A card that tells or asks one thing, with its answers side by side.

import type { Action } from "../../scene/mod.ts";
import type { Prompt } from "../prompts.ts";
import { INK, SUN, WHITE } from "../theme.ts";
import { Glide } from "../tween.ts";
import { type Area, cellsOf, centred, cutBottom, cutTop, inset } from "./area.ts";
import type { Easel } from "./easel.ts";
import {
  CARD,
  CARD_RADIUS,
  drawBar,
  drawLine,
  drawParagraph,
  FOCUS,
  paragraphHeight,
  popUp,
  ROW,
} from "./look.ts";
import { ACROSS, type Cue, cueOf, type Deed, DOWN, type Widget, wrapped } from "./widget.ts";

/** It is read on every frame, so it may be changed or have getters. */
export interface Question {
  title: string;
  text?: string;
  /** From 0 to 1, shown as a bar. */
  progress?: number;
  /** Fills the area that it is given, and has no card of its own. */
  isBare?: boolean;
  /** The first is the harmless one: it has the focus, and cancel chooses it. */
  answers: { label: string; run?: Deed }[];
}

const WIDTH = 580;
const PADDING = 24;
const TITLE_HEIGHT = 48;
const ANSWER_HEIGHT = 46;
const ANSWER_WIDTH = 230;
const BAR_HEIGHT = 14;
const GAP = 16;
const TEXT = { size: 22, paint: WHITE, align: "centre" } as const;

export class Dialogue implements Widget {
  readonly #glide = new Glide({ seconds: 0.12 });
  #index = 0;

  /** `close` is called before the answer's own deed. */
  constructor(readonly question: Question, private readonly close: () => void) {}

  get prompts(): Prompt[] {
    return this.question.answers.length > 0 ? [{ inputs: ["confirm"], label: "Choose" }] : [];
  }

  act(action: Action): Cue | undefined {
    const { answers } = this.question, by = ACROSS[action] ?? DOWN[action];
    if (by && answers.length > 1) return this.#focus(wrapped(this.#index + by, answers.length));
    if (action !== "confirm" && action !== "cancel") return undefined;
    const answer = answers[action === "cancel" ? 0 : this.#index];
    if (!answer) return undefined;
    this.close();
    return cueOf(answer.run?.(), action);
  }

  /** In the middle of the area. */
  draw(easel: Easel, area: Area): void {
    const { title, text = "", progress, answers, isBare } = this.question;
    const width = Math.min(WIDTH, area.width);
    const barRoom = progress === undefined ? 0 : BAR_HEIGHT + GAP;
    const answerRoom = answers.length && ANSWER_HEIGHT + GAP;
    const textHeight = paragraphHeight(easel, width - 2 * PADDING, text, TEXT);
    const card = isBare
      ? area
      : centred(area, width, 2 * PADDING + TITLE_HEIGHT + textHeight + barRoom + answerRoom);
    const [head, rest] = cutTop(inset(card, isBare ? 4 : PADDING), TITLE_HEIGHT);
    const [body, foot] = cutBottom(rest, barRoom + answerRoom);
    popUp(easel, card, easel.ageOf(this), () => {
      if (!isBare) easel.box(card, CARD, CARD_RADIUS);
      drawLine(easel, { ...head, height: 36 }, title, { size: 34, paint: SUN, align: "centre" });
      drawParagraph(easel, body, text, TEXT);
      const bar = { ...foot, top: foot.top + GAP, height: BAR_HEIGHT };
      if (progress !== undefined) drawBar(easel, bar, progress);
      if (answerRoom) this.#drawAnswers(easel, cutBottom(foot, ANSWER_HEIGHT)[1]);
    });
  }

  #focus(index: number): Cue | undefined {
    if (index === this.#index) return undefined;
    this.#index = index;
    return "move";
  }

  #drawAnswers(easel: Easel, area: Area): void {
    const { answers, answers: { length } } = this.question;
    const cells = cellsOf(centred(area, length * ANSWER_WIDTH), length, length, GAP);
    const lit = this.#glide.towards(this.#index, easel.seconds);
    for (const cell of cells) easel.panel(cell, ROW);
    easel.panel({ ...cells[0], left: cells[0].left + lit * (cells[0].width + GAP) }, FOCUS);
    answers.forEach(({ label }, index) => {
      const paint = Math.abs(index - lit) < 0.5 ? INK : WHITE;
      drawLine(easel, inset(cells[index], 10, 0), label, { size: 24, paint, align: "centre" });
      easel.spot(cells[index], {
        hover: () => this.#focus(index),
        click: () => this.act("confirm"),
      });
    });
  }
}
