// Where the cards go on the join screen, and what stands in the places that nobody has taken.

import { seatColour } from "../../../game/mod.ts";
import type { Device } from "../../../input/mod.ts";
import {
  type Area,
  CARD,
  cellsOf,
  centred,
  cutLeft,
  cutTop,
  drawBar,
  drawKeys,
  drawLine,
  drawPlayerBadge,
  type Easel,
  footOf,
  type Glide,
  inset,
  keysFor,
  keysWidth,
  middleOf,
  paints,
  tween,
} from "../../../ui/mod.ts";

/** A card is laid out no smaller than this, and then scaled to its place. */
const LEAST = { width: 236, height: 312 };
const MOST = { width: 340, height: 520, scale: 1.35 };
const GAP = 14;
/** Empty places are shown until this many have joined. */
const PLACES_OFFERED = 4;

const WAIT_WIDTH = 560;
const MOST_BUTTONS = 4;
const BUTTON_PITCH = 44;
const BECKON = tween(1.5, 1.75, { seconds: 0.5, easing: "sine", loop: "mirror" });

/** One for each player, and then the empty ones. */
export function placesFor(area: Area, players: number): Area[] {
  const roomy = Math.floor(area.width / (LEAST.width + GAP));
  const offered = Math.min(PLACES_OFFERED, Math.max(roomy, players + 1));
  const count = Math.max(players, offered);
  const [best] = [count, Math.ceil(count / 2)].map((columns) => {
    const rows = Math.ceil(count / columns);
    const block = centred(area, columns * (MOST.width + GAP), rows * MOST.height);
    return cellsOf(block, count, columns, GAP);
  }).sort(([a], [b]) => scaleOf(b) - scaleOf(a));
  return best.map((cell) => centred(cell, Infinity, 1.75 * cell.width));
}

/** Gives `draw` an area in units that are scaled to suit the place. */
export function inPlace(easel: Easel, place: Area, draw: (area: Area) => void): void {
  const scale = scaleOf(place), { left: x, top: y, width, height } = place;
  easel.painter.group({ x, y, scale }, () => {
    draw({ left: 0, top: 0, width: width / scale, height: height / scale });
  });
}

/** The next place to be taken. It shows the button that joins, on each kind of device that is free. */
export function drawInvitation(easel: Easel, area: Area, seat: number, free: Device[]): void {
  const { painter } = easel, { MIST, SUN } = paints;
  const kinds = new Map(free.map((device) => [device.legend.family, device]));
  const shown = [...kinds.values()].slice(0, MOST_BUTTONS);
  const card = centred(inset(area, 6, 0), Infinity, 132 + BUTTON_PITCH * shown.length);
  const [head, rest] = cutTop(inset(card, 14), 62), [words, list] = cutTop(rest, 42);
  const { x, y } = middleOf(head), text = shown.length > 0 ? "Press to join" : "Plug in a pad";
  easel.box(card, CARD, 13);
  drawPlayerBadge(painter, seat + 1, seatColour(seat), x, y, 50);
  drawLine(easel, words, text, { size: 28, paint: SUN, align: "centre" });
  cellsOf(list, shown.length, 1, 0).forEach((row, index) => {
    const { legend, kind } = shown[index], keys = keysFor({ inputs: ["confirm"] }, legend);
    const width = keysWidth(painter, keys) + 28;
    const scale = Math.min(BECKON(easel.seconds), row.width / width);
    painter.group({ ...middleOf(row), scale }, () => {
      painter.icon(kind === "keyboard" ? "keyboard" : "gamepad", 11 - width / 2, 0, 22, MIST);
      drawKeys(painter, keys, 30 - width / 2, 0, legend.family);
    });
  });
}

/** One further along. It is small, so that the race behind shows round it. */
export function drawFreePlace(easel: Easel, area: Area, seat: number): void {
  const card = centred(area, 124, 124), [head, words] = cutTop(inset(card, 12), 68);
  easel.box(card, CARD, 13);
  drawPlayerBadge(
    easel.painter,
    seat + 1,
    seatColour(seat),
    middleOf(head).x,
    middleOf(head).y,
    46,
  );
  drawLine(easel, words, "Free", { size: 22, paint: paints.MIST, align: "centre" });
}

/** Along the foot. `share` is how much of the wait has gone. */
export function drawWait(easel: Easel, share: number, isForFriend: boolean): void {
  const strip = centred(footOf(easel), WAIT_WIDTH),
    [words, bar] = cutLeft(inset(strip, 18, 0), 250, 10);
  const text = isForFriend ? "Anyone else? Join now!" : "Everyone is ready!";
  easel.panel(strip, paints.GLASS);
  drawLine(easel, words, text, { size: 23, paint: paints.SUN });
  drawBar(easel, inset(bar, 0, 13), Math.min(1, share));
}

export function glideTo(glide: Glide<number[]>, goal: Area, now: number): Area {
  const [left, top, width, height] = glide.towards(
    [goal.left, goal.top, goal.width, goal.height],
    now,
  );
  return { left, top, width, height };
}

function scaleOf({ width, height }: Area): number {
  return Math.min(MOST.scale, width / LEAST.width, height / LEAST.height);
}
