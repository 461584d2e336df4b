// This machine's part in one heat of a LAN game, from its first tick.
//
//     message   2, the low byte of the heat's name, then one of a rollback session's

import type { Mesh, PeerId } from "../../net/mod.ts";
import { Button } from "../../scene/mod.ts";
import { unpackCommand } from "../command_bytes.ts";
import type { Crew } from "../messages.ts";
import { type Session, sessionFor } from "../runner.ts";
import { crewsOf } from "./agenda.ts";
import type { Agenda } from "./notes.ts";
import { post, Topic } from "./post.ts";
import { type NetFigures, NO_FIGURES, type Presence } from "./view.ts";

export class Contest {
  readonly heat: number;
  readonly session: Session;
  readonly crews: Crew[];
  /** Each link's count when it was last read. */
  readonly #counted = new Map<PeerId, number>();
  #bytesSent = 0;

  /** `before` is what was counted of this heat until the machine was dropped. */
  constructor(private readonly mesh: Mesh, agenda: Agenda, private readonly before = NO_FIGURES) {
    this.heat = agenda.heat;
    this.crews = crewsOf(agenda);
    const head = [Topic.session, this.heat & 255];
    const isLate = !agenda.programme!.starters.includes(mesh.self);
    this.session = sessionFor(this.crews, {
      self: mesh.self,
      get roster() {
        return mesh.roster;
      },
      send: (to, delivery, bytes) => post(mesh, to, delivery, head, bytes),
      roundTripMs: (to) => mesh.link(to).roundTripMs,
    }, isLate);
    this.#countBytes();
    this.#bytesSent = 0;
  }

  get figures(): NetFigures {
    const { before, session } = this;
    return {
      bytesSent: before.bytesSent + this.#bytesSent,
      rollbacks: before.rollbacks + session.rollbacks,
      stalledSeconds: before.stalledSeconds + session.stalledMs / 1000,
    };
  }

  /** By crew, for a machine that is still a member. */
  get presences(): Presence[] {
    return this.session.lanes.map(({ isOwned, isAwaited, latest }) => {
      if (isAwaited) return "awaited";
      return isOwned && !(unpackCommand(latest, 0).buttons & Button.bot) ? "driving" : "away";
    });
  }

  /** `message` is without its topic. */
  take(from: PeerId, message: Uint8Array, now: number): void {
    if (message[0] === (this.heat & 255)) this.session.receive(from, message.subarray(1), now);
  }

  update(now: number): void {
    this.session.update(now);
    this.#countBytes();
  }

  #countBytes(): void {
    for (const { id } of this.mesh.roster.members) {
      if (id === this.mesh.self) continue;
      const { bytesSent } = this.mesh.link(id);
      this.#bytesSent += bytesSent - (this.#counted.get(id) ?? 0);
      this.#counted.set(id, bytesSent);
    }
  }
}
