// Sessions of a toy game, on a wire whose every message and roster the test controls.

import { Session } from "../../../src/net/rollback/mod.ts";

export const STAND_IN = 255;
const TICK_MS = 1000 / 60;

/** Its state is its tick and a digest of every command so far. */
class Toy {
  state = Uint32Array.of(0, 0);
  /** By tick and then lane, the first byte of each confirmed command. */
  readonly confirmed = [[]];
  readonly hashes = [0];

  save = () => new Uint8Array(this.state.slice().buffer);
  load = (bytes) => void (this.state = new Uint32Array(bytes.slice().buffer));
  hash = () => this.state[1];
  vet = (bytes) => bytes.length === 8 ? new Uint32Array(bytes.slice().buffer)[1] : undefined;

  step(commands, isConfirmed) {
    const tick = ++this.state[0];
    for (const [byte] of commands) this.state[1] = Math.imul(this.state[1], 31) + byte;
    if (!isConfirmed) return;
    this.confirmed[tick] = commands.map(([byte]) => byte);
    this.hashes[tick] = this.hash();
  }
}

export class Seat {
  readonly game = new Toy();
  readonly session: Session;
  readonly divergences = [];
  roster;
  isDead = false;
  /** How fast its clock runs. */
  rate = 1;

  constructor(table: Table, readonly id: number, readonly identity: string, isLate: boolean) {
    const { game } = this, roster = () => this.roster;
    this.roster = table.roster;
    const lanes = table.owners.map((owner) => ({ owner, standIn: Uint8Array.of(STAND_IN) }));
    this.session = new Session({ lanes, isLate, ticksPerSecond: 60, mostTicks: 1e6 }, {
      self: id,
      get roster() {
        return roster();
      },
      send: (to, delivery, bytes) => table.carry({ from: id, to, delivery, bytes }),
      roundTripMs: () => 2 * table.delayMs,
    });
    this.session.attach(game, {
      // Never the same twice running, so every guess is wrong.
      command: () => Uint8Array.of((game.state[0] + 50 * id) % STAND_IN),
      ticked() {},
      corrected() {},
      diverged: (divergence) => this.divergences.push(divergence),
    });
  }

  get tick() {
    return this.game.state[0];
  }

  /** The last confirmed tick on which a lane's own machine wrote it. */
  lastOwnTick(lane: number) {
    return this.game.confirmed.findLastIndex((commands) => commands[lane] !== STAND_IN);
  }
}

export class Table {
  readonly seats: Seat[] = [];
  now = 0;
  delayMs = 20;
  /** May alter a message, or lose it by giving nothing. */
  meddle = (message) => message;
  roster;
  #inFlight = [];

  constructor(readonly owners: string[]) {
    const members = owners.map((identity, index) => ({ id: index + 1, identity }));
    this.roster = { epoch: 1, host: 1, members };
    for (const { id, identity } of members) this.seats.push(new Seat(this, id, identity, false));
  }

  get living() {
    return this.seats.filter(({ isDead }) => !isDead);
  }

  admit(identity: string) {
    const id = this.seats.length + 1;
    this.announce([...this.roster.members, { id, identity }]);
    this.seats.push(new Seat(this, id, identity, true));
    return this.seats[id - 1];
  }

  /** Takes the dead out of the roster, as `told` see it. */
  bury(told = this.living) {
    this.announce(this.roster.members.filter(({ id }) => !this.seats[id - 1].isDead), told);
  }

  announce(members, told = this.living) {
    this.roster = { epoch: this.roster.epoch + 1, host: members[0].id, members };
    for (const seat of told) seat.roster = this.roster;
  }

  carry(message) {
    const carried = this.meddle(message);
    if (carried) this.#inFlight.push({ at: this.now + this.delayMs, ...carried });
  }

  run(ticks: number) {
    for (let tick = 0; tick < ticks; tick++) {
      const now = this.now += TICK_MS;
      const arrived = this.#inFlight.filter(({ at }) => at <= now);
      this.#inFlight = this.#inFlight.filter(({ at }) => at > now);
      for (const { id, session, roster, rate } of this.living) {
        for (const { from, to, bytes } of arrived) {
          const isMember = roster.members.some((member) => member.id === from);
          if (to === id && isMember) session.receive(from, bytes, now * rate);
        }
        session.update(now * rate);
      }
    }
  }
}
