// One step of the guide: what to do, what the device is saying, and the answers so far.

import type { Guide, GuideStep } from "../../../input/mod.ts";
import type { Action } from "../../../scene/mod.ts";
import {
  type Area,
  CARD,
  CARD_RADIUS,
  cellsOf,
  centred,
  type Cue,
  cutBottom,
  cutLeft,
  cutTop,
  drawBar,
  drawLine,
  drawParagraph,
  type Easel,
  FAINT,
  FOCUS,
  type IconName,
  inset,
  middleOf,
  paints,
  popUp,
  type Prompt,
  type Widget,
} from "../../../ui/mod.ts";
import { drawCaps } from "./caps.ts";
import { drawMeter } from "./meters.ts";

const { INK, LIME, MIST, SALMON, SUN, WHITE } = paints;
const MOST = { width: 1000, height: 520, axes: 8 };
const STEPS_SHARE = 0.36;
const METER_HEIGHT = 24;
/** The wheel shows which way to turn, this far and this often. */
const TURN = { radians: 0.9, seconds: 1.6 };

const PICTURES: Partial<
  Record<GuideStep["input"], { icon: IconName; turn?: number; angle?: number }>
> = {
  left: { icon: "wheel", turn: -1 },
  right: { icon: "wheel", turn: 1 },
  confirm: { icon: "tick" },
  cancel: { icon: "backspace" },
  throttle: { icon: "bolt" },
  brake: { icon: "cross" },
  drift: { icon: "spiral" },
  item: { icon: "rocket" },
  pause: { icon: "pause" },
  up: { icon: "arrow" },
  down: { icon: "arrow", angle: Math.PI },
  rescue: { icon: "flag" },
  lookBack: { icon: "reticle" },
  camera: { icon: "monitor" },
};

export class GuideCard implements Widget {
  constructor(private readonly guide: Guide) {}

  get prompts(): Prompt[] {
    return this.#step.canSkip ? [{ inputs: ["confirm"], label: "Skip" }] : [];
  }

  /** Only the mouse comes this way. The guide hears keys and pads itself. */
  act(action: Action): Cue | undefined {
    if (action === "confirm") this.guide.skip();
    return undefined;
  }

  draw(easel: Easel, area: Area): void {
    const [left] = cutLeft(area, Math.min(MOST.width, area.width));
    const [whole] = cutTop(left, Math.min(MOST.height, area.height));
    const [card, steps] = cutLeft(whole, (1 - STEPS_SHARE) * whole.width, 14);
    popUp(easel, whole, easel.ageOf(this), () => {
      for (const box of [card, steps]) easel.box(box, CARD, CARD_RADIUS);
      const [upper, clock] = cutBottom(inset(card, 20, 16), 42, 8);
      const [question, axes] = cutTop(upper, 0.6 * upper.height, 6);
      this.#drawQuestion(easel, question);
      this.#drawAxes(easel, axes);
      this.#drawClock(easel, clock);
      this.#drawSteps(easel, inset(steps, 8));
    });
  }

  get #step(): GuideStep {
    return this.guide.steps[this.guide.index];
  }

  #drawQuestion(easel: Easel, area: Area): void {
    const step = this.#step, { message, isAwaitingRelease } = this.guide;
    const [upper, remark] = cutBottom(area, 30);
    const [picture, words] = cutLeft(upper, Math.min(upper.height, 0.28 * upper.width), 16);
    const [title, instruction] = cutTop(centred(words, Infinity, 150), 46);
    const { icon, turn = 0, angle = 0 } = PICTURES[step.input]!, { x, y } = middleOf(picture);
    const swing = Math.sin(Math.PI * easel.ageOf(step) / TURN.seconds) ** 2;
    easel.painter.icon(icon, x, y, 0.86 * picture.width, SUN, angle + turn * swing * TURN.radians);
    drawLine(easel, title, step.title, { size: 38, paint: SUN });
    drawParagraph(easel, instruction, `${step.instruction}.`, { size: 24, paint: WHITE });
    const [text, paint] = isAwaitingRelease
      ? ["Seen. Let it go back to finish.", LIME]
      : [message, SALMON];
    drawLine(easel, remark, text, { size: 22, paint, align: "centre" });
  }

  #drawAxes(easel: Easel, area: Area): void {
    const axes = [...this.guide.axes].sort(([a], [b]) => a - b).slice(0, MOST.axes);
    if (axes.length === 0) {
      const text = "Each axis shows here once it moves.";
      return void drawLine(easel, area, text, { size: 19, paint: FAINT, align: "centre" });
    }
    const columns = axes.length * METER_HEIGHT > area.height ? 2 : 1;
    const block = centred(area, Infinity, Math.ceil(axes.length / columns) * METER_HEIGHT);
    cellsOf(block, axes.length, columns, 0).forEach((cell, index) => {
      const [axis, value] = axes[index];
      drawMeter(easel, inset(cell, 8, 0), `Axis ${axis}`, value, true);
    });
  }

  #drawClock(easel: Easel, area: Area): void {
    const { secondsLeft, shareLeft } = this.guide, [words, bar] = cutBottom(area, 10, 4);
    const fate = this.#step.canSkip
      ? "No such control? Skipping it"
      : "This one is needed. Giving up";
    drawLine(easel, words, `${fate} in ${Math.ceil(secondsLeft)}`, { size: 19, paint: MIST });
    drawBar(easel, bar, shareLeft);
  }

  #drawSteps(easel: Easel, area: Area): void {
    const { steps, index: present } = this.guide;
    cellsOf(area, steps.length, 1, 0).forEach((row, index) => {
      const { title, label } = steps[index], size = Math.min(21, 0.72 * row.height);
      const [words, answer] = cutLeft(inset(row, 8, 0), 0.58 * row.width, 4);
      if (index === present) easel.panel(inset(row, 0, 1), FOCUS);
      drawLine(easel, words, title, {
        size,
        paint: index === present ? INK : label ? WHITE : FAINT,
      });
      if (label) drawCaps(easel, answer, [label], "joystick");
      else if (index < present) {
        drawLine(easel, answer, "None", { size, paint: FAINT, align: "right" });
      }
    });
  }
}
