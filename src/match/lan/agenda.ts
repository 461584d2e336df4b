// What follows from an agenda and the machines' entries. Every machine works it out alike.

import { type MatchSetup, MOST_RACERS } from "../../game/mod.ts";
import type { Member } from "../../net/mod.ts";
import { nameKey } from "../../scene/mod.ts";
import { type Choices, isSuited } from "../choices.ts";
import { FORMATS } from "../formats.ts";
import type { Crew } from "../messages.ts";
import { setupsFor } from "../programme.ts";
import { distinctName } from "./names.ts";
import type { Agenda, CourseRef, Entry } from "./notes.ts";
import type { Machine } from "./view.ts";

/** Its entry is absent until it has sent one. */
export interface Attendee extends Member {
  entry?: Entry;
}

/** The one that is needed next comes first. */
export function coursesOf({ course, programme }: Agenda): CourseRef[] {
  return programme ? [...programme.courses.slice(programme.index), course] : [course];
}

/** By attendee, with distinct names. Those in a match keep the names and vehicles that they had. */
export function playersOf(
  { programme, choices }: Agenda,
  attendees: Attendee[],
): Machine["players"][] {
  const entrants = programme?.entrants ?? [];
  const taken = new Set(
    entrants.flatMap(({ players }) => players.map((p) => nameKey(p.name))),
  );
  return attendees.map(({ identity, entry }) => {
    const entered = entrants.find(({ owner }) => owner === identity)?.players ?? [];
    return (entry?.players ?? []).map((player, index) => {
      if (entered[index]) return { ...player, ...entered[index], hasSeat: true };
      const name = distinctName(player.name, taken);
      return {
        ...player,
        name,
        hasSeat: !programme && taken.size <= FORMATS[choices.mode].racers.most,
      };
    });
  });
}

/** Why a match cannot start. */
export function obstacleTo(agenda: Agenda, attendees: Attendee[]): string | undefined {
  if (agenda.stage !== "lobby") return "A match is under way.";
  const { choices: { mode }, course } = agenda;
  if (!isSuited(mode, course.modes)) return `Choose a course for ${FORMATS[mode].noun}.`;
  if (attendees.some(({ entry }) => !entry)) return "A machine is still joining.";
  const players = playersOf(agenda, attendees).flat().filter(({ hasSeat }) => hasSeat);
  if (players.length === 0) return "There are no players.";
  const waiting = players.filter(({ isReady }) => !isReady);
  if (waiting.length > 1) return `${waiting.length} players are not ready.`;
  return waiting.length === 1 ? `${waiting[0].name} is not ready.` : undefined;
}

/** With as many racers as these players make. */
export function choicesOf({ choices, bots }: Agenda, players: number): Choices {
  if (bots === undefined) return choices;
  return { ...choices, racers: Math.max(1, Math.min(MOST_RACERS, players + bots)) };
}

/** Of the present heat. Only outside the lobby. */
export function setupOf(agenda: Agenda): MatchSetup {
  const { entrants, courses, seed, index } = agenda.programme!;
  const seats = entrants.flatMap(({ players }) => players)
    .map((player) => ({ ...player, driver: "player" as const }));
  return setupsFor(choicesOf(agenda, seats.length), courses, seats, seed)[index];
}

export function crewsOf({ programme }: Agenda): Crew[] {
  let seat = 0;
  return (programme?.entrants ?? []).map(({ owner, players }) => ({
    owner,
    seats: players.map(() => seat++),
  }));
}
