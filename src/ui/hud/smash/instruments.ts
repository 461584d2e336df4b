// Smash's corners: what the player is to do, the stands that are left, and whether they are fast enough.

import { ramp } from "../../easing.ts";
import { drawEmblem } from "../../emblems.ts";
import type { TextStyle } from "../../painter.ts";
import { UNITS } from "../../preferences.ts";
import { INK, LIME, MIST, outlined, raised, SUN, TRACK, WHITE } from "../../theme.ts";
import { type Frame, secondsSince } from "../frame.ts";
import { drawCount, drawPlate } from "../lap_times.ts";
import type { Size } from "../layout.ts";
import { type HudView, watchedRacer } from "../view.ts";
import { drawStandBadge, isUp } from "./stand_badge.ts";
import { carOf, drawTeamMark, roleOf, roundName, TEAM_LOOKS } from "./teams.ts";

const SMALL: TextStyle = { size: 16, paint: WHITE, align: "centre" };
/** Left under a plate for what is next to it to swell into. */
const POP_ROOM = 5;
const BADGE_PITCH = 50;

export function drawRole({ painter, view }: Frame, { width }: Size): void {
  const { word, paint } = roleOf(view), { team } = carOf(view);
  const style = { size: 46, paint: raised(paint), maxWidth: width - 12 };
  painter.text(word, 6, 28, painter.fitted(word, style));
  drawTeamMark(painter, team, 21, 76, 30);
  const { name, paint: colour } = TEAM_LOOKS[team];
  const label = { size: 26, paint: outlined(colour, 0.12), maxWidth: width - 46 };
  painter.text(name, 42, 76, painter.fitted(name, label));
}

export function drawStandsLeft(frame: Frame, size: Size): void {
  const { stands } = frame.view.scene.smash!;
  const value = stands.filter(({ state }) => state !== "smashed").length;
  const age = secondsSince(frame, "stand-smashed");
  drawCount(frame, size, { value, total: stands.length, isLast: value === 1, age });
  if (size.width >= 160) drawEmblem(frame.painter, "stand", 20, size.height / 2, 38);
}

/** Those that are open or opening, with what each is worth. */
export function drawStandValues({ painter, view: { scene } }: Frame, { width }: Size): void {
  scene.smash!.stands.filter(isUp).slice(0, width / BADGE_PITCH).forEach((stand, index) => {
    const at = { x: (index + 0.5) * BADGE_PITCH, y: 32, scale: 0.78 };
    painter.group(at, () => drawStandBadge(painter, stand, scene.seconds));
  });
}

export function drawRound({ painter, view }: Frame, { width, height }: Size): void {
  const text = roundName(view.scene.smash!);
  const style = { ...SMALL, size: 0.56 * height, maxWidth: width - 20 };
  drawPlate(painter, width, 0, height - POP_ROOM);
  painter.text(text, width / 2, (height - POP_ROOM) / 2, painter.fitted(text, style));
}

/** The watched car's speed as a share of what breaks a stand. */
export function breakingShare(view: HudView): number {
  const [east, , south] = watchedRacer(view).motion.velocity;
  if (carOf(view).ramSeconds > 0) return 1;
  return Math.hypot(east, south) / view.scene.smash!.breakingMetresPerSecond;
}

export function breakingSpeedText({ scene, preferences }: HudView): string {
  const { symbol, factor } = UNITS[preferences.units].speed;
  return `${Math.ceil(scene.smash!.breakingMetresPerSecond * factor - 0.1)} ${symbol}`;
}

/** For an attacker, a bar that fills with speed. For a defender, their rams. */
export function drawSmashMeter({ painter, view }: Frame, { width, height: slot }: Size): void {
  const height = slot - POP_ROOM;
  const { isAttacking, rams } = carOf(view), share = breakingShare(view), y = height / 2;
  drawPlate(painter, width, 0, height);
  if (!isAttacking) {
    painter.text(`${rams} ${rams === 1 ? "RAM" : "RAMS"}`, width / 2, y, { ...SMALL, paint: MIST });
  } else if (share >= 1) {
    painter.panel(3, y, width - 6, height, LIME);
    painter.text("FAST ENOUGH!", width / 2, y, { ...SMALL, paint: INK });
  } else {
    painter.panel(6, y, (width - 12) * ramp(share, 0, 1), height - 4, { ...TRACK, alpha: 0.5 });
    painter.text(`NEED ${breakingSpeedText(view)}`, width / 2, y, { ...SMALL, paint: SUN });
  }
}
