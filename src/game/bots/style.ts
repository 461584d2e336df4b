import type { Skill } from "../setup.ts";

/** What tells one kind of driver from another. */
export interface DrivingStyle {
  drifts: boolean;
  /** How long its commands take to reach the boat. It allows for that, as a person does. */
  reactionSeconds: number;
  /** How likely it is to make a habit of each short cut. */
  shortCutChance: number;
}

export const EXPERT: DrivingStyle = { drifts: true, reactionSeconds: 0, shortCutChance: 0.5 };

export const STYLES: Record<Skill, DrivingStyle> = {
  novice: EXPERT,
  skilled: EXPERT,
  expert: EXPERT,
};
