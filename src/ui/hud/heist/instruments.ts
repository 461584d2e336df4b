// What a heist puts in the corners.

import { GAITS, type ThiefScene } from "../../../scene/mod.ts";
import { pop, pulse } from "../../easing.ts";
import { drawEmblem } from "../../emblems.ts";
import { CORAL, LIME, MIST, outlined, raised, SUN, SURF, TRACK, WHITE } from "../../theme.ts";
import { type Frame, secondsSince } from "../frame.ts";
import { drawPlate } from "../lap_times.ts";
import type { Size } from "../layout.ts";
import { drawTrialTargets } from "../trial_targets.ts";
import type { HudView } from "../view.ts";
import { drawMeter } from "./meter.ts";

const GAIT_WORDS = { sneak: "SNEAKING", walk: "WALKING", run: "HEARD" };
const GAIT_PAINTS = { sneak: SURF, walk: WHITE, run: CORAL };
const GAIT_HEIGHT = 36;

export function watchedThief({ scene, watched }: HudView): ThiefScene {
  return scene.heist!.thieves[watched];
}

/** An eye that opens as more of the thief is seen, over the fullest of the guards' meters. */
export function drawVisibility({ painter, view }: Frame, { width, height }: Size): void {
  const { exposure, suspicion, isHeld } = watchedThief(view);
  const [word, paint] = isHeld
    ? ["CAUGHT", CORAL]
    : suspicion === 1
    ? ["CHASED", CORAL]
    : exposure > 0
    ? ["SEEN", SUN]
    : ["HIDDEN", SURF];
  const isWatched = exposure > 0 || suspicion === 1;
  const scale = isWatched ? 1 + 0.1 * pulse(view.scene.seconds, 3) : 1;
  const y = 0.36 * height, size = 0.27 * width;
  painter.icon(isWatched ? "eye" : "mask", size / 2 + 4, y, size * scale, outlined(paint, 0.11));
  const style = { size: 38, paint: raised(paint), maxWidth: width - size - 16 };
  painter.text(word, size + 14, y, painter.fitted(word, style));
  drawMeter(painter, width / 2, 0.76 * height, width - 14, 16, suspicion);
}

/** Coins count against the clock, so a medal stays within reach for longer. */
export function drawTargets(frame: Frame, size: Size): void {
  const { view, view: { scene } } = frame;
  if (!view.trial) return;
  const raceSeconds = scene.raceSeconds - scene.heist!.bonusSeconds;
  drawTrialTargets({ ...frame, view: { ...view, scene: { ...scene, raceSeconds } } }, size);
}

export function drawCoins(frame: Frame, { width, height }: Size): void {
  const { painter, view } = frame, { thieves, coinCount } = view.scene.heist!;
  if (coinCount === 0) return;
  const taken = thieves.reduce((sum, { coins }) => sum + coins, 0);
  painter.group(
    { x: width - 6, y: height / 2, scale: pop(secondsSince(frame, "coin"), 0.2) },
    () => {
      let x =
        -painter.text(`/${coinCount}`, 0, 8, { size: 28, paint: outlined(MIST), align: "right" }) -
        4;
      x -= painter.text(`${taken}`, x, 0, { size: 50, paint: raised(SUN), align: "right" });
      drawEmblem(painter, "coin", x - 26, 0, 40);
    },
  );
}

export function drawBonus({ painter, view }: Frame, { width, height }: Size): void {
  const { bonusSeconds } = view.scene.heist!;
  if (bonusSeconds === 0) return;
  const text = `−${bonusSeconds} s`;
  const style = { size: 0.8 * height, paint: LIME, align: "centre", maxWidth: width - 16 } as const;
  drawPlate(painter, width, 0, height);
  painter.text(text, width / 2, height / 2, painter.fitted(text, style));
}

/** Along the slot's foot: a bar for each step up in pace, and in noise. */
export function drawGait({ painter, view }: Frame, { width, height }: Size): void {
  const { gait, isHeld } = watchedThief(view), paint = GAIT_PAINTS[gait];
  if (isHeld) return;
  const top = height - GAIT_HEIGHT, y = top + GAIT_HEIGHT / 2;
  drawPlate(painter, width, top, GAIT_HEIGHT);
  GAITS.forEach((_, step) => {
    const tall = 8 + 7 * step;
    painter.panel(
      16 + 11 * step,
      y + 11 - tall / 2,
      8,
      tall,
      step <= GAITS.indexOf(gait) ? paint : TRACK,
    );
  });
  painter.text(GAIT_WORDS[gait], 58, y, { size: 19, paint });
}
