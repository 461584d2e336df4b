// A match as one machine plays it: the game that a rollback session steps, and the players who
// command it. A local match is one whose session has no other members.

import type { MatchResult, MatchSetup, Track } from "../game/mod.ts";
// deno-lint-ignore spindrift/layers -- net's own face would load sockets and ciphers for a local match
import { type Divergence, type Game, Session, type Wire } from "../net/rollback/mod.ts";
import {
  Button,
  type Command,
  type GameEvent,
  type Scene,
  TICKS_PER_SECOND,
} from "../scene/mod.ts";
import { BOT_COMMAND, packCommands, unpackCommand } from "./command_bytes.ts";
import { CommandLatch } from "./command_latch.ts";
import { EventSieve } from "./event_sieve.ts";
import { Match } from "./match.ts";
import type { Crew, Report, Shared } from "./messages.ts";
import { MOST_TICKS } from "./replay/layout.ts";
import { Smoothing } from "./smoothing.ts";

export type { Divergence, Session };

const ALONE: Wire = {
  self: 1,
  roster: { epoch: 0, host: 1, members: [{ id: 1, identity: "" }] },
  send: () => {},
  roundTripMs: () => 0,
};

export interface RunnerSetup extends Omit<Shared, "heat"> {
  setup: MatchSetup;
  track: Track;
  autopilot: boolean;
  /** After each tick that is worth showing. */
  onTick(runner: Runner): void;
}

export function sessionFor(crews: Crew[], wire: Wire, isLate: boolean): Session {
  const lanes = crews.map(({ owner, seats }) => ({
    owner,
    standIn: packCommands(seats.map(() => BOT_COMMAND)),
  }));
  const mostTicks = wire === ALONE ? Infinity : MOST_TICKS;
  return new Session({ lanes, isLate, mostTicks, ticksPerSecond: TICKS_PER_SECOND }, wire);
}

export class Runner {
  readonly match: Match;
  /** Set by `join`. */
  session: Session | undefined;
  /** While it is, the bot drives this machine's seats. */
  isAway = false;
  readonly #latches: CommandLatch[];
  /** By seat, for the tick being stepped. */
  readonly #commands: Command[] = [];
  readonly #sieve = new EventSieve();
  readonly #smoothing = new Smoothing();
  readonly #events: GameEvent[] = [];
  /** Of this machine's seats, those that a bot has driven in the race. */
  readonly #helped = new Set<number>();
  #cruise?: Session;
  #shown?: { tick: number; scene: Scene };
  #isSkipping = false;

  /** All the players are at this machine. */
  static alone(options: Omit<RunnerSetup, keyof Shared>): Runner {
    const seats = options.setup.seats.flatMap(({ driver }, seat) =>
      driver === "player" ? seat : []
    );
    const self = ALONE.roster.members[0].identity, crews = [{ owner: self, seats }];
    const runner = new Runner({ ...options, crews, self, seats });
    runner.join(sessionFor(crews, ALONE, false));
    return runner;
  }

