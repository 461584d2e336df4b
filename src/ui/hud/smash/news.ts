// Chooses the one thing most worth telling a player of Smash just now.

import {
  type EventKind,
  EVERYONE,
  type GameEvent,
  SUDDEN_DEATH_ROUND,
  winningTeam,
} from "../../../scene/mod.ts";
import { fadeOut } from "../../easing.ts";
import { CORAL, FOAM, LIME, SUN } from "../../theme.ts";
import { type Banner, brief, type Message } from "../banner.ts";
import type { Frame } from "../frame.ts";
import { ageOfEvent } from "../recent.ts";
import type { HudView } from "../view.ts";
import { breakingSpeedText } from "./instruments.ts";
import { carOf, roleOf, TEAM_LOOKS } from "./teams.ts";

const NEWS_SECONDS = 1.8;

type Report = (event: GameEvent, view: HudView) => Message | false;

const nameOf = ({ scene }: HudView, seat: number) => scene.racers[seat]?.name ?? "Someone";

const REPORTS: Partial<Record<EventKind, Report>> = {
  "stand-smashed"({ seat, amount }, view) {
    if (seat === view.watched) return { headline: `SMASH! +${amount}`, paint: SUN, icon: "burst" };
    const name = nameOf(view, seat);
    return carOf(view).isAttacking
      ? { headline: `+${amount}`, detail: `${name} smashed a stand`, paint: FOAM }
      : { headline: "STAND LOST", detail: `${name} takes ${amount} points`, paint: CORAL };
  },
  "rammed": ({ seat, amount }, view) =>
    amount === view.watched &&
    {
      headline: "RAMMED!",
      detail: `You wrecked ${nameOf(view, seat)}`,
      paint: LIME,
      icon: "burst",
    },
  "stand-held": ({ seat }, view) =>
    seat === view.watched &&
    { headline: "TOO SLOW", detail: `Hit it at ${breakingSpeedText(view)}`, paint: CORAL },
  "oiled": ({ seat }, view) => seat === view.watched && { headline: "OIL!", paint: CORAL },
};

export function chooseBanner(frame: Frame): Banner | undefined {
  const { view, events } = frame, { stage, scores, round } = view.scene.smash!;
  const age = events.secondsSince("round-over", EVERYONE, view.scene.seconds);
  if (view.scene.phase === "over") {
    const { name, paint, icon } = TEAM_LOOKS[winningTeam({ scores })];
    return { headline: `${name.toUpperCase()} WIN!`, paint, icon, age };
  }
  if (stage === "break") return { ...roundOver(view, round), age };
  if (stage !== "playing") return;
  return wrecked(frame) ?? latestNews(frame);
}

/** In place of the course's title, since a player must know which side they are on. */
export function openingBanner({ view }: Frame): Banner {
  const { raceSeconds, smash } = view.scene, { word, goal, icon, paint } = roleOf(view);
  const headline = smash!.round === SUDDEN_DEATH_ROUND ? "SUDDEN DEATH" : `${word}!`;
  return { headline, detail: goal, icon, paint, age: Infinity, opacity: fadeOut(-raceSeconds) };
}

function roundOver(view: HudView, round: number): Message {
  const isCleared = view.scene.smash!.secondsLeft > 0;
  const next = carOf(view).isAttacking ? "defend" : "attack";
  return {
    headline: isCleared ? "ALL SMASHED!" : "TIME UP!",
    detail: round === 1 ? `Swap sides: now you ${next}` : "The scores are level",
    paint: SUN,
    icon: "turnBack",
  };
}

function wrecked({ view, events }: Frame): Banner | undefined {
  const { wreckedSeconds } = carOf(view);
  if (wreckedSeconds === 0) return;
  const ram = [...events.all()].find(({ kind, seat }) =>
    kind === "rammed" && seat === view.watched
  );
  return {
    headline: "WRECKED!",
    detail: `${nameOf(view, ram?.amount ?? EVERYONE)} got you. Back in ${
      Math.ceil(wreckedSeconds)
    }`,
    paint: CORAL,
    age: ram ? ageOfEvent(ram, view.scene.seconds) : Infinity,
  };
}

function latestNews({ view, events }: Frame): Banner | undefined {
  let latest: Banner | undefined;
  for (const event of events.all()) {
    const age = ageOfEvent(event, view.scene.seconds);
    const message = age < (latest?.age ?? NEWS_SECONDS) && REPORTS[event.kind]?.(event, view);
    if (message) latest = brief(age, NEWS_SECONDS, message);
  }
  return latest;
}
