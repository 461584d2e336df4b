import { type Choices, FORMATS, isSuited } from "../../match/mod.ts";
import {
  type Area,
  CARD,
  CARD_RADIUS,
  Carousel,
  centred,
  cutBottom,
  drawLine,
  drawParagraph,
  type Easel,
  inset,
  middleOf,
  paints,
  popUp,
  tileOf,
  tween,
} from "../../ui/mod.ts";
import { summaryOf } from "./chosen_course.ts";
import { MODE_CARDS, type ModeCard } from "./modes.ts";
import { type Step, StepMenu } from "./step_menu.ts";

const MODES = Object.keys(MODE_CARDS) as Choices["mode"][];
const { SUN, WHITE } = paints;
const CARD_HEIGHT = 290;
const NAME_HEIGHT = 54;
const CAPTION = { width: 760, height: 76 };
const GAP = 18;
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
      changeMode(this.step, MODES[index]);
      this.step.next();
    },
  }, MODES.indexOf(this.step.choices.mode));

  protected override paint(easel: Easel, area: Area): void {
    const block = centred(area, Infinity, CARD_HEIGHT + GAP + CAPTION.height);
    const [cards, foot] = cutBottom(block, CAPTION.height, GAP);
    const { line } = MODE_CARDS[MODES[this.body.index]], caption = centred(foot, CAPTION.width);
    this.body.draw(easel, cards);
    popUp(easel, caption, easel.ageOf(this), () => {
      easel.box(caption, CARD, CARD_RADIUS);
      drawParagraph(easel, inset(caption, 20, 6), line, {
        size: 27,
        paint: WHITE,
        align: "centre",
      });
    });
  }
}

/** The course and the laps go with it, where they would no longer suit. */
function changeMode({ choices, course }: Step, mode: Choices["mode"]): void {
  const [was, { usualLaps, usualCourse }] = [FORMATS[choices.mode], FORMATS[mode]];
  if (usualLaps !== was.usualLaps) choices.laps = usualLaps ?? 1;
  const modes = (course ?? summaryOf(choices.course))?.modes ?? [];
  if (!isSuited(mode, modes)) choices.course = usualCourse;
  choices.mode = mode;
}

function drawMode(easel: Easel, area: Area, { title, icon, paint }: ModeCard, lit: number) {
  const { painter } = easel;
  easel.box(area, tileOf(lit), 16);
  const [poster, name] = cutBottom(inset(area, 8), NAME_HEIGHT);
  const { x, y } = middleOf(poster), size = Math.min(poster.width, poster.height);
  easel.box(poster, paint, 10);
  painter.icon("disc", x, y, (0.8 + 0.08 * lit) * size, { ...WHITE, alpha: 0.24 });
  painter.icon(icon, x, y, (0.58 + 0.08 * lit) * size, EMBLEM, lit * SWAY(easel.seconds));
  const style = { size: 29, paint: lit > 0.5 ? SUN : WHITE, align: "centre" } as const;
  drawLine(easel, inset(name, 3, 0), title, style);
}
