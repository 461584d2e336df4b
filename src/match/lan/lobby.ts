// Keeps two things alike on every machine: each one's entry, which it sends to all the others, and
// the agenda, which the host sends. A new host first asks everyone for the last agenda that they
// had, and goes on from the latest.

import type { Mesh, PeerId } from "../../net/mod.ts";
import { type Attendee, coursesOf } from "./agenda.ts";
import { Chair, firstAgenda } from "./chair.ts";
import { Courier } from "./courier.ts";
import type { Opening } from "./line.ts";
import type { Agenda, CourseRef, Entry, Note } from "./notes.ts";
import { postNote } from "./post.ts";
import type { Shelf } from "./shelf.ts";

/** Progress is told in steps, to spare the link. */
const SHARE_STEPS = 50;
const LONGEST_WAIT_FOR_AGENDA_MS = 10_000;

/** What a machine says of itself, besides its courses. It outlasts being dropped. */
export type Standing = Omit<Entry, "holds" | "share">;

export class Lobby {
  /** Undefined until the first has come. Replaced, and never altered. */
  agenda: Agenda | undefined;
  /** While this machine hosts. */
  chair: Chair | undefined;
  readonly courier: Courier;
  readonly #entries = new Map<PeerId, Entry>();
  /** What each member was last sent. */
  readonly #told = new Map<PeerId, { entry?: Entry; agenda?: Agenda }>();
  readonly #handovers = new Map<PeerId, Agenda | undefined>();
  #host: PeerId | undefined;
  #standing: Standing | undefined;
  #enteredAt: number | undefined;
  /** From before this machine was dropped. The others' is better, but they may have none. */
  #remembered: Agenda | undefined;

  /** `opening` is for the machine that starts the game. */
  constructor(
    private readonly mesh: Mesh,
    private readonly shelf: Shelf,
    private readonly opening?: Opening,
  ) {
    this.courier = new Courier(mesh, shelf);
  }

  /** The lobby to go on in, after being dropped from this one. */
  rejoined(mesh: Mesh): Lobby {
    const lobby = new Lobby(mesh, this.shelf);
    lobby.#remembered = this.agenda?.revision ? { ...this.agenda, revision: 1 } : this.#remembered;
    return lobby;
  }

  get attendees(): Attendee[] {
    return this.mesh.roster.members.map(({ id, identity }) => (
      { id, identity, entry: this.#entries.get(id) }
    ));
  }

  /** Whether the host has let this machine in, and then told it nothing that it could read. */
  isNeglected(now: number): boolean {
    return !this.agenda && now - (this.#enteredAt ??= now) > LONGEST_WAIT_FOR_AGENDA_MS;
  }

  hear(from: PeerId, note: Note): void {
    switch (note.kind) {
      case "entry":
        return void this.#entries.set(from, note.entry);
      case "agenda":
        return from === this.mesh.roster.host ? this.#adopt(note.agenda) : undefined;
      case "handover":
        // It may have ignored what was sent before it knew who hosts.
        this.#told.delete(from);
        if (note.agenda && this.chair?.agenda.revision === 0) this.chair = undefined;
        return void this.#handovers.set(from, note.agenda);
      case "want":
        return this.courier.serve(from, note.digest, note.piece);
    }
  }

  /** Only once the mesh has let this machine in. `standing` is replaced, and never altered. */
  update(standing: Standing, now: number): void {
    this.#followRoster();
    this.#writeEntry(standing);
    const { attendees } = this;
    this.chair?.update(attendees, now);
    if (this.chair && this.chair.agenda !== this.agenda) this.#adopt(this.chair.agenda);
    const holders = ({ digest }: CourseRef) =>
      attendees.filter(({ entry }) => entry?.holds.includes(digest)).map(({ id }) => id);
    if (this.agenda) this.courier.fetch(coursesOf(this.agenda), holders);
    this.#tell();
  }

  #adopt(agenda: Agenda): void {
    this.agenda = agenda;
    this.shelf.keepOnly(coursesOf(agenda));
  }

  #followRoster(): void {
    const { self, roster: { host, members } } = this.mesh;
    for (const kept of [this.#entries, this.#told, this.#handovers]) {
      for (const id of kept.keys()) if (!members.some((m) => m.id === id)) kept.delete(id);
    }
    const agenda = this.agenda?.revision ? this.agenda : this.#remembered;
    if (host !== this.#host) {
      this.#host = host;
      this.chair = undefined;
      postNote(this.mesh, host, { kind: "handover", agenda });
    }
    if (host !== self || this.chair) return;
    if (!this.opening && members.some(({ id }) => id !== self && !this.#handovers.has(id))) return;
    const [latest] = [agenda, ...this.#handovers.values()].filter((handed) => !!handed)
      .sort((a, b) => b.revision - a.revision);
    this.chair = new Chair(latest ?? firstAgenda(this.shelf, this.opening), self, this.shelf);
  }

  #writeEntry(standing: Standing): void {
    const refs = this.agenda ? coursesOf(this.agenda) : [];
    const holds = refs.filter((ref) => this.shelf.has(ref)).map(({ digest }) => digest);
    const share = Math.floor(SHARE_STEPS * (refs[0] ? this.courier.shareOf(refs[0]) : 0)) /
      SHARE_STEPS;
    const before = this.#entries.get(this.mesh.self);
    const isSame = standing === this.#standing && share === before?.share &&
      holds.join() === before.holds.join();
    this.#standing = standing;
    if (!isSame) this.#entries.set(this.mesh.self, { ...standing, holds, share });
  }

  #tell(): void {
    const { self, roster } = this.mesh;
    const entry = this.#entries.get(self)!, agenda = this.chair?.agenda;
    for (const { id } of roster.members) {
      const told = this.#told.get(id);
      if (id === self || (told?.entry === entry && told.agenda === agenda)) continue;
      if (told?.entry !== entry) postNote(this.mesh, id, { kind: "entry", entry });
      if (agenda && told?.agenda !== agenda) postNote(this.mesh, id, { kind: "agenda", agenda });
      this.#told.set(id, { entry, agenda });
    }
  }
}
