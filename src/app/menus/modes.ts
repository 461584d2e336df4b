// How the menus present each mode.

import { type Choices, chosenConditions, FORMATS } from "../../match/mod.ts";
import { type IconName, lapsText, modelTitle, type Paint, paints } from "../../ui/mod.ts";

export interface ModeCard {
  title: string;
  line: string;
  icon: IconName;
  paint: Paint;
  /** Over the choice of course. */
  courseHeading?: string;
}

/** In the order that they are offered. */
export const MODE_CARDS: Record<Choices["mode"], ModeCard> = {
  race: {
    title: "Race",
    line: "Boats or cars, with power-ups. First across the line wins.",
    icon: "flag",
    paint: paints.CORAL,
  },
  cup: {
    title: "Cup",
    line: "Four races. The most points take the cup.",
    icon: "trophy",
    paint: paints.shaded("#ffd23c", "#ff8a1c"),
    courseHeading: "Choose the first course",
  },
  trial: {
    title: "Time trial",
    line: "Beat the medals' times, and your own ghost.",
    icon: "stopwatch",
    paint: paints.shaded("#4fe8f8", "#1490f0"),
  },
  rally: {
    title: "Rally",
    line: "Drive to each checkpoint, any way you like.",
    icon: "wheel",
    paint: paints.shaded("#a8e83c", "#2fa838"),
  },
  elimination: {
    title: "Elimination",
    line: "Whoever is last drops out, until two are left.",
    icon: "reticle",
    paint: paints.shaded("#e070ff", "#8a2ce0"),
  },
  smash: {
    title: "Smash",
    line: "Two teams take turns to wreck fruit stands and guard them.",
    icon: "stand",
    paint: paints.shaded("#ff9a3c", "#f0481c"),
  },
  heist: {
    title: "Heist",
    line: "Sneak past the lanterns and take the chest, alone or in a gang.",
    icon: "mask",
    paint: paints.shaded("#6a7cff", "#2a2a9c"),
  },
};

/** Such as `Storm, night, reverse`, or nothing if all is as the course has it. */
export function conditionsText(choices: Choices): string {
  return Object.values(chosenConditions(choices)).join(", ").replace(/^./, modelTitle);
}

/** Such as `Race, 3 laps`. */
export function eventText({ mode, laps }: Pick<Choices, "mode" | "laps">): string {
  const { title } = MODE_CARDS[mode];
  return FORMATS[mode].usualLaps === null ? title : `${title}, ${lapsText(laps)}`;
}
