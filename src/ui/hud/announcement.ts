// Chooses the one thing most worth telling the player just now.

import type { Standing } from "../../scene/mod.ts";
import { mix, pulse } from "../easing.ts";
import { formatTime, ordinal } from "../format.ts";
import { CORAL, FOAM, LIME, SUN } from "../theme.ts";
import { type Banner, brief, drawBanner, type Message } from "./banner.ts";
import { dropWarning } from "./elimination.ts";
import type { Frame } from "./frame.ts";
import { latestNews } from "./news.ts";
import type { RecentEvents } from "./recent.ts";
import { type HudView, watchedRacer } from "./view.ts";

const NEWS_SECONDS = 2.5;
export const OUTCOME_SECONDS = 5;

const WARNINGS = {
  "wrong-way": {
    headline: "WRONG WAY",
    detail: "Turn round",
    paint: CORAL,
    icon: "arrow",
    iconAngle: Math.PI,
  },
  "off-course": { headline: "OFF COURSE", detail: "Head for the marked gate", paint: SUN },
} satisfies Record<string, Message>;

export function drawAnnouncement(frame: Frame): void {
  const banner = chooseAnnouncement(frame.view, frame.events);
  if (banner) drawBanner(frame, banner);
}

export function chooseAnnouncement(view: HudView, events: RecentEvents): Banner | undefined {
  const { scene, watched } = view;
  const { standing } = watchedRacer(view);
  // The course's title has the place until the start.
  if (scene.phase !== "racing") return;
  const ownOutcome = outcome(view, events);
  if (ownOutcome || standing.status !== "racing") return ownOutcome;

  const missAge = events.secondsSince("gate-missed", watched, scene.seconds);
  const lapAge = events.secondsSince("lap", watched, scene.seconds);
  return gateMissed(standing, scene.missedGateLimit, missAge) ??
    throbbing(standing.warning ? WARNINGS[standing.warning] : dropWarning(view), scene.seconds) ??
    lapDone(standing, scene.laps, lapAge) ??
    latestNews(view, events);
}

function outcome(view: HudView, events: RecentEvents): Banner | undefined {
  const { scene, replay } = view;
  const seat = replay ? view.watched : view.seat;
  const victory = replay ? "WINNER!" : "YOU WIN!";
  const { status, place, time, missedGates } = scene.racers[seat].standing;
  if (status === "finished" && time !== null) {
    return brief(scene.raceSeconds - time, OUTCOME_SECONDS, {
      headline: place === 1 ? victory : "FINISH!",
      detail: `${ordinal(place)} in ${formatTime(time)}`,
      paint: SUN,
      icon: "flag",
    });
  }
  if (status !== "disqualified" && status !== "eliminated") return;
  return brief(events.secondsSince(status, seat, scene.seconds), OUTCOME_SECONDS, {
    headline: status.toUpperCase(),
    detail: status === "eliminated"
      ? `Out in ${ordinal(place)} place`
      : `${missedGates} gates missed`,
    paint: CORAL,
  });
}

function gateMissed(standing: Standing, limit: number, age: number): Banner | undefined {
  const { missedGates, penaltySeconds } = standing;
  const banner = { headline: "GATE MISSED", paint: CORAL, icon: "cross" } as const;
  if (penaltySeconds > 0) {
    const detail = `Engine held back ${penaltySeconds.toFixed(1)} s`;
    return { ...banner, detail, age };
  }
  const detail = `${limit - missedGates} more and you are out`;
  return brief(age, NEWS_SECONDS, { ...banner, detail });
}

function throbbing(message: Message | undefined, seconds: number): Banner | undefined {
  return message && { ...message, age: mix(0.08, 0.2, pulse(seconds, 2)) };
}

function lapDone(standing: Standing, laps: number, age: number): Banner | undefined {
  const { lap, lastLapSeconds, bestLapSeconds } = standing;
  if (lastLapSeconds === null) return;
  // The first lap has nothing to beat.
  const isBest = lap > 2 && lastLapSeconds === bestLapSeconds;
  return brief(age, NEWS_SECONDS, {
    headline: lap === laps ? "LAST LAP!" : `LAP ${lap}`,
    detail: `${isBest ? "Best lap" : "Lap time"} ${formatTime(lastLapSeconds)}`,
    paint: lap === laps ? SUN : isBest ? LIME : FOAM,
  });
}
