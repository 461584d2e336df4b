// What the host has chosen, as everyone in the lobby sees it.

import type { Course } from "../../../course/mod.ts";
import { ITEM_NAMES } from "../../../game/mod.ts";
import type { LobbyView } from "../../../match/mod.ts";
import {
  type Area,
  CARD,
  CARD_RADIUS,
  cellsOf,
  Chart,
  cutLeft,
  cutTop,
  drawBar,
  drawLine,
  drawPicture,
  type Easel,
  inset,
  lapsText,
  paints,
  popUp,
} from "../../../ui/mod.ts";
import { conditionsText, MODE_CARDS } from "../modes.ts";

export const BILL_HEIGHT = 140;
const PADDING = 12;
const { MIST, outlined, SUN, WHITE } = paints;

export class Bill {
  readonly #charts = new WeakMap<Course, Chart>();

  /** `course` is undefined while it is on its way. */
  draw(easel: Easel, area: Area, lobby: LobbyView, course: Course | undefined, age: number): void {
    const { choices, courseTitle, machines } = lobby;
    const inside = inset(area, PADDING);
    const [map, words] = cutLeft(inside, inside.height, 16);
    const [title, below] = cutTop(words, 46);
    const [mode, rivals] = cellsOf(inset(below, 0, 4), 2, 1, 0);
    popUp(easel, area, age, () => {
      easel.box(area, CARD, CARD_RADIUS);
      drawLine(easel, title, courseTitle, { size: 34, paint: SUN });
      const what = `${MODE_CARDS[choices.mode].title}, ${lapsText(choices.laps)}`;
      drawLine(easel, mode, [what, conditionsText(choices)].filter(Boolean).join(" · "), {
        size: 23,
        paint: WHITE,
      });
      if (!course) {
        const share = machines.find(({ isLocal }) => isLocal)?.courseShare ?? 0;
        drawBar(easel, inset(map, 4, map.height / 2 - 7), share);
        return void drawLine(easel, rivals, "Receiving the course…", { size: 19, paint: MIST });
      }
      const chart = this.#charts.getOrInsertComputed(course, ({ map }) => new Chart(map));
      const sprite = chart.sprite(
        Math.ceil(easel.painter.pixelsPerUnit * map.height / chart.height),
      );
      drawPicture(easel, map, [sprite], outlined(WHITE, 2, MIST.top));
      drawLine(easel, rivals, rivalsText(lobby), { size: 19, paint: MIST });
    });
  }
}

function rivalsText({ choices: { mode, racers, skill, items }, machines }: LobbyView): string {
  const { hasRivals, fewestRacers = 0 } = MODE_CARDS[mode];
  if (!hasRivals) return "No bots, no power-ups";
  const bots = Math.max(racers, fewestRacers) - machines.flatMap(({ players }) => players).length;
  const kinds = items.length === ITEM_NAMES.length ? "all" : items.length || "no";
  return `${bots > 0 ? `${bots} ${skill}` : "No"} ${
    bots === 1 ? "bot" : "bots"
  }, ${kinds} power-ups`;
}
