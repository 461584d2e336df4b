// Runs a simulation against a clock: however often it is asked, the same ticks are stepped with the
// same commands.

import {
  describeScene,
  diagnose,
  type Driver,
  type MatchResult,
  matchResult,
  type MatchSetup,
  Simulation,
  type Track,
} from "../game/mod.ts";
import {
  type Command,
  type Diagnostics,
  type GameEvent,
  type Scene,
  TICKS_PER_SECOND,
} from "../scene/mod.ts";
import { MOST_TICKS } from "./replay/layout.ts";
import { Recorder, type Recording } from "./replay/recorder.ts";

/** A replay runs on this long after the end, to show the last racer home. */
const EPILOGUE_TICKS = 3 * TICKS_PER_SECOND;

/** Gives a player's command for the tick about to be stepped. */
export type CommandSource = (seat: number, tick: number) => Command;

export class Match {
  readonly #simulation: Simulation;
  readonly #source: CommandSource;
  readonly #playerSeats: number[];
  readonly #commands: Command[] = [];
  readonly #recorder?: Recorder;
  #lastRecordedTick = MOST_TICKS;
  /** As it was on that tick. */
  #recordedResult: MatchResult | undefined;
  #result: MatchResult | undefined;

  /** With no `source`, an autopilot drives each player's seat. */
  constructor(setup: MatchSetup, track: Track, source?: CommandSource, { record = false } = {}) {
    const simulation = this.#simulation = new Simulation(setup, track);
    const pilots: Driver[] = [];
    this.#source = source ?? ((seat) => (pilots[seat] ??= simulation.autopilot(seat)).drive());
    this.#playerSeats = simulation.racers.filter(({ isPlayer }) => isPlayer).map(({ seat }) =>
      seat
    );
    if (record) this.#recorder = new Recorder();
    this.#recorder?.add([], [], () => this.scene());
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

  diagnostics(): Diagnostics {
    return diagnose(this.#simulation);
  }

  /** The latest tick's. */
  events(): GameEvent[] {
    return this.#simulation.events.list();
  }

  /** Up to now, or to a few seconds past the end. Only for a match made with `record`. */
  recording(): Recording {
    if (!this.#recorder) throw new Error("This match is not being recorded.");
    return this.#recorder.recording(this.#simulation.setup, this.#recordedResult ?? this.result());
  }

  step(): void {
    for (const seat of this.#playerSeats) this.#commands[seat] = this.#source(seat, this.tick + 1);
    this.#simulation.step(this.#commands);
    if (this.#simulation.isOver && !this.#result) {
      this.#result = matchResult(this.#simulation);
      this.#lastRecordedTick = Math.min(MOST_TICKS, this.tick + EPILOGUE_TICKS);
    }
    if (this.#recorder && !this.#recordedResult) this.#record(this.#recorder);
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

  /** Only for a match made with `record`. */
  runToEndOfRecording(): void {
    while (!this.#recordedResult) this.step();
  }

  #record(recorder: Recorder): void {
    const commands = this.#playerSeats.map((seat) => this.#commands[seat]);
    recorder.add(commands, this.events(), () => this.scene());
    if (this.tick === this.#lastRecordedTick) this.#recordedResult = this.result();
  }
}
