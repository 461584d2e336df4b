// A card that sums up a match: what, where and who.

import { seatColour } from "../../game/mod.ts";
import type { Choices } from "../../match/mod.ts";
import {
  type Area,
  CARD,
  CARD_RADIUS,
  cellsOf,
  cutLeft,
  cutTop,
  drawLine,
  drawPlayerBadge,
  type Easel,
  inset,
  middleOf,
  paints,
  popUp,
} from "../../ui/mod.ts";
import { courseTitle } from "./courses/titles.ts";
import { conditionsText, eventText, MODE_CARDS } from "./modes.ts";

export const LINE_UP_WIDTH = 330;
const HEAD_HEIGHT = 68;
const NOTE_HEIGHT = 30;
const NAME_PITCH = 36;
const PADDING = 12;

/** From the top of the area. */
export function drawLineUp(
  easel: Easel,
  area: Area,
  choices: Choices,
  names: string[],
  age: number,
) {
  const { painter } = easel, { FOAM, MIST, outlined, SUN, WHITE } = paints;
  const { icon, paint } = MODE_CARDS[choices.mode];
  const conditions = conditionsText(choices), noteHeight = conditions ? NOTE_HEIGHT : 0;
  const height = Math.min(
    area.height,
    HEAD_HEIGHT + noteHeight + names.length * NAME_PITCH + 3 * PADDING,
  );
  const [card] = cutTop(area, height);
  const [head, below] = cutTop(inset(card, PADDING), HEAD_HEIGHT, PADDING);
  const [note, list] = cutTop(below, noteHeight);
  const [emblem, words] = cutLeft(head, HEAD_HEIGHT, PADDING);
  const [upper, lower] = cutTop(words, 40);
  popUp(easel, card, age, () => {
    easel.box(card, CARD, CARD_RADIUS);
    easel.box(emblem, paint, 9);
    painter.icon(icon, middleOf(emblem).x, middleOf(emblem).y, 44, outlined(FOAM, 0.07));
    drawLine(easel, upper, courseTitle(choices.course), { size: 30, paint: SUN });
    drawLine(easel, lower, eventText(choices), { size: 20, paint: MIST });
    if (conditions) drawLine(easel, note, conditions, { size: 20, paint: MIST });
    cellsOf(list, names.length, 1, 0).forEach((row, seat) => {
      const { y } = middleOf(row), size = 0.84 * row.height;
      drawPlayerBadge(painter, seat + 1, seatColour(seat), row.left + 20, y, size);
      drawLine(easel, cutLeft(row, 46)[1], names[seat], { size: 0.74 * size, paint: WHITE });
    });
  });
}
