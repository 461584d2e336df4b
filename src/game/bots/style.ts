// Skill is all in the driving: every bot has the same vehicles and controls, and none knows who is winning.

import type { Skill } from "../setup.ts";

/** What tells one kind of driver from another. */
export interface DrivingStyle {
  /** How long its commands take to reach the vehicle. It allows for that, as a person does. */
  reactionSeconds: number;
  /** It looks about and changes its mind once in this many ticks. */
  glanceTicks: number;
  /** How likely it is to make a habit of each short cut. */
  shortCutChance: number;
  /** In a rally, how likely it is to fancy each way that is not quite the best. */
  strayChance: number;
  /** How far it straightens the bends, from 0 for following the buoys round to 1. */
  tightness: number;
  /** The hardest turn that it has the nerve for afloat. It lifts for bends that need more. */
  nerveRadiansPerSecond: number;
  /** The same on wheels: the share of its tyres' grip that it trusts. */
  gripShare: number;
  drifts: boolean;
  /** In each bend, the chances that it tries a drift, lets go of that too soon, and runs wide. */
  driftChance: number;
  fluffChance: number;
  wideChance: number;
  /** How full the boost meter is when it lets go of a drift. */
  driftCharge: number;
  /** How likely it is to tuck in behind a rival, on each stretch. */
  slipstreamChance: number;
  /** How far it goes out of its way for a crate or a shot. */
  detourMetres: number;
  /** How likely it is to take a fake crate for a real one. */
  fooledChance: number;
  /** How likely it is to answer a rocket in time. */
  parryChance: number;
  /** How far off target a shot may be and still look good to it. */
  aimErrorMetres: number;
  /** Whether it times the start and rolls off ramps. */
  showsOff: boolean;
}

export const EXPERT: DrivingStyle = {
  reactionSeconds: 0,
  glanceTicks: 6,
  shortCutChance: 0.5,
  strayChance: 0.2,
  tightness: 1,
  nerveRadiansPerSecond: Infinity,
  gripShare: 1,
  drifts: true,
  driftChance: 1,
  fluffChance: 0,
  wideChance: 0,
  driftCharge: 1,
  slipstreamChance: 1,
  detourMetres: 12,
  fooledChance: 0,
  parryChance: 1,
  aimErrorMetres: 0,
  showsOff: true,
};

const SKILLED: DrivingStyle = {
  ...EXPERT,
  glanceTicks: 10,
  shortCutChance: 0.25,
  strayChance: 0.3,
  tightness: 0.55,
  nerveRadiansPerSecond: 0.81,
  gripShare: 0.6,
  driftChance: 0.5,
  fluffChance: 0.25,
  wideChance: 0.09,
  driftCharge: 0.7,
  slipstreamChance: 0.7,
  fooledChance: 0.35,
  parryChance: 0.8,
  aimErrorMetres: 1,
  showsOff: false,
};

const NOVICE: DrivingStyle = {
  ...SKILLED,
  glanceTicks: 18,
  shortCutChance: 0.2,
  strayChance: 0.4,
  tightness: 0.45,
  nerveRadiansPerSecond: 0.48,
  gripShare: 0.35,
  driftChance: 0.2,
  fluffChance: 0.4,
  wideChance: 0.25,
  driftCharge: 0.4,
  slipstreamChance: 0.25,
  fooledChance: 0.85,
  parryChance: 0.45,
  aimErrorMetres: 3,
};

export const STYLES: Record<Skill, DrivingStyle> = {
  novice: NOVICE,
  skilled: SKILLED,
  expert: EXPERT,
};

/** A bot that follows somebody's line keeps its skill's pace, but has no cause to leave the line. */
export function faithful(style: DrivingStyle): DrivingStyle {
  return { ...style, wideChance: 0, slipstreamChance: 0, detourMetres: 3 };
}
