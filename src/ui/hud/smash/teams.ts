// How each team and each role looks.

import { type SmashCar, type SmashScene, SUDDEN_DEATH_ROUND, TEAMS } from "../../../scene/mod.ts";
import type { IconName } from "../../font.ts";
import type { Painter } from "../../painter.ts";
import { CORAL, LIME, outlined, type Paint, shaded, SUN } from "../../theme.ts";
import type { HudView } from "../view.ts";

/** By team. Lighter than the cars' paint, to stand out on navy. */
export const TEAM_LOOKS: { name: string; icon: IconName; paint: Paint }[] = [
  { name: TEAMS[0].name, icon: "playerDiamond", paint: shaded("#ffb84a", "#ff7a1a") },
  { name: TEAMS[1].name, icon: "ring", paint: shaded("#9cd4ff", "#4a9cff") },
];

const ROLES = {
  attack: { word: "ATTACK", goal: "Smash the stands at speed", icon: "burst", paint: CORAL },
  defend: { word: "DEFEND", goal: "Ram the attackers", icon: "shield", paint: LIME },
  race: { word: "SMASH IT", goal: "First to smash the stand wins", icon: "burst", paint: SUN },
} as const;

export function carOf({ scene, watched }: HudView): SmashCar {
  return scene.smash!.cars[watched];
}

export function roleOf(view: HudView): typeof ROLES[keyof typeof ROLES] {
  if (view.scene.smash!.round === SUDDEN_DEATH_ROUND) return ROLES.race;
  return carOf(view).isAttacking ? ROLES.attack : ROLES.defend;
}

export function roundName({ round }: SmashScene): string {
  return round === SUDDEN_DEATH_ROUND ? "SUDDEN DEATH" : `ROUND ${round}/${SUDDEN_DEATH_ROUND - 1}`;
}

export function drawTeamMark(painter: Painter, team: number, x: number, y: number, size: number) {
  const { icon, paint } = TEAM_LOOKS[team];
  painter.icon(icon, x, y, size, outlined(paint, 0.12));
}
