// A time trial's targets, for the race and for its results.

import type { MedalSeconds, TrialView } from "./view.ts";

/** Best first. Each is also the name of its emblem. */
export const MEDALS = ["gold", "silver", "bronze"] as const;
export type Medal = (typeof MEDALS)[number];

export interface Target {
  emblem: Medal | "ghost";
  seconds: number;
}

/** These medals' times, if the course has any, and then the ghost's. */
export function targetsOf(
  { medalSeconds, ghostSeconds }: TrialView,
  medals: readonly Medal[],
): Target[] {
  const targets: Target[] = medalSeconds
    ? medals.map((emblem) => ({ emblem, seconds: medalSeconds[emblem] }))
    : [];
  if (ghostSeconds !== null) targets.push({ emblem: "ghost", seconds: ghostSeconds });
  return targets;
}

export function medalFor(seconds: number, targets: MedalSeconds | null): Medal | undefined {
  return targets ? MEDALS.find((medal) => seconds <= targets[medal]) : undefined;
}
