// Who drops out next, and the warning when it is about to be the player.

import type { Racer, Scene } from "../../scene/mod.ts";
import { CORAL } from "../theme.ts";
import type { Message } from "./banner.ts";
import { byPlace, type HudView, isDriving, watchedRacer } from "./view.ts";

const WARNING_SECONDS = 5;

/** The last of those still racing, in a mode where that one drops out. */
export function nextToDrop(scene: Scene): Racer | undefined {
  if (scene.secondsToDrop === null || scene.phase !== "racing") return;
  return byPlace(scene).findLast(({ standing }) => standing.status === "racing");
}

export function isPlayerNextToDrop(view: HudView): boolean {
  return isDriving(view) && nextToDrop(view.scene) === watchedRacer(view);
}

export function dropWarning(view: HudView): Message | undefined {
  const seconds = view.scene.secondsToDrop ?? Infinity;
  if (seconds > WARNING_SECONDS || !isPlayerNextToDrop(view)) return;
  return { headline: "OVERTAKE!", detail: "Last place drops out", paint: CORAL, icon: "arrow" };
}
