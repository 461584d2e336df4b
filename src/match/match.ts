// Runs a simulation against a clock: however often it is asked, the same ticks are stepped with the
// same commands.

import {
  describeScene,
  type Driver,
  type MatchResult,
  matchResult,
  type MatchSetup,
  Simulation,
  type Track,
} from "../game/mod.ts";
import { type Command, type GameEvent, type Scene, TICKS_PER_SECOND } from "../scene/mod.ts";

/** Gives a player's command for the tick about to be stepped. */
export type CommandSource = (seat: number, tick: number) => Command;

export class Match {
  readonly #simulation: Simulation;
  readonly #source: CommandSource;
  readonly #playerSeats: number[];
  readonly #commands: Command[] = [];
  #result: MatchResult | undefined;

  /** With no `source`, an autopilot drives each player's seat. */
  constructor(setup: MatchSetup, track: Track, source?: CommandSource) {
    const simulation = this.#simulation = new Simulation(setup, track);
    const pilots: Driver[] = [];
    this.#source = source ?? ((seat) => (pilots[seat] ??= simulation.autopilot(seat)).drive());
    this.#playerSeats = simulation.racers.filter(({ isPlayer }) => isPlayer).map(({ seat }) =>
      seat
    );
  }

  get tick(): number {
    return this.#simulation.clock.tick;
  }

  /** As it was on the last tick of the match. The boats cruise on afterwards, as a backdrop. */
  get finalResult(): MatchResult | undefined {
    return this.#result;
  }

  result(): MatchResult {
    return this.#result ?? matchResult(this.#simulation);
  }

  scene(): Scene {
    return describeScene(this.#simulation);
  }

  /** The latest tick's. */
  events(): GameEvent[] {
    return this.#simulation.events.list();
  }

  step(): void {
    for (const seat of this.#playerSeats) this.#commands[seat] = this.#source(seat, this.tick + 1);
    this.#simulation.step(this.#commands);
    if (this.#simulation.isOver) this.#result ??= matchResult(this.#simulation);
  }

  /** Steps every tick that is due by `seconds`, calling `afterTick` after each. */
  advanceTo(seconds: number, afterTick: () => void = () => {}): void {
    while (this.tick + 1 <= seconds * TICKS_PER_SECOND) {
      this.step();
      afterTick();
    }
  }

  runToEnd(): MatchResult {
    while (!this.#result) this.step();
    return this.#result;
  }
}
