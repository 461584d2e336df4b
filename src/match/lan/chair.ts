// The host's job: to move the agenda on. Nothing that matters is kept here, so any machine that has
// the agenda can take the chair.

import type { PeerId } from "../../net/mod.ts";
import { type Choices, seedFor, USUAL_CHOICES } from "../choices.ts";
import { FORMATS } from "../formats.ts";
import { courseNamesFor } from "../programme.ts";
import { type Attendee, coursesOf, obstacleTo, playersOf } from "./agenda.ts";
import type { CourseFiles, Opening } from "./line.ts";
import type { Agenda, Entrant } from "./notes.ts";
import type { Shelf } from "./shelf.ts";

/** How long the slowest machine is waited for. One that loads later joins the race late. */
const PATIENCE_MS = { loading: 20_000, finishing: 5000 };
/** A heat's name holds its host's id, so that hosts that never heard each other use no name twice. */
const HEATS_PER_HOST = 2 ** 16;

/** Without an opening it is a stopgap, for a host that has inherited nothing, and has revision 0. */
export function firstAgenda(shelf: Shelf, opening?: Opening): Agenda {
  const { choices = USUAL_CHOICES, bots, seed, quorum = 0 } = opening ?? {};
  const course = opening ? shelf.add(opening.course) : shelf.addBuiltIn(choices.course);
  const named = { ...choices, course: course.name };
  const revision = opening ? 1 : 0;
  return { revision, stage: "lobby", choices: named, course, bots, seed, quorum, heat: 0 };
}

export class Chair {
  #stageBeganAt: number | undefined;
  #wantsToGoOn = false;

  /** `agenda` is replaced, and never altered. */
  constructor(
    public agenda: Agenda,
    private readonly self: PeerId,
    private readonly shelf: Shelf,
  ) {}

  choose(choices: Choices, files: CourseFiles | undefined, shownRacers: number): void {
    const { stage, bots } = this.agenda;
    if (stage !== "lobby") return;
    const course = files ? this.shelf.add(files) : this.agenda.course;
    this.#amend({
      choices: { ...choices, course: course.name },
      course,
      bots: choices.racers === shownRacers ? bots : undefined,
    });
  }

  start(attendees: Attendee[]): void {
    if (obstacleTo(this.agenda, attendees)) return;
    const { choices, course, seed } = this.agenda;
    const entrants = playersOf(this.agenda, attendees).flatMap((all, index): Entrant[] => {
      const players = all.filter(({ hasSeat }) => hasSeat)
        .map(({ isReady: _isReady, hasSeat: _hasSeat, ...player }) => player);
      return players.length > 0 ? [{ owner: attendees[index].identity, players }] : [];
    });
    const refs = new Map([[course.name, course]]);
    const courses = courseNamesFor(choices, course)
      .map((name) => refs.getOrInsertComputed(name, () => this.shelf.addBuiltIn(name)));
    this.#amend({ seed: seed === undefined ? seed : (seed + courses.length) >>> 0 });
    this.#load({
      entrants,
      courses,
      seed: seed ?? seedFor(choices.mode),
      index: 0,
      starters: [],
      results: [],
    });
  }

  goOn(): void {
    this.#wantsToGoOn = this.agenda.stage === "results";
  }

  update(attendees: Attendee[], now: number): void {
    const { stage, quorum, heat, programme } = this.agenda;
    const waitedMs = now - (this.#stageBeganAt ??= now);
    if (this.#isLost(attendees)) return this.#giveUpCourse();
    if (!programme) return quorum && attendees.length >= quorum ? this.start(attendees) : undefined;

    const loaded = attendees.filter(({ entry }) => entry?.loaded === heat);
    const finished = attendees.filter(({ entry }) => entry?.finished?.heat === heat);
    if (stage === "loading") {
      const isAwaited = (attendee: Attendee) =>
        !loaded.includes(attendee) && programme.entrants.some((e) => e.owner === attendee.identity);
      if (attendees.some(isAwaited) && waitedMs < PATIENCE_MS.loading) return;
      this.#enter("racing", { ...programme, starters: loaded.map(({ id }) => id) });
    } else if (stage === "racing") {
      const isRacing = loaded.some(({ id }) => id === this.self);
      const witness = finished.find(({ id }) => id === this.self || !isRacing);
      if (!witness) return;
      const results = [
        ...programme.results.slice(0, programme.index),
        witness.entry!.finished!.result,
      ];
      this.#enter("results", { ...programme, results });
    } else if (this.#wantsToGoOn) {
      const isEveryoneHome = loaded.every((attendee) => finished.includes(attendee));
      if (!isEveryoneHome && waitedMs < PATIENCE_MS.finishing) return;
      const index = programme.index + 1;
      if (index < programme.courses.length) this.#load({ ...programme, index, starters: [] });
      else this.#enter("lobby", undefined);
    }
  }

  /** Whether the course that is needed has left with the only machines that had it. */
  #isLost(attendees: Attendee[]): boolean {
    const [needed] = coursesOf(this.agenda);
    return !this.shelf.has(needed) &&
      attendees.every(({ entry }) => entry && !entry.holds.includes(needed.digest));
  }

  #giveUpCourse(): void {
    const course = this.shelf.addBuiltIn(FORMATS[this.agenda.choices.mode].usualCourse);
    this.#amend({ course, choices: { ...this.agenda.choices, course: course.name } });
    this.#enter("lobby", undefined);
  }

  #load(programme: Agenda["programme"]): void {
    this.#amend({ heat: this.self * HEATS_PER_HOST + (this.agenda.heat + 1) % HEATS_PER_HOST });
    this.#enter("loading", programme);
  }

  #enter(stage: Agenda["stage"], programme: Agenda["programme"]): void {
    this.#amend({ stage, programme });
    this.#stageBeganAt = undefined;
    this.#wantsToGoOn = false;
  }

  #amend(changes: Partial<Agenda>): void {
    this.agenda = { ...this.agenda, ...changes, revision: this.agenda.revision + 1 };
  }
}
