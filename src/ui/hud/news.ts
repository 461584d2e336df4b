// What is said, briefly, about an event that touches the watched racer.

import { type EventKind, EVERYONE, type GameEvent } from "../../scene/mod.ts";
import { BRONZE, CORAL, FOAM, LIME, ORCHID, SUN, SURF } from "../theme.ts";
import { type Banner, brief, type Message } from "./banner.ts";
import { ageOfEvent, type RecentEvents } from "./recent.ts";
import { type HudView, isDriving } from "./view.ts";

type Report = (event: GameEvent, view: HudView) => Message | undefined;

const NEWS_SECONDS = 1.8;
/** In characters: any more would crowd out the words after it. */
const LONGEST_NAME = 14;
const TRICKS = ["TRICK!", "DOUBLE TRICK!", "TRIPLE TRICK!"];

/** Of what happened to the watched racer. */
const OWN_NEWS: Partial<Record<EventKind, Report>> = {
  "good-start": () => ({ headline: "GREAT START!", paint: LIME, icon: "bolt" }),
  "trick": ({ amount }) => ({
    headline: TRICKS[amount - 1] ?? `${amount} TRICKS!`,
    paint: ORCHID,
    icon: "star",
  }),
  "trick-failed": () => ({ headline: "BAD LANDING", paint: BRONZE }),
  "hit": (event, view) => ({
    headline: "OUCH!",
    detail: blame("Hit by", event, view),
    paint: CORAL,
  }),
  "blocked": (event, view) => ({
    headline: "BLOCKED!",
    detail: blame("Sent by", event, view),
    paint: SURF,
    icon: "shield",
  }),
};

/** Of what happened to anyone else. */
const OTHERS_NEWS: Partial<Record<EventKind, Report>> = {
  "hit": ({ seat, amount: attacker }, view) => {
    if (attacker !== view.watched) return;
    const detail = `${isDriving(view) ? "You" : nameOf(attacker, view)} hit ${nameOf(seat, view)}`;
    return { headline: "DIRECT HIT!", detail, paint: SUN };
  },
  "eliminated": ({ seat }, view) => ({
    headline: "KNOCKOUT!",
    detail: `${nameOf(seat, view)} is out`,
    paint: FOAM,
  }),
};

export function latestNews(view: HudView, events: RecentEvents): Banner | undefined {
  let latest: Banner | undefined;
  for (const event of events.all()) {
    const age = ageOfEvent(event, view.scene.seconds);
    if (age >= (latest?.age ?? NEWS_SECONDS)) continue;
    const message = (event.seat === view.watched ? OWN_NEWS : OTHERS_NEWS)[event.kind]?.(
      event,
      view,
    );
    if (message) latest = brief(age, NEWS_SECONDS, message);
  }
  return latest;
}

function blame(
  verb: string,
  { seat, amount: attacker }: GameEvent,
  view: HudView,
): string | undefined {
  if (attacker === EVERYONE) return;
  return attacker === seat ? "Own goal" : `${verb} ${nameOf(attacker, view)}`;
}

function nameOf(seat: number, { scene }: HudView): string {
  const letters = [...scene.racers[seat].name];
  return letters.slice(0, LONGEST_NAME).join("") + (letters.length > LONGEST_NAME ? "…" : "");
}
