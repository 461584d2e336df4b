// Runs a simulation against a clock: however often it is asked, the same ticks are stepped with the
// same commands. A tick may be stepped on a guess and then taken back; only confirmed ones count.

import {
  type Autopilot,
  isOver,
  type MatchResult,
  type MatchSetup,
  simulate,
  type Simulation,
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
/** Long enough for every bot to look about. */
const TRIAL_TICKS = 30;

/** Gives a player's command for the tick about to be stepped. */
export type CommandSource = (seat: number, tick: number) => Command;

export class Match {
  readonly #simulation: Simulation;
  readonly #source: CommandSource;
  readonly #playerSeats: number[];
  readonly #commands: Command[] = [];
  readonly #pilots: Autopilot[] = [];
  readonly #recorder?: Recorder;
  #lastRecordedTick = MOST_TICKS;
  /** As it was on that tick. */
  #recordedResult: MatchResult | undefined;
  #result: MatchResult | undefined;
  /** Each seat's status on the last confirmed tick, while the match has run on from that. */
  #settled: number[] | undefined;

  /** With no `source`, an autopilot drives each player's seat. */
  constructor(setup: MatchSetup, track: Track, source?: CommandSource, { record = false } = {}) {
    this.#simulation = simulate(setup, track);
    this.#source = source ?? ((seat) => this.autopilot(seat));
    this.#playerSeats = setup.seats.flatMap(({ driver }, seat) => driver === "player" ? seat : []);
    if (record) this.#recorder = new Recorder();
    this.#recorder?.add([], [], () => this.scene());
  }

  get tick(): number {
    return this.#simulation.clock.tick;
  }

  /** As it was on the last tick of the match. It runs on afterwards, as a backdrop. */
  get finalResult(): MatchResult | undefined {
    return this.#result;
  }

  result(): MatchResult {
    return this.#result ?? this.#simulation.result();
  }

  /** Nobody is shown as home or out, nor the match as over, on a guess. */
  scene(): Scene {
    const scene = this.#simulation.scene();
    if (!this.#settled || this.#result) return scene;
    if (scene.phase === "over") scene.phase = "racing";
    for (const [seat, status] of this.#settled.entries()) {
      if (status === this.#simulation.statusOf(seat)) continue;
      Object.assign(scene.racers[seat].standing, { status: "racing", time: null });
    }
    return scene;
  }

  /** What a bot outside the state would do in the next tick. The object is reused. */
  autopilot(seat: number): Command {
    return (this.#pilots[seat] ??= this.#simulation.autopilot(seat)).drive();
  }

  save(): Float64Array {
    return this.#simulation.state.save();
  }

  /** Goes back to a confirmed state. */
  restore(state: Float64Array): void {
    this.#simulation.state.restore(state);
    this.#settled = undefined;
    if (isOver(this.#simulation.clock)) return;
    this.#result = this.#recordedResult = undefined;
    this.#lastRecordedTick = MOST_TICKS;
  }

  hash(): string {
    return this.#simulation.state.hash();
  }

  /** The hash of a state from elsewhere, if it is for that tick and can be drawn and stepped. */
  vet(state: Float64Array, tick: number): string | undefined {
    const trial = simulate(this.#simulation.setup, this.#simulation.track);
    if (state.length !== trial.state.save().length || !state.every(Number.isFinite)) return;
    trial.state.restore(state);
    const hash = trial.state.hash();
    if (trial.clock.tick !== tick) return;
    try {
      trial.scene();
      for (let count = 0; count < TRIAL_TICKS; count++) trial.step(this.#commands);
    } catch {
      return;
    }
    return trial.state.save().every(Number.isFinite) ? hash : undefined;
  }

  diagnostics(): Diagnostics {
    return this.#simulation.diagnostics();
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

  step(isConfirmed = true): void {
    if (!isConfirmed) this.#settled ??= this.#statuses();
    for (const seat of this.#playerSeats) this.#commands[seat] = this.#source(seat, this.tick + 1);
    this.#simulation.step(this.#commands);
    if (!isConfirmed) return;
    if (isOver(this.#simulation.clock) && !this.#result) {
      this.#result = this.#simulation.result();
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

  #statuses(): number[] {
    return this.#simulation.setup.seats.map((_, seat) => this.#simulation.statusOf(seat));
  }

  #record(recorder: Recorder): void {
    // After a repair, ticks that have been recorded are stepped again.
    if (this.tick <= recorder.tick) return;
    const commands = this.#playerSeats.map((seat) => this.#commands[seat]);
    recorder.add(commands, this.events(), () => this.scene());
    if (this.tick >= this.#lastRecordedTick) this.#recordedResult = this.result();
  }
}
