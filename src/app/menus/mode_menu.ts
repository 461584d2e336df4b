import { type Choices, FORMATS, isSuited } from "../../match/mod.ts";
import {
  type Area,
  Carousel,
  centred,
  cutTop,
  drawLine,
  drawParagraph,
  type Easel,
  inset,
  middleOf,
  paints,
  tileOf,
  tween,
} from "../../ui/mod.ts";
import { summaryOf } from "./chosen_course.ts";
import { MODE_CARDS, type ModeCard } from "./modes.ts";
import { StepMenu } from "./step_menu.ts";

const MODES = Object.keys(MODE_CARDS) as Choices["mode"][];
const CARD_HEIGHT = 350;
const WORDS_HEIGHT = 122;
const EMBLEM = paints.outlined(paints.FOAM, 0.06);
const SWAY = tween(-0.1, 0.1, { seconds: 0.7, easing: "sine", loop: "mirror" });

export class ModeMenu extends StepMenu {
  protected readonly title = "Choose a mode";
  protected readonly body = new Carousel({
    count: MODES.length,
    pitch: 280,
    leastPitch: 165,
    draw: (easel, area, index, lit) => drawMode(easel, area, MODE_CARDS[MODES[index]], lit),
    choose: (index) => {
      changeMode(this.step.choices, MODES[index]);
      this.step.next();
    },
  }, MODES.indexOf(this.step.choices.mode));

  protected override paint(easel: Easel, area: Area): void {
    this.body.draw(easel, centred(area, Infinity, CARD_HEIGHT));
  }
}

/** The course and the laps go with it, where they would no longer suit. */
function changeMode(choices: Choices, mode: Choices["mode"]): void {
  const [was, { usualLaps, usualCourse }] = [FORMATS[choices.mode], FORMATS[mode]];
  if (usualLaps !== was.usualLaps) choices.laps = usualLaps ?? 1;
  if (!isSuited(mode, summaryOf(choices.course)?.modes ?? [])) choices.course = usualCourse;
  choices.mode = mode;
}

function drawMode(easel: Easel, area: Area, { title, line, icon, paint }: ModeCard, lit: number) {
  const { painter } = easel, { WHITE, SUN, MIST } = paints;
  easel.box(area, tileOf(lit), 16);
  const [poster, words] = cutTop(inset(area, 8), area.height - 16 - WORDS_HEIGHT);
  const { x, y } = middleOf(poster), size = Math.min(poster.width, poster.height);
  easel.box(poster, paint, 10);
  painter.icon("disc", x, y, (0.8 + 0.08 * lit) * size, { ...WHITE, alpha: 0.24 });
  painter.icon(icon, x, y, (0.58 + 0.08 * lit) * size, EMBLEM, lit * SWAY(easel.seconds));
  const [head, rest] = cutTop(inset(words, 4, 8), 46);
  drawLine(easel, head, title, { size: 36, paint: lit > 0.5 ? SUN : WHITE, align: "centre" });
  drawParagraph(easel, rest, line, { size: 20, paint: MIST, align: "centre" });
}
