// One stay in a game: keeps the charter, takes new ones from the host, and issues them as host.
// A charter is repeated to each member until that member's status names it.

import { remember } from "../allowance.ts";
import type { Frame } from "../channels/seal.ts";
import type { KeyPair } from "../keys.ts";
import type { Socket } from "../socket.ts";
import { type Ending, type MeshEvent, MOST_MEMBERS, type PeerId, type Roster } from "../types.ts";
import {
  type Charter,
  type Entrant,
  type Entry,
  isBanned,
  isSameProcess,
  LAST_ID,
  readCharter,
  readPetition,
  rosterOf,
  SENDER_ADDRESS,
  withBan,
  writeCharter,
  writePetition,
} from "./charter.ts";
import { Link, sealBetween } from "./link.ts";
import { Switchboard } from "./switchboard.ts";
import { type Patience, REPEAT_MS } from "./timing.ts";
import { endingFor, goneAmong, isHopeless } from "./verdicts.ts";

const MOST_SPENT_NONCES = 64;
/** A member's epoch that is further ahead of the host's than this is nonsense. */
const MOST_EPOCH_LEAD = 256;

/** All that a newcomer is told. */
export interface Admission {
  token: string;
  self: Entry;
  charter: Charter;
}

export type Obstacle = "banned" | "full" | "spent" | "twin";

export class Membership {
  readonly token: string;
  readonly self: Entry;
  readonly switchboard: Switchboard;
  readonly events: MeshEvent[] = [];
  roster!: Roster;
  readonly #keys: KeyPair;
  /** Of former members, so that a late copy of a request cannot bring one back. */
  readonly #spentNonces = new Map<string, true>();
  #charter: Charter;

  constructor(socket: Socket, keys: KeyPair, { token, self, charter }: Admission, now: number) {
    this.token = token;
    this.self = self;
    this.#keys = keys;
    this.switchboard = new Switchboard(socket, self.id, {
      event: (event) => this.events.push(event),
      frame: (link, frame, now) => this.#handle(link, frame, now),
    });
    this.#charter = charter;
    this.#adopt(charter, now);
  }

  get isHost(): boolean {
    return this.roster.host === this.self.id;
  }

