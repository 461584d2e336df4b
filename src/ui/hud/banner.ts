// A coloured headline with a line of detail under it, at the top of the screen.

import { drawCaption } from "../caption.ts";
import { fadeOut, pop } from "../easing.ts";
import type { IconName } from "../font.ts";
import type { Painter, TextStyle } from "../painter.ts";
import { FLAG, outlined, type Paint, raised } from "../theme.ts";
import { topWidth } from "./layout.ts";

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

const Y = 92;
const POP = 0.2;
const HEADLINE_SIZE = 60;
const ICON_SIZE = 46;
const ICON_ROOM = 68;
/** A headline shrinks to fit, down to about half size, before it is shortened. */
const LONGEST_HEADLINE = 860;
const DETAIL_Y = 52;
const DETAIL_SIZE = 22;

export type Message = Omit<Banner, "age">;

/** A banner that lasts for so many seconds. */
export function brief(age: number, seconds: number, message: Message): Banner | undefined {
  return age < seconds ? { ...message, age, opacity: fadeOut(seconds - age) } : undefined;
}

export function drawBanner(painter: Painter, banner: Banner): void {
  const { headline, detail, icon, iconAngle, age, opacity } = banner;
  const paint = raised(banner.paint);
  const style: TextStyle = {
    size: HEADLINE_SIZE,
    paint,
    align: "centre",
    maxWidth: LONGEST_HEADLINE,
  };
  const width = painter.measure(headline, style) + (icon ? 2 * ICON_ROOM : 0);
  const fit = Math.min(1, topWidth(painter) / (width * (1 + POP)));

  painter.group({ x: painter.width / 2, y: Y, opacity }, () => {
    painter.group({ x: 0, y: 0, scale: fit * pop(age, POP) }, () => {
      painter.text(headline, 0, 0, style);
      if (!icon) return;
      for (const side of [-1, 1]) {
        const x = side * (width - ICON_SIZE) / 2;
        painter.icon(
          icon,
          x,
          0,
          ICON_SIZE,
          icon === "flag" ? FLAG : outlined(banner.paint),
          iconAngle,
        );
      }
    });
    if (!detail) return;
    drawCaption(painter, detail, 0, DETAIL_Y, DETAIL_SIZE, topWidth(painter));
  });
}
