// A coloured headline with a line of detail under it, at the top of the screen.

import { drawCaption } from "../caption.ts";
import { fadeOut, pop } from "../easing.ts";
import type { IconName } from "../font.ts";
import type { TextStyle } from "../painter.ts";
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
  const { headline, detail, icon, iconAngle, age, opacity } = banner;
  const { words, headlineScale, detailSize } = layout;
  const most = words.width / (1 + POP);
  const style: TextStyle = {
    size: HEADLINE_SIZE,
    paint: raised(banner.paint),
    align: "centre",
    maxWidth: most / LEAST_SCALE,
  };
  const bare = painter.measure(headline, style);
  const hasIcons = icon && (bare + 2 * ICON_ROOM) * headlineScale * ICON_SQUEEZE <= most;
  const width = bare + (hasIcons ? 2 * ICON_ROOM : 0);
  const fit = Math.min(headlineScale, most / (width + OVERHANG));
  const hasDetail = detail && detailSize > 0;
  const half = hasDetail ? words.width / 2 : (1 + POP) * fit * (width + OVERHANG) / 2;
  const x = painter.width / 2, bottom = hasDetail ? words.bottom : words.detailTop;
  room.take({ left: x - half, top: words.headlineTop, right: x + half, bottom });

  painter.group({ x, y: 0, opacity }, () => {
    painter.group({
      x: 0,
      y: (words.headlineTop + words.detailTop) / 2,
      scale: fit * pop(age, POP),
    }, () => {
      painter.text(headline, 0, 0, style);
      if (!hasIcons) return;
      const paint = icon === "flag" ? FLAG : outlined(banner.paint);
      for (const side of [-1, 1]) {
        painter.icon(icon, side * (width - ICON_SIZE) / 2, 0, ICON_SIZE, paint, iconAngle);
      }
    });
    if (hasDetail) {
      drawCaption(
        painter,
        detail,
        0,
        (words.detailTop + words.bottom) / 2,
        detailSize,
        words.width,
      );
    }
  });
}
