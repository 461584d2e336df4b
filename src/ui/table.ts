// A ranked table under a headline. Its rows shrink to fit, and slide in one after another.

import type { Colour } from "../scene/mod.ts";
import { easeOut, pop, ramp } from "./easing.ts";
import { drawEmblem } from "./emblems.ts";
import type { IconName } from "./font.ts";
import type { Painter, TextStyle } from "./painter.ts";
import { drawRacerMark } from "./swatch.ts";
import {
  GLASS,
  HUMAN,
  INK,
  MIST,
  outlined,
  type Paint,
  placePaint,
  raised,
  SUN,
  WHITE,
} from "./theme.ts";

export interface Table {
  headline: string;
  paint: Paint;
  /** Shown large, before the headline. */
  emblem?: string;
  subtitle: string;
  columns: Column[];
  rows: Row[];
}

export interface Column extends Pick<TextStyle, "align" | "maxWidth"> {
  title: string;
  x: number;
}

export interface Row {
  /** A row opens with its rank, or an emblem, or neither. */
  rank?: number;
  emblem?: string;
  /** Whether a rank in the first three takes its medal's colour. */
  earnsMedal?: boolean;
  swatch?: Colour;
  /** A person's number, which makes the swatch a badge. */
  player?: number;
  /** Lit, and pointed at. */
  isOwn?: boolean;
  cells: Cell[];
}

export interface Cell {
  text: string;
  paint?: Paint;
  /** Before the text, in a column aligned to the right. */
  icon?: IconName;
}

/** Where the first column starts, clear of the rank and the swatch. */
export const FIRST_COLUMN_X = 98;

const WIDTH = 860;
const HEADING_HEIGHT = 104;
const HEADLINE_SIZE = 72;
/** With its emblem. A wider one shrinks. */
const HEADLINE_WIDTH = 600;
const EMBLEM_SIZE = 96;
const TITLES_Y = -14;
const RANK_WIDTH = 52;
const MARK_X = 75;
const MEDAL_RANKS = 3;
const MAX_ROW_PITCH = 50;
const MAX_TEXT_SIZE = 25;
/** The last row starts to slide this long after the first. */
const CASCADE_SECONDS = 0.5;
const SLIDE_SECONDS = 0.3;

/** Centred across the screen, and between `top` and `bottom`. Returns where its last row ends. */
export function drawTable(
  painter: Painter,
  table: Table,
  top: number,
  bottom: number,
  age: number,
): number {
  const { rows } = table;
  const room = bottom - top - HEADING_HEIGHT;
  const pitch = Math.min(MAX_ROW_PITCH, room / rows.length);
  const height = pitch * rows.length;
  const y = top + HEADING_HEIGHT + (room - height) / 2;

  painter.group({ x: (painter.width - WIDTH) / 2, y }, () => {
    drawHeading(painter, table, age);
    rows.forEach((row, index) => {
      const start = CASCADE_SECONDS * index / rows.length;
      const arrived = easeOut(ramp(age, start, start + SLIDE_SECONDS));
      painter.group(
        { x: (1 - arrived) * 40, y: (index + 0.5) * pitch, opacity: arrived },
        () => drawRow(painter, table, row, pitch),
      );
    });
  });
  return y + height;
}

function drawHeading(painter: Painter, table: Table, age: number): void {
  const { headline, emblem, subtitle, columns } = table;
  const style = { size: HEADLINE_SIZE, paint: raised(table.paint) };
  const indent = emblem ? EMBLEM_SIZE : 0;
  const width = indent + painter.measure(headline, style);
  const fit = Math.min(1, HEADLINE_WIDTH / width);
  painter.group({ x: 6, y: -72, scale: fit * pop(age, 0.2) }, () => {
    if (emblem) drawEmblem(painter, emblem, 0.4 * EMBLEM_SIZE, -8, EMBLEM_SIZE);
    painter.text(headline, indent, 0, style);
  });
  const maxWidth = WIDTH - fit * width - 44;
  const aside = painter.fitted(subtitle, {
    size: 32,
    paint: raised(WHITE),
    align: "right",
    maxWidth,
  });
  painter.text(subtitle, WIDTH - 6, -58, aside);

  painter.panel(0, TITLES_Y, WIDTH, 24, INK);
  for (const { title, x, align } of columns) {
    painter.text(title, x, TITLES_Y, { size: 15, paint: MIST, align });
  }
}

function drawRow(painter: Painter, { columns }: Table, row: Row, pitch: number): void {
  const { rank, emblem, swatch, player, isOwn = false } = row;
  const height = pitch * 0.92;
  const size = Math.min(MAX_TEXT_SIZE, pitch * 0.72);

  painter.panel(0, 0, WIDTH, height, isOwn ? SUN : player ? HUMAN : GLASS);
  if (isOwn) painter.icon("triangle", -16, 0, size * 0.8, outlined(SUN), Math.PI / 2);
  if (rank !== undefined) {
    const hasMedal = row.earnsMedal && rank <= MEDAL_RANKS && !isOwn;
    if (hasMedal) painter.panel(0, 0, RANK_WIDTH, height, placePaint(rank));
    const paint = hasMedal || isOwn ? INK : WHITE;
    painter.text(`${rank}`, RANK_WIDTH / 2, 0, { size: size * 1.15, paint, align: "centre" });
  }
  if (emblem) drawEmblem(painter, emblem, MARK_X - 4, 0, 0.8 * height);
  if (swatch) drawRacerMark(painter, swatch, player, MARK_X, size * 1.1, isOwn);

  row.cells.forEach(({ text, icon, paint: ownPaint = WHITE }, index) => {
    const { x, align, maxWidth } = columns[index];
    const paint = isOwn ? INK : ownPaint;
    const style = { size, paint, align };
    const textWidth = painter.text(
      text,
      x,
      0,
      maxWidth ? painter.fitted(text, { ...style, maxWidth }) : style,
    );
    if (icon) painter.icon(icon, x - textWidth - 0.6 * size, 0, size * 0.8, paint);
  });
}
