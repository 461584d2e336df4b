// Words over any screen: notices from the app, in turn, and captions for the announcer. Draw it
// last, since it keeps clear of whatever is already in the list.

import type { DrawList, Viewport } from "../scene/mod.ts";
import { Clearing } from "./clearing.ts";
import { fadeOut } from "./easing.ts";
import type { Font } from "./font.ts";
import { Painter, type TextStyle } from "./painter.ts";
import type { Preferences } from "./preferences.ts";
import { CREAM, DEEP, INK, outlined, type Paint, WHITE } from "./theme.ts";

export interface BulletinView {
  viewport: Viewport;
  preferences: Preferences;
  /** By the wall clock. */
  seconds: number;
  /** What the announcer is saying. */
  caption?: string;
}

interface Look {
  text: TextStyle;
  plate: Paint;
  maxWidth: number;
}

const NOTICE: Look = {
  text: { size: 19, paint: INK, align: "centre" },
  plate: outlined(CREAM, 0.12),
  maxWidth: 560,
};
const CAPTION: Look = { text: { ...NOTICE.text, paint: WHITE }, plate: DEEP, maxWidth: 400 };
const LINE_PITCH = 23;
const PADDING_X = 16;
const PADDING_Y = 4;
/** Kept clear all round a plate. */
const BORDER = 4;

const LEAST_SECONDS = 2;
const SECONDS_PER_CHARACTER = 0.06;
/** A longer notice is shown this many lines at a time. */
const MOST_LINES = 4;
/** Beyond these, the oldest that is waiting gives way, and the rest of a notice is cut. */
const MOST_WAITING = 12;
const MOST_CHARACTERS = 1000;
/** A longer gap between frames is a stall, in which nothing could be read. */
const LONGEST_FRAME_SECONDS = 0.5;

export class Bulletin {
  readonly #painter: Painter;
  readonly #top = new Clearing("top");
  readonly #bottom = new Clearing("bottom");
  /** The first is showing. */
  readonly #notices: string[] = [];
  #linesRead = 0;
  #shownSeconds = 0;
  #drawnAt = Infinity;

  constructor(font: Font) {
    this.#painter = new Painter(font);
  }

  say(text: string): void {
    const notice = text.slice(0, MOST_CHARACTERS).replace(/[^\S\n]/g, " ").trim();
    if (!notice || this.#notices.includes(notice)) return;
    if (this.#notices.push(notice) > MOST_WAITING) this.#notices.splice(1, 1);
  }

  /** Drops the notice that is showing, and those that wait. */
  clear(): void {
    this.#notices.length = this.#linesRead = this.#shownSeconds = 0;
    this.#top.forget();
  }

  draw(list: DrawList, { viewport, preferences, seconds, caption }: BulletinView): void {
    const elapsed = Math.min(LONGEST_FRAME_SECONDS, Math.max(0, seconds - this.#drawnAt));
    this.#drawnAt = seconds;
    if (viewport.width <= 0 || viewport.height <= 0) return;
    this.#painter.begin(list, viewport, preferences.textScale);
    if (this.#notices.length > 0) this.#drawNotice(list, viewport, elapsed);
    if (!caption) this.#bottom.forget();
    else this.#drawLines(list, viewport, this.#wrap(caption, CAPTION), CAPTION, this.#bottom, 1);
  }

  #drawNotice(list: DrawList, viewport: Viewport, elapsed: number): void {
    const unread = this.#wrap(this.#notices[0], NOTICE).slice(this.#linesRead);
    const lines = unread.slice(0, MOST_LINES);
    this.#shownSeconds += elapsed;
    const left = LEAST_SECONDS + lines.join().length * SECONDS_PER_CHARACTER - this.#shownSeconds;
    if (left > 0) return this.#drawLines(list, viewport, lines, NOTICE, this.#top, fadeOut(left));

    this.#shownSeconds = 0;
    this.#linesRead = unread.length > MOST_LINES ? this.#linesRead + MOST_LINES : 0;
    if (this.#linesRead === 0) this.#notices.shift();
    this.#top.forget();
  }

  #wrap(text: string, look: Look): string[] {
    const room = this.#painter.width - 2 * (PADDING_X + BORDER);
    return this.#painter.wrap(text, look.text, Math.min(look.maxWidth, room));
  }

  #drawLines(
    list: DrawList,
    viewport: Viewport,
    lines: string[],
    { text, plate }: Look,
    clearing: Clearing,
    opacity: number,
  ): void {
    if (lines.length === 0) return;
    const painter = this.#painter;
    const width = Math.max(...lines.map((line) => painter.measure(line, text))) + 2 * PADDING_X;
    const height = lines.length * LINE_PITCH + 2 * PADDING_Y;
    const pixels = (units: number) => (units + 2 * BORDER) * painter.pixelsPerUnit;
    const [x, y] = painter.fromPixels(
      ...clearing.find(list, viewport, pixels(width), pixels(height)),
    );
    painter.group({ x, y, opacity }, () => {
      painter.box(-width / 2, 0, width, height, plate, 8);
      lines.forEach((line, row) => {
        painter.text(line, 0, (row - (lines.length - 1) / 2) * LINE_PITCH, text);
      });
    });
  }
}
