// The one thing most worth telling a thief just now.

import { type EventKind, EVERYONE, type GameEvent } from "../../../scene/mod.ts";
import { formatTime } from "../../format.ts";
import { CORAL, LIME, SUN, SURF } from "../../theme.ts";
import { type Banner, brief, type Message } from "../banner.ts";
import type { Frame } from "../frame.ts";
import { ageOfEvent } from "../recent.ts";
import { type HudView, watchedRacer } from "../view.ts";
import { watchedThief } from "./instruments.ts";

const NEWS_SECONDS = 2.5;

const NEWS: Partial<Record<EventKind, Message>> = {
  "guard-alarmed": {
    headline: "SPOTTED!",
    detail: "Run, and get out of the light",
    paint: CORAL,
    icon: "eye",
  },
  "freed": { headline: "FREE!", paint: LIME },
  "lanterns-dimmed": { headline: "LANTERNS DIMMED", paint: SURF },
  "guards-frozen": { headline: "FROZEN", paint: SURF, icon: "snowflake" },
};
const PARTNER_CAUGHT: Message = {
  headline: "PARTNER CAUGHT",
  detail: "Stand by them to free them",
  paint: SUN,
  icon: "padlock",
};

export function chooseBanner({ view, events }: Frame): Banner | undefined {
  const { scene, watched } = view, { status, time } = watchedRacer(view).standing;
  if (scene.phase === "countdown") return;
  if (status === "finished") {
    return {
      headline: "TREASURE!",
      detail: formatTime(time ?? 0),
      paint: SUN,
      icon: "chest",
      age: Infinity,
    };
  }
  if (watchedThief(view).isHeld) {
    const hasHope = scene.heist!.thieves.some(({ isHeld }) => !isHeld);
    const age = events.secondsSince("caught", watched, scene.seconds);
    return {
      headline: "CAUGHT!",
      detail: hasHope ? "A partner can free you" : undefined,
      paint: CORAL,
      age,
    };
  }
  const [latest] = [...events.all()]
    .flatMap((event) => {
      const message = newsOf(event, view);
      return message ? { message, age: ageOfEvent(event, scene.seconds) } : [];
    })
    .sort((a, b) => a.age - b.age);
  return latest && brief(latest.age, NEWS_SECONDS, latest.message);
}

function newsOf({ kind, seat }: GameEvent, { scene, seat: own, watched }: HudView) {
  if (seat === watched || seat === EVERYONE) return NEWS[kind];
  const needsHelp = kind === "caught" && seat !== own && scene.heist!.thieves[seat].isHeld;
  return needsHelp ? PARTNER_CAUGHT : undefined;
}
