// Which medal a time earns, for the race and for its results.

import type { MedalSeconds } from "./view.ts";

/** Best first. Each is also the name of its emblem. */
export const MEDALS = ["gold", "silver", "bronze"] as const;
export type Medal = (typeof MEDALS)[number];

export function medalFor(seconds: number, targets: MedalSeconds | null): Medal | undefined {
  return targets ? MEDALS.find((medal) => seconds <= targets[medal]) : undefined;
}
