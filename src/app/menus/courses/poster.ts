// A course's picture, large and small, and the card of facts beside it.

import {
  type Area,
  CARD,
  CARD_RADIUS,
  cellsOf,
  cutBottom,
  cutLeft,
  cutTop,
  drawEmblem,
  drawLine,
  drawParagraph,
  drawPicture,
  type Easel,
  formatRecord,
  inset,
  lapsText,
  MEDALS,
  middleOf,
  modelTitle,
  paints,
  ROW,
  tileOf,
  tween,
} from "../../../ui/mod.ts";
import type { RecordEntry } from "../../storage/mod.ts";
import type { Preview } from "./preview.ts";

const { FOAM, INK, LEMON, MIST, outlined, raised, shaded, SUN, WHITE } = paints;
const FRAME = 10;
const SEA = shaded("#1783dc", "#1258bc");
const SPIN = tween(0, 2 * Math.PI, { seconds: 2.4, easing: "linear", loop: "repeat" });

export function drawPoster(easel: Easel, area: Area, title: string, preview?: Preview): void {
  const { course, picture, trouble } = preview ?? {};
  const window = inset(area, FRAME);
  easel.box(area, CARD, CARD_RADIUS);
  if (picture) drawPicture(easel, window, picture, WHITE);
  else easel.box(window, SEA);
  if (!preview) drawSpinner(easel, window, 96);
  const [head, below] = cutTop(inset(window, 20, 10), 68);
  if (course && !picture) drawPicture(easel, below, course.map, WHITE);
  if (!course && trouble) drawParagraph(easel, below, trouble, { size: 22, paint: WHITE });
  drawLine(easel, head, course?.title ?? title, { size: 56, paint: raised(WHITE) });
}

/** Gives the area of its picture. */
export function drawThumbnail(
  easel: Easel,
  area: Area,
  title: string,
  preview: Preview | undefined,
  lit: number,
): Area {
  easel.box(area, tileOf(lit), 10);
  const [window, name] = cutBottom(inset(area, 4), 30);
  const sprites = preview?.picture ?? preview?.course?.map;
  if (!preview?.picture) easel.box(window, SEA);
  if (!preview) drawSpinner(easel, window, 36);
  if (sprites) drawPicture(easel, window, sprites, WHITE);
  const paint = lit > 0.5 ? SUN : WHITE;
  drawLine(easel, inset(name, 4, 0), title, {
    size: 21,
    paint,
    align: "centre",
  });
  return window;
}

function drawSpinner(easel: Easel, area: Area, size: number): void {
  const { x, y } = middleOf(area);
  easel.painter.icon("cog", x, y, size, outlined(FOAM, 0.06), SPIN(easel.seconds));
}

interface Targets {
  laps?: number;
  variant: string[];
  record?: RecordEntry;
  hasMedals: boolean;
}

export function drawFacts(
  easel: Easel,
  area: Area,
  preview: Preview | undefined,
  { laps, variant, record, hasMedals }: Targets,
) {
  easel.box(area, CARD, CARD_RADIUS);
  if (!preview?.course) return;
  const { map, medalLapSeconds } = preview.course;
  const [chart, rest] = cutTop(inset(area, 16), 184, 10);
  drawPicture(easel, chart, map, outlined(WHITE, 2, MIST.top));
  const [caption, times] = cutTop(rest, 22, 4);
  const small = { size: 17, paint: MIST } as const;
  const event = [...laps ? [lapsText(laps)] : [], ...variant].join(", ").toUpperCase();
  drawLine(
    easel,
    caption,
    event ? `TO BEAT${variant.length ? ":" : ", OVER"} ${event}` : "TO BEAT",
    {
      ...small,
      align: "centre",
    },
  );

  const [best, ...medals] = cellsOf(times, 1 + MEDALS.length, 1, 4);
  const drawTime = (
    row: Area,
    label: string,
    figures?: Parameters<typeof formatRecord>[0],
    isRecord = false,
  ) => {
    easel.panel(row, isRecord ? SUN : ROW);
    const [, words] = cutLeft(inset(row, 10, 0), 32);
    const [name, time] = cutLeft(words, words.width - (figures ? 104 : 0), 4);
    drawLine(easel, name, label, { size: 20, paint: isRecord ? INK : WHITE });
    const style = { size: 21, paint: isRecord ? INK : LEMON, align: "right" } as const;
    if (figures) drawLine(easel, time, formatRecord(figures), style);
  };
  drawTime(best, record?.name ?? "No record yet", record, record !== undefined);
  easel.painter.icon("crown", best.left + 23, middleOf(best).y, 22, record ? INK : MIST);
  if (!hasMedals || !medalLapSeconds) return;
  MEDALS.forEach((medal, index) => {
    const row = medals[index];
    drawTime(row, modelTitle(medal), { seconds: (laps ?? 1) * medalLapSeconds[medal] });
    drawEmblem(easel.painter, medal, row.left + 23, middleOf(row).y, 28);
  });
}