  /** With the addresses at which we now know the members. */
  get charter(): Charter {
    const members = this.#charter.members.map((member) => {
      return { ...member, address: this.switchboard.linkTo(member.id)?.address ?? SENDER_ADDRESS };
    });
    return { ...this.#charter, members };
  }

  includes(entrant: Entrant): boolean {
    return this.#charter.members.some((member) => isSameProcess(member, entrant));
  }

  /** Lets a machine in, or asks the host to. It replaces its old self, if that has fallen silent. */
  admit(entrant: Entrant, now: number): Obstacle | undefined {
    if (this.includes(entrant)) return undefined;
    const { members, nextId } = this.#charter;
    const twin = members.find(({ identity }) => identity === entrant.identity);
    const others = members.filter((member) => member !== twin);
    if (isBanned(this.#charter, entrant)) return "banned";
    if (this.#spentNonces.has(entrant.nonce)) return "spent";
    if (twin && !this.switchboard.linkTo(twin.id)?.isLost(now)) return "twin";
    if (others.length >= MOST_MEMBERS || nextId >= LAST_ID) return "full";
    const host = this.switchboard.linkTo(this.roster.host);
    if (host) host.channel.post({ kind: "petition", body: writePetition(entrant) });
    else this.#issue({ members: [...others, { ...entrant, id: nextId }], nextId: nextId + 1 }, now);
  }

  remove(id: PeerId, now: number): void {
    const link = this.switchboard.linkTo(id);
    if (!this.isHost || !link) return;
    this.switchboard.part(link, "removed", now);
    const { charter } = this;
    const bans = withBan(charter, charter.members.find((member) => member.id === id)!);
    this.#issue({ members: this.#without([link]), bans }, now);
  }

  /** Acts on the silences and partings so far. Says why, if this peer is no longer a member. */
  review(now: number, patience: Patience, hasJustWoken: boolean): Ending | undefined {
    const { links } = this.switchboard;
    const gone = goneAmong(links, now, patience);
    const ending = endingFor(links, gone, this.roster.host, hasJustWoken);
    if (ending) return ending;
    const elders = links.filter(({ id }) => id < this.self.id);
    if (!elders.every((link) => gone.includes(link))) {
      return links.some(({ channel }) => channel.hasOverflowed) ? "dropped" : undefined;
    }

    gone.push(...links.filter((link) => isHopeless(link, now)));
    const isOutranked = links.some((link) =>
      !this.#agrees(link) && this.#epochOf(link) >= this.roster.epoch
    );
    if (gone.length === 0 && !isOutranked) return undefined;
    // A host that has gone may have given out ids that we never heard of.
    const nextId = Math.min(this.#charter.nextId + elders.length * MOST_MEMBERS, LAST_ID);
    this.#issue({ members: this.#without(gone), nextId }, now);
  }

  flush(now: number): void {
    const { links } = this.switchboard;
    if (this.isHost) links.forEach((link) => this.#persuade(link, now));
    this.switchboard.flush({
      epoch: this.roster.epoch,
      host: this.roster.host,
      unheard: links.filter((link) => !link.isHeardDirectly(now)).map(({ id }) => id),
      lost: links.filter((link) => link.isLost(now)).map(({ id }) => id),
    }, now);
  }

  leave(now: number): void {
    this.flush(now);
    for (const link of this.switchboard.links) this.switchboard.part(link, "leaving", now);
  }

  #persuade(link: Link, now: number): void {
    link.dissentingSince = this.#agrees(link) ? undefined : link.dissentingSince ?? now;
    if (link.dissentingSince === undefined || now - link.lastSentAt.charter < REPEAT_MS) return;
    link.lastSentAt.charter = now;
    link.channel.post({ kind: "charter", body: writeCharter(this.charter) });
  }

  #agrees({ status }: Link): boolean {
    return status?.epoch === this.roster.epoch && status.host === this.roster.host;
  }

  #epochOf({ status }: Link): number {
    return status && status.epoch <= this.roster.epoch + MOST_EPOCH_LEAD ? status.epoch : 0;
  }

  #without(links: Link[]): Entry[] {
    return this.#charter.members.filter(({ id }) => !links.some((link) => link.id === id));
  }

  #handle(link: Link, { kind, body }: Frame, now: number): void {
    if (kind === "petition" && this.isHost) {
      const entrant = readPetition(body, link.address);
      if (entrant) this.admit(entrant, now);
    } else if (kind === "charter") {
      const charter = readCharter(body, link.address);
      if (charter && this.#isLawful(charter, link, now)) this.#adopt(charter, now);
    }
  }

  /** It must come from its own host, whose elders we have lost too, and rewrite nobody's past. */
  #isLawful({ epoch, members }: Charter, sender: Link, now: number): boolean {
    const isConsistent = (member: Entry) => {
      const known = this.#charter.members.find(({ id }) => id === member.id);
      return known ? isSameProcess(known, member) : !this.switchboard.hasDeparted(member.id);
    };
    return epoch > this.roster.epoch && members[0].id === sender.id && sender.id < this.self.id &&
      this.switchboard.links.every((link) => link.id >= sender.id || link.isLost(now)) &&
      members.some(({ id }) => id === this.self.id) && members.every(isConsistent);
  }

  #issue(changes: Partial<Charter>, now: number): void {
    const epochs = this.switchboard.links.map((link) => this.#epochOf(link));
    const epoch = Math.max(this.roster.epoch, ...epochs) + 1;
    this.#adopt({ ...this.#charter, ...changes, epoch }, now);
  }

  #adopt(charter: Charter, now: number): void {
    const { switchboard, self } = this;
    for (const former of this.#charter.members) {
      if (charter.members.some(({ id }) => id === former.id)) continue;
      const parting = isBanned(charter, former) ? "removed" : "dropped";
      switchboard.disconnect(switchboard.linkTo(former.id)!, parting);
      remember(this.#spentNonces, former.nonce, true, MOST_SPENT_NONCES);
    }
    for (const member of charter.members) {
      if (member.id === self.id || switchboard.linkTo(member.id)) continue;
      const seal = sealBetween(this.#keys, this.token, self, member);
      switchboard.links = [...switchboard.links, new Link(member, seal, now)];
    }
    this.#charter = charter;
    this.roster = rosterOf(charter);
    this.events.push({ kind: "roster", roster: this.roster });
  }
}
