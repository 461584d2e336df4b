// Where the cards go on the join screen, and what stands in the places that nobody has taken.

import type { Device } from "../../../input/mod.ts";
import {
  type Area,
  cellsOf,
  centred,
  cutTop,
  drawKeys,
  drawLine,
  type Easel,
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

const EMPTY = paints.outlined(paints.shaded("#0e3690", "#081c58", 0.72), 0.08, paints.MIST.top);
const BECKON = tween(1.5, 1.75, { seconds: 0.5, easing: "sine", loop: "mirror" });

/** One for each player, and then the empty ones. */
export function placesFor(area: Area, players: number, most: number): Area[] {
  const roomy = Math.floor(area.width / (LEAST.width + GAP));
  const offered = Math.min(most, PLACES_OFFERED, Math.max(roomy, players + 1));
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

/** Shows the button that joins, for one of each kind of device that is free. */
export function drawEmptyPlace(easel: Easel, area: Area, free: Device[], isNext: boolean): void {
  const { painter } = easel, { MIST, WHITE, SUN } = paints;
  const kinds = [...new Map(free.map((device) => [device.legend.family, device])).values()];
  const shown = isNext ? kinds.slice(0, 4) : [];
  easel.box(area, EMPTY, 13);
  const [head, rest] = cutTop(centred(inset(area, 12), Infinity, 108 + 46 * shown.length), 64);
  const [words, list] = cutTop(rest, 44);
  painter.icon(
    shown.length ? "plus" : "gamepad",
    middleOf(head).x,
    middleOf(head).y,
    52,
    shown.length ? SUN : MIST,
  );
  const text = shown.length ? "Press to join" : isNext ? "Plug in a pad" : "Free";
  drawLine(easel, words, text, { size: 27, paint: shown.length ? WHITE : MIST, align: "centre" });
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

function scaleOf({ width, height }: Area): number {
  return Math.min(MOST.scale, width / LEAST.width, height / LEAST.height);
}
