// How far a stick, trigger or pedal counts as pressed, and the values that a player may tune.

export const TUNINGS = {
  /** The share of a stick's travel that does nothing. Worn ones do not rest at 0. */
  deadZone: { title: "Dead zone", least: 0, most: 0.5, step: 0.01 },
  /** Above 1 a small lean steers more, and below it less. Full lock stays where it is. */
  sensitivity: { title: "Sensitivity", least: 0.5, most: 2, step: 0.1 },
  /** The share of the travel at which full lock is reached. */
  fullLock: { title: "Full lock at", least: 0.2, most: 1, step: 0.05 },
  rumble: { title: "Rumble", least: 0, most: 1, step: 0.1 },
} as const;

export type TuningName = keyof typeof TUNINGS;
export type Tuning = Record<TuningName, number>;

export const TUNING_NAMES = Object.keys(TUNINGS) as TuningName[];

const TRIGGER_TRAVEL = { from: 0.05, to: 0.95 };
/** Above 1, so that small corrections are fine and full lock is still there. */
const STICK_RESPONSE_EXPONENT = 1.4;
/** What is left of a stick's travel however the dead zone and full lock are set. */
const LEAST_TRAVEL = 0.1;

export function stickResponse(lean: number, { deadZone, sensitivity, fullLock }: Tuning): number {
  const share = shareOf(deadZone, Math.max(fullLock, deadZone + LEAST_TRAVEL), lean);
  return share ** (STICK_RESPONSE_EXPONENT / sensitivity);
}

export function triggerResponse(pull: number): number {
  return shareOf(TRIGGER_TRAVEL.from, TRIGGER_TRAVEL.to, pull);
}

export function shareOf(from: number, to: number, position: number): number {
  return Math.max(0, Math.min(1, (position - from) / (to - from)));
}

/** The nearest value that is in range and on a step. */
export function snap(name: TuningName, value: number): number {
  const { least, most, step } = TUNINGS[name];
  return Number(Math.max(least, Math.min(most, Math.round(value / step) * step)).toFixed(2));
}
