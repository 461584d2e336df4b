// How the menus present each mode, and which of the match options it has any use for.

import { type Choices, chosenConditions, FEWEST_IN_ELIMINATION } from "../../match/mod.ts";
import { type IconName, modelTitle, type Paint, paints } from "../../ui/mod.ts";

export interface ModeCard {
  title: string;
  line: string;
  icon: IconName;
  paint: Paint;
  /** Over the choice of course. */
  courseHeading?: string;
  /** Without it there are no bots and no power-ups. */
  hasRivals: boolean;
  fewestRacers?: number;
}

/** In the order that they are offered. */
export const MODE_CARDS: Record<Choices["mode"], ModeCard> = {
  race: {
    title: "Race",
    line: "First across the line wins.",
    icon: "flag",
    paint: paints.CORAL,
    hasRivals: true,
  },
  cup: {
    title: "Cup",
    line: "Four races. The most points take the cup.",
    icon: "trophy",
    paint: paints.shaded("#ffd23c", "#ff8a1c"),
    courseHeading: "Choose the first course",
    hasRivals: true,
  },
  trial: {
    title: "Time trial",
    line: "Beat the clock, and your own ghost.",
    icon: "stopwatch",
    paint: paints.shaded("#4fe8f8", "#1490f0"),
    hasRivals: false,
  },
  rally: {
    title: "Rally",
    line: "Any way you like to the next checkpoint.",
    icon: "arrow",
    paint: paints.shaded("#a8e83c", "#2fa838"),
    hasRivals: true,
  },
  elimination: {
    title: "Elimination",
    line: "Whoever is last drops out.",
    icon: "reticle",
    paint: paints.shaded("#e070ff", "#8a2ce0"),
    hasRivals: true,
    fewestRacers: FEWEST_IN_ELIMINATION,
  },
};

/** Such as `Storm, night, reverse`, or nothing if all is as the course has it. */
export function conditionsText(choices: Choices): string {
  return Object.values(chosenConditions(choices)).join(", ").replace(/^./, modelTitle);
}
