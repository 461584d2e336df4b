// What the thieves have come for: coins, and the chest.

import { TICK_SECONDS } from "../exact.ts";
import { component, type InstanceOf } from "../state.ts";
import { metresTo } from "./figure.ts";
import type { Job } from "./job.ts";
import { HEADROOM_METRES } from "./space/walls.ts";
import type { Thief } from "./thief.ts";

const COIN_SECONDS = 2;
/** For coins and pick-ups. */
export const GRAB_METRES = 0.85;
/** It is picked by standing this near the chest's middle, and what is done stays done. */
export const LOCK = { metres: 1.9, seconds: 2, clicks: 5 };

export const Coin = component({ isTaken: 1 });
export type Coin = InstanceOf<typeof Coin>;

export function takeCoins({ seat, figure, lot }: Thief, job: Job): void {
  const { coins, takings, site, events } = job;
  for (let index = 0; index < coins.length; index++) {
    const at = site.level.coins[index];
    if (coins[index].isTaken || metresTo(figure, at[0], at[1]) > GRAB_METRES) continue;
    coins[index].isTaken = 1;
    lot.coins++;
    takings.bonusSeconds += COIN_SECONDS;
    events.add("coin", COIN_SECONDS, seat, figure.position);
  }
}

const chest = new Float64Array(3);

export function pickLock({ seat, figure }: Thief, { takings, site, events }: Job): void {
  chest[0] = site.level.chest.at[0];
  chest[1] = site.walls.floor;
  chest[2] = site.level.chest.at[1];
  if (takings.lock === 1 || metresTo(figure, chest[0], chest[2]) > LOCK.metres) return;
  if (!site.walls.isOpen(figure.position, chest, HEADROOM_METRES)) return;
  const clicks = Math.ceil(takings.lock * LOCK.clicks);
  takings.lock = Math.min(1, takings.lock + TICK_SECONDS / LOCK.seconds);
  if (takings.lock === 1) events.add("chest-opened", 0, seat, chest);
  else if (takings.lock * LOCK.clicks > clicks) {
    events.add("lock-picked", takings.lock, seat, chest);
  }
}
