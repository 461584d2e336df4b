// A coloured headline with a line of detail under it, at the top of the view.

import { drawCaption } from "../caption.ts";
import { fadeOut, pop } from "../easing.ts";
import type { IconName } from "../font.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { FLAG, outlined, type Paint, raised } from "../theme.ts";
import type { Frame } from "./frame.ts";

export interface Banner {
  headline: string;
  detail?: string;
  paint: Paint;
  /** Shown on each side of the headline, turned by `iconAngle`. */
  icon?: IconName;
  iconAngle?: number;
  /** Seconds since it appeared. */
  age: number;
  opacity?: number;
}

const POP = 0.12;
const HEADLINE_SIZE = 60;
/** Of a headline's outline and lean. */
const OVERHANG = 20;
const CAPTION_LEAN = 6;
const ICON_SIZE = 46;
const ICON_ROOM = 68;
/** Icons are worth shrinking a headline this much. */
const ICON_SQUEEZE = 0.8;
/** A headline loses its icons to fit, then shrinks as far as this, and then is shortened. */
const LEAST_SCALE = 0.22;

export type Message = Omit<Banner, "age">;

/** A banner that lasts for so many seconds. */
export function brief(age: number, seconds: number, message: Message): Banner | undefined {
  return age < seconds ? { ...message, age, opacity: fadeOut(seconds - age) } : undefined;
}

export function drawBanner({ painter, layout, room }: Frame, banner: Banner): void {
  const { words: { width, headlineTop, detailTop, bottom }, headlineScale, detailSize } = layout;
  const x = painter.width / 2;
  const take = (taken: number, top: number, bottom: number) =>
    room.take({ left: x - taken / 2, top, right: x + taken / 2, bottom });

  painter.group({ x, y: 0, opacity: banner.opacity }, () => {
    const headlineY = (headlineTop + detailTop) / 2, detailY = (detailTop + bottom) / 2;
    take(drawHeadline(painter, banner, headlineY, headlineScale, width), headlineTop, detailTop);
    if (!banner.detail || detailSize === 0) return;
    const taken = drawCaption(painter, banner.detail, 0, detailY, detailSize, width);
    take(taken + CAPTION_LEAN, detailTop, bottom);
  });
}

/** Returns its width at its largest. */
function drawHeadline(
  painter: Painter,
  { headline, paint, icon, iconAngle, age }: Banner,
  y: number,
  mostScale: number,
  maxWidth: number,
): number {
  const most = maxWidth / (1 + POP);
  const style: TextStyle = {
    size: HEADLINE_SIZE,
    paint: raised(paint),
    align: "centre",
    maxWidth: most / LEAST_SCALE,
  };
  const bare = painter.measure(headline, style);
  const hasIcons = icon && (bare + 2 * ICON_ROOM) * mostScale * ICON_SQUEEZE <= most;
  const width = bare + (hasIcons ? 2 * ICON_ROOM : 0);
  const fit = Math.min(mostScale, most / (width + OVERHANG));
  painter.group({ x: 0, y, scale: fit * pop(age, POP) }, () => {
    painter.text(headline, 0, 0, style);
    if (!hasIcons) return;
    const iconPaint = icon === "flag" ? FLAG : outlined(paint);
    for (const side of [-1, 1]) {
      painter.icon(icon, side * (width - ICON_SIZE) / 2, 0, ICON_SIZE, iconPaint, iconAngle);
    }
  });
  return (1 + POP) * fit * (width + OVERHANG);
}
