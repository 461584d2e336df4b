// What guards see, hear and tell each other, and what that puts in their minds.

import { EVERYONE } from "../../../scene/mod.ts";
import { lerp, TICK_SECONDS } from "../../exact.ts";
import { TOUCH_METRES } from "../crowd.ts";
import { metresBetween, metresTo } from "../figure.ts";
import type { Job } from "../job.ts";
import { HEADROOM_METRES } from "../space/walls.ts";
import { isAtLarge, type Thief } from "../thief.ts";
import { Concern, type Guard } from "./guard.ts";

const SUSPICION = {
  /** To fill, for a whole thief at his feet and at the end of his light. */
  nearSeconds: 0.35,
  farSeconds: 1.5,
  /** A glimpse of only a head fills it at no less than this share of that pace. */
  leastShare: 0.4,
  /** A guard who is hunting somebody is quicker. */
  huntingPace: 1.5,
  drainSeconds: 3.5,
  /** Above this he stops to look. */
  doubt: 0.25,
};
/** A wall between him and a noise cuts how far it carries to this share. */
const MUFFLED_SHARE = 0.5;
const CALL_METRES = 14;
/** He sees which way someone went for this long after they leave his light. */
const HUNCH_SECONDS = 0.6;

/** By `Concern`: how long he stands before he sets off, and looks about when he gets there. */
const REACTIONS = [
  { pauseSeconds: 0, searchSeconds: 0 },
  { pauseSeconds: 0.5, searchSeconds: 4 },
  { pauseSeconds: 0.9, searchSeconds: 3.5 },
  { pauseSeconds: 0.3, searchSeconds: 7 },
];
const CALLING_SECONDS = 0.55;

export function watch(guard: Guard, thief: Thief): void {
  const { wits, figure, job } = guard;
  const { seat, lot, figure: { position } } = thief;
  const isFairGame = isAtLarge(thief) && lot.graceSeconds === 0 && wits.frozenSeconds === 0;
  const metres = metresBetween(figure, thief.figure);
  const seen = isFairGame && metres < guard.metres
    ? job.site.sight.share(guard, position[0], position[2], lot.statureMetres, job.tools)
    : 0;
  lot.exposure = Math.max(lot.exposure, seen);

  if (wits.quarry === seat + 1) {
    wits.unseenSeconds = seen > 0 ? 0 : wits.unseenSeconds + TICK_SECONDS;
    if (wits.unseenSeconds < HUNCH_SECONDS) setLead(guard, position);
    return;
  }
  if (seen === 0) {
    wits.suspicion[seat] = Math.max(
      0,
      wits.suspicion[seat] - TICK_SECONDS / SUSPICION.drainSeconds,
    );
    if (isFairGame && metres < TOUCH_METRES) notice(guard, Concern.sign, position);
    return;
  }
  const seconds = lerp(SUSPICION.nearSeconds, SUSPICION.farSeconds, metres / guard.sightMetres);
  const pace = lerp(SUSPICION.leastShare, 1, seen) *
    (wits.concern === Concern.hunt ? SUSPICION.huntingPace : 1);
  wits.suspicion[seat] = Math.min(1, wits.suspicion[seat] + pace * TICK_SECONDS / seconds);
  if (wits.quarry) return;
  if (wits.suspicion[seat] === 1) return raiseAlarm(guard, thief);
  if (wits.suspicion[seat] < SUSPICION.doubt) return;
  notice(guard, Math.max(wits.concern, Concern.sign), position);
  wits.pauseSeconds = REACTIONS[wits.concern].pauseSeconds;
}

export function makeNoise(
  at: Float64Array,
  metres: number,
  job: Job,
  concern = Concern.sign,
): void {
  for (let index = 0; index < job.guards.length; index++) {
    const guard = job.guards[index];
    if (!hears(guard, at, metres)) continue;
    // Footsteps do not call off a hunt, though a pebble does.
    notice(guard, concern === Concern.sign ? Math.max(concern, guard.wits.concern) : concern, at);
  }
}

/** Gives him something to look into, unless he is in a chase. */
export function notice(guard: Guard, concern: number, at: Float64Array): void {
  const { wits, job, index, position } = guard;
  if (wits.quarry) return;
  if (wits.concern !== concern) {
    wits.pauseSeconds = REACTIONS[concern].pauseSeconds;
    if (concern !== Concern.hunt) job.events.add("guard-puzzled", index, EVERYONE, position);
  }
  setConcern(guard, concern);
  setLead(guard, at);
}

export function setConcern({ wits }: Guard, concern: number): void {
  wits.concern = concern;
  wits.isAway = 1;
  wits.hasArrived = 0;
  wits.searchSeconds = REACTIONS[concern].searchSeconds;
}

function setLead({ wits }: Guard, at: Float64Array): void {
  wits.lead[0] = at[0];
  wits.lead[1] = at[2];
}

function hears({ wits, figure, job }: Guard, at: Float64Array, metres: number): boolean {
  const away = metresTo(figure, at[0], at[2]);
  if (away >= metres || wits.frozenSeconds > 0) return false;
  return away < metres * MUFFLED_SHARE ||
    job.site.walls.isOpen(figure.position, at, HEADROOM_METRES);
}

function raiseAlarm(guard: Guard, { seat, figure: { position } }: Thief): void {
  const { wits, job: { guards, events } } = guard;
  wits.quarry = seat + 1;
  wits.isAway = 1;
  wits.unseenSeconds = 0;
  wits.pauseSeconds = CALLING_SECONDS;
  setLead(guard, position);
  events.add("guard-alarmed", guard.index, seat, guard.position);
  for (let index = 0; index < guards.length; index++) {
    const other = guards[index];
    if (other.wits.quarry || !hears(other, guard.position, CALL_METRES)) continue;
    notice(other, Concern.hunt, position);
    events.add("guard-answered", index, EVERYONE, other.position);
  }
}