  constructor(readonly options: RunnerSetup) {
    const { setup, track } = options;
    this.match = new Match(setup, track, (seat) => this.#commands[seat], { record: true });
    this.#latches = setup.seats.map(() => new CommandLatch());
  }

  join(session: Session, diverged: (divergence: Divergence) => void = () => {}): void {
    const { crews, self } = this.options, own = crews.find(({ owner }) => owner === self);
    this.session = session;
    session.attach(this.#game(), {
      command: () => packCommands(own!.seats.map((seat) => this.#commandOf(seat))),
      ticked: () => {
        if (session.hasCaughtUp && !this.#isSkipping) this.options.onTick(this);
        else this.#events.length = 0;
      },
      corrected: () => {
        if (this.#shown?.tick !== this.match.tick) return;
        this.#smoothing.correct(this.#shown.scene, this.match.scene());
      },
      diverged,
    });
  }

  /** Only those for this machine's seats are ever taken. */
  command(seat: number, command: Command): void {
    this.#latches[seat].put(command);
  }

  /** The present tick's, with corrections smoothed. Ask once for each tick. */
  scene(): Scene {
    this.#shown = { tick: this.match.tick, scene: this.#smoothing.ease(this.match.scene()) };
    return this.#shown.scene;
  }

  takeEvents(): GameEvent[] {
    return this.#events.splice(0);
  }

  /** Of confirmed ticks only. */
  report(): Report {
    let report!: Report;
    const read = () => {
      const result = this.match.result(), helpedSeats = [...this.#helped];
      const recording = { ...this.match.recording(), hero: this.#heroIn(result) };
      report = { result, recording, helpedSeats };
    };
    if (this.session) this.session.whileConfirmed(read);
    else read();
    return report;
  }

  /** In place of a session's update, once the match has ended: bots take all the boats round. */
  cruise(now: number): void {
    if (!this.#cruise) {
      let confirmed!: Float64Array;
      this.session!.whileConfirmed(() => confirmed = this.match.save());
      this.match.restore(confirmed);
      this.join(this.#cruise = sessionFor(this.options.crews, ALONE, false));
    }
    this.#cruise.update(now);
  }

  /** Only for one that is alone. */
  skipTo(tick: number): void {
    this.#isSkipping = true;
    while (this.match.tick < tick && !this.match.finalResult) this.session!.step();
    this.#isSkipping = false;
  }

  #commandOf(seat: number): Command {
    const latched = this.#latches[seat].take();
    if (this.isAway || !this.options.seats.includes(seat)) return BOT_COMMAND;
    return this.options.autopilot ? this.match.autopilot(seat) : latched;
  }

  /** Undefined where it would be the best-placed player in any case. */
  #heroIn({ racers }: MatchResult): number | undefined {
    const { seats, setup } = this.options;
    const players = racers.map(({ name }) => setup.seats.findIndex((seat) => seat.name === name))
      .filter((seat) => setup.seats[seat].driver === "player");
    const own = players.filter((seat) => seats.includes(seat));
    const hero = own.find((seat) => !this.#helped.has(seat)) ?? own[0];
    return hero === players[0] ? undefined : hero;
  }

  #noteHelp(): void {
    for (const seat of this.options.seats) {
      if (!(this.#commands[seat].buttons & Button.bot) || this.#helped.has(seat)) continue;
      const { phase, racers } = this.match.scene();
      if (phase === "racing" && racers[seat].standing.status === "racing") this.#helped.add(seat);
    }
  }

  #game(): Game {
    const { match } = this;
    return {
      save: () => new Uint8Array(match.save().buffer),
      load: (state) => {
        match.restore(numbersOf(state));
        this.#sieve.rewind(match.tick);
      },
      hash: () => shorten(match.hash()),
      vet: (state, tick) => {
        const isWhole = state.length % Float64Array.BYTES_PER_ELEMENT === 0;
        const hash = isWhole ? match.vet(numbersOf(state), tick) : undefined;
        return hash === undefined ? undefined : shorten(hash);
      },
      step: (lanes, isConfirmed) => {
        this.options.crews.forEach(({ seats }, lane) => {
          seats.forEach((seat, index) => this.#commands[seat] = unpackCommand(lanes[lane], index));
        });
        match.step(isConfirmed);
        if (isConfirmed && !match.finalResult) this.#noteHelp();
        this.#events.push(...this.#sieve.sift(match.events(), match.tick, isConfirmed));
      },
    };
  }
}

/** Bytes from the wire need not be aligned, so those are copied. */
export function numbersOf(state: Uint8Array): Float64Array {
  const isWholeBuffer = state.length === state.buffer.byteLength;
  return new Float64Array((isWholeBuffer ? state : new Uint8Array(state)).buffer);
}

function shorten(hash: string): number {
  return parseInt(hash.slice(-8), 16);
}
