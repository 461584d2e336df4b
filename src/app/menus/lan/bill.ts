// What the host has chosen, as everyone in the lobby sees it.

import type { Course } from "../../../course/mod.ts";
import { ITEM_NAMES } from "../../../game/mod.ts";
import { botCount, FORMATS, type LobbyView } from "../../../match/mod.ts";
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
  paints,
  popUp,
} from "../../../ui/mod.ts";
import { conditionsText, eventText } from "../modes.ts";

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
      drawLine(
        easel,
        mode,
        [eventText(choices), conditionsText(choices)].filter(Boolean).join(" · "),
        {
          size: 23,
          paint: WHITE,
        },
      );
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

function rivalsText({ choices, machines }: LobbyView): string {
  const { mode, skill, items } = choices, { hasBots, powerUps } = FORMATS[mode];
  if (!hasBots) return "No bots";
  const bots = botCount(choices, machines.flatMap(({ players }) => players).length);
  const isAll = items.length >= (powerUps === "chosen" ? ITEM_NAMES.length : 1);
  const rivals = `${bots > 0 ? `${bots} ${skill}` : "No"} ${bots === 1 ? "bot" : "bots"}`;
  if (powerUps === "fixed") return rivals;
  return `${rivals}, ${isAll ? "all" : items.length || "no"} power-ups`;
}
