// Notices when a driver has been in the same trouble for a while, so that the way out can be shown.

import { groundSpeedOf } from "../../scene/mod.ts";
import { type HudView, isDriving, watchedRacer } from "./view.ts";

export type Snag = "stuck" | "idle" | "over-revving" | "labouring";

export const RED_LINE_REVS = 0.85;
const LABOURING_REVS = 0.35;
const CRAWL_METRES_PER_SECOND = 2;
const OPEN_THROTTLE = 0.5;
const PATIENCE_SECONDS = 1.5;

export class SnagWatch {
  #snag?: Snag;
  #since = 0;

  /** Ask on every frame. */
  lasting(view: HudView): Snag | undefined {
    const snag = snagIn(view), { seconds } = view.scene;
    if (snag !== this.#snag) [this.#snag, this.#since] = [snag, seconds];
    return seconds - this.#since >= PATIENCE_SECONDS ? snag : undefined;
  }
}

/** For a player who changes by hand, and has a higher gear to go to. */
export function shouldChangeUp(view: HudView): boolean {
  const { gear = 0, revs = 0 } = watchedRacer(view).motion.wheels ?? {};
  return isUnderWay(view) && gear > 0 && gear < (view.manualGears ?? 0) && revs > RED_LINE_REVS;
}

function snagIn(view: HudView): Snag | undefined {
  const { motion } = watchedRacer(view), { throttle, immune, wheels } = motion;
  if (!isUnderWay(view) || immune) return;
  const isPressing = throttle > OPEN_THROTTLE;
  if (groundSpeedOf(motion) < CRAWL_METRES_PER_SECOND) return isPressing ? "stuck" : "idle";
  if (!view.manualGears || !wheels || !isPressing) return;
  if (shouldChangeUp(view)) return "over-revving";
  return wheels.gear > 1 && wheels.revs < LABOURING_REVS ? "labouring" : undefined;
}

function isUnderWay(view: HudView): boolean {
  return isDriving(view) && view.scene.raceSeconds > 0;
}
