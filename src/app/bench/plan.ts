// Which measurements a bench makes, and in what order.

import { clamp, type Mode } from "../../game/mod.ts";
import { FORMATS } from "../../match/mod.ts";
import type { Quality } from "../../render/mod.ts";
import { MENUS } from "./menus.ts";

export type Measure = Case["measure"];

interface Played {
  mode: Mode;
  /** As `openCourse` takes it. */
  course: string;
}

export type Simulated = Played & { measure: "ticks" | "rollback"; racers: number };
export type Shown = Played & {
  measure: "frames" | "loading" | "seeking";
  quality: Quality;
  views: number;
};
export type Opened = { measure: "menus"; menu: string; quality: Quality };
export type Case = Simulated | Shown | Opened;

export interface Venue {
  course: string;
  modes: Mode[];
}

/** No list is empty. A mode takes the nearest number of views or racers that it allows. */
export interface Selection {
  measures: readonly Measure[];
  venues: Venue[];
  /** What does not depend on the tier is timed on the first. */
  qualities: readonly Quality[];
  views: readonly number[];
  racers: readonly number[];
}

/** Those that need no GPU come first. The rest are in the order that loads least often. */
export function planBench({ measures, venues, qualities, views, racers }: Selection): Case[] {
  const simulated = venues.flatMap(({ course, modes }) =>
    modes.flatMap((mode) => {
      const { fewest, most } = FORMATS[mode].racers;
      return within(racers, fewest, most).flatMap((racers): Case[] => [
        { measure: "ticks", mode, course, racers },
        { measure: "rollback", mode, course, racers },
      ]);
    })
  );
  const opened = Object.keys(MENUS).map((menu): Case => (
    { measure: "menus", menu, quality: qualities[0] }
  ));
  const shown = qualities.flatMap((quality, tier) =>
    venues.flatMap(({ course, modes }) =>
      modes.flatMap((mode) => {
        const show = (measure: Shown["measure"], views = 1) => (
          { measure, mode, course, quality, views }
        );
        return [
          show("loading"),
          ...within(views, 1, FORMATS[mode].racers.most).map((views) => show("frames", views)),
          ...tier === 0 ? [show("seeking")] : [],
        ];
      })
    )
  );
  return [...simulated, ...opened, ...shown].filter(({ measure }) => measures.includes(measure));
}

function within(counts: readonly number[], fewest: number, most: number): number[] {
  return [...new Set(counts.map((count) => clamp(count, fewest, most)))];
}
