// A replay that has been opened. Playback reads its samples and never runs the physics, so it
// outlives any change to the rules. Whatever is wrong with the file is a `Failure` that names it.

import { type Course, readCourse } from "../../course/mod.ts";
import {
  type Conditions,
  conditionsOf,
  type MatchResult,
  type MatchSetup,
  type RacerResult,
  RULES_VERSION,
} from "../../game/mod.ts";
import {
  causeOf,
  EVERYONE,
  Failure,
  type GameEvent,
  type Point,
  type Scene,
  TICKS_PER_SECOND,
  WAVE_COUNT,
} from "../../scene/mod.ts";
import { blendScenes, curveScenes } from "../blend.ts";
import { Match } from "../match.ts";
import { Container, MOST_REPLAY_MEGABYTES } from "./container.ts";
import { bestLap, type GateTime, pathOf, timeGates } from "./laps.ts";
import { STREAMS, TICKS_PER_SAMPLE } from "./layout.ts";
import { drawableModels, withStandIns } from "./stand_ins.ts";
import { StreamReader } from "./stream_reader.ts";
import { readSummary, type Summary } from "./summary.ts";

const SAMPLES_PER_SECOND = TICKS_PER_SECOND / TICKS_PER_SAMPLE;
/** Of one racer. A real one has about two a second. */
const MOST_EVENTS = 200_000;

export class Replay {
  readonly setup: MatchSetup;
  readonly conditions: Conditions;
  readonly result: MatchResult;
  readonly isCurrentRules: boolean;
  /** Its course's, known without loading that. */
  readonly playHash: string;
  /** How long it plays. */
  readonly seconds: number;
  /** All that its scenes name. Each is among this version's assets. */
  readonly models: string[];
  /** The seat that it was recorded for, or the best-placed player's, or else the winner's. */
  readonly heroSeat: number;
  readonly heroResult: RacerResult;
  readonly #file: Container;
  readonly #summary: Summary;
  readonly #lastSample: number;
  readonly #samples: StreamReader<Scene>;
  readonly #events: StreamReader<Omit<GameEvent, "tick">[]>;
  #course?: Course;

  static open(path: string): Replay {
    return Replay.fromBytes(readReplayFile(path), path);
  }

  /** `name` is what errors call it. */
  static fromBytes(bytes: Uint8Array, name: string): Replay {
    return new Replay(new Container(bytes, name));
  }

  private constructor(file: Container) {
    this.#file = file;
    const { setup, result, rules, ticks, course, models, hero } = this.#summary = readSummary(file);
    this.setup = setup;
    this.conditions = conditionsOf(setup, course.usual);
    this.result = result;
    this.isCurrentRules = rules === RULES_VERSION;
    this.playHash = course.playHash;
    this.#lastSample = Math.floor(ticks / TICKS_PER_SAMPLE);
    this.seconds = this.#lastSample / SAMPLES_PER_SECOND;

    const seatOf = ({ name }: RacerResult) => setup.seats.findIndex((seat) => seat.name === name);
    const isPlayer = (racer: RacerResult) => setup.seats[seatOf(racer)]?.driver === "player";
    this.heroResult = result.racers.find((racer) => seatOf(racer) === hero) ??
      result.racers.find(isPlayer) ?? result.racers[0];
    this.heroSeat = Math.max(0, seatOf(this.heroResult));

    const drawable = drawableModels(models);
    this.models = [...drawable];
    this.#samples = new StreamReader(file, STREAMS.samples, (scene) => (
      withStandIns(this.#checked(scene), drawable)
    ));
    this.#events = new StreamReader(file, STREAMS.events, (events) => (
      events.filter(({ seat }) => seat === EVERYONE || seat in setup.seats)
    ));
  }

  /** Loaded when it is first asked for, which a ghost's never is. */
  get course(): Course {
    const file = this.#file, { name, gates } = this.#summary.course;
    this.#course ??= file.trusting("its course", () =>
      readCourse(name, {
        pathOf: (part) => `${part} in ${file.path}`,
        has: (part) => file.chunks.has(`course/${part}`),
        read: (part, mostBytes) => file.inflate(`course/${part}`, mostBytes),
      }).facing(this.conditions.direction));
    if (this.#course.map.gates.length !== gates) throw file.damage("it holds the wrong course");
    return this.#course;
  }

  /** `seconds` is on the scenes' own clock, and is kept within the replay. */
  sceneAt(seconds: number): Scene {
    const at = Math.max(0, Math.min(this.#lastSample, seconds * SAMPLES_PER_SECOND || 0));
    const nearest = Math.round(at);
    const [before, middle, after] = [nearest - 1, nearest, nearest + 1]
      .map((index) => index < 0 || index > this.#lastSample ? null : this.#samples.at(index));
    if (before && after) return curveScenes(before, middle!, after, at - nearest);
    return blendScenes((before ?? after ?? middle)!, middle!, 1 - Math.abs(at - nearest));
  }

  /** Those later than `from` and no later than `to`, so that spans which meet share none. */
  eventsBetween(from: number, to: number): GameEvent[] {
    return [...this.#eventsOfTicks(Math.max(0, tickAt(from) + 1), tickAt(to))];
  }

  /** Races the commands again, as far as they were recorded. */
  verify(): MatchResult {
    const { path } = this.#file, { rules, ticks } = this.#summary;
    if (!this.isCurrentRules) {
      throw new Failure(
        `${path} was raced under version ${rules} of the rules, and this is version ` +
          `${RULES_VERSION}.\nIt still plays, but cannot be verified.`,
      );
    }
    const commands = new StreamReader(this.#file, STREAMS.commands);
    const players = [...this.setup.seats.keys()]
      .filter((seat) => this.setup.seats[seat].driver === "player");
    const result = this.#file.trusting("its match", () => {
      const match = new Match(this.setup, this.course.track, (seat, tick) => (
        commands.at(tick)[players.indexOf(seat)]
      ));
      while (match.tick < ticks && !match.finalResult) match.step();
      return match.result();
    });
    if (result.hash === this.result.hash) return result;
    throw new Failure(
      `${path} does not verify: its commands lead to hash ${result.hash}, not to the one that it ` +
        `records.\nThe file or the game has been altered. It still plays.`,
    );
  }

  /** The path of that seat's best complete lap. */
  lineOf(seat: number): Point[] {
    const lap = bestLap(this.#eventsOf(seat));
    if (lap) return pathOf(lap, seat, (index) => this.#samples.at(index));
    const who = this.setup.seats[seat]?.name ?? `seat ${seat}`;
    throw new Failure(`${this.#file.path} has no complete lap by ${who}. Choose another replay.`);
  }

  /** In the order that they were passed. */
  gateTimes(seat: number): GateTime[] {
    return timeGates(this.#eventsOf(seat), -this.#samples.at(0).raceSeconds);
  }

  #eventsOf(seat: number): GameEvent[] {
    const all = this.#eventsOfTicks(0, Infinity);
    return all.filter((event) => event.seat === seat).take(MOST_EVENTS).toArray();
  }

  *#eventsOfTicks(first: number, last: number): Generator<GameEvent> {
    for (let tick = first; tick <= Math.min(last, this.#summary.ticks); tick++) {
      for (const event of this.#events.at(tick)) yield { tick, ...event };
    }
  }

  /** What those who draw a scene take for granted. */
  #checked(scene: Scene): Scene {
    const { setup: { mode, seats }, course: { gates } } = this.#summary;
    const casts = { heist: scene.heist?.thieves, smash: scene.smash?.cars };
    const cast = mode === "heist" || mode === "smash" ? casts[mode] : scene.racers;
    const fits = scene.racers.length === seats.length && cast?.length === seats.length &&
      scene.sea.waves.length === WAVE_COUNT &&
      scene.racers.every(({ standing: { place, nextGates } }) =>
        place - 1 in seats && nextGates.every((gate) => gate < gates)
      );
    if (fits) return scene;
    throw this.#file.damage("its samples are of some other match");
  }
}

/** The last that is due. The margin keeps `tick / 60` from rounding down to the tick before. */
function tickAt(seconds: number): number {
  return Math.floor(seconds * TICKS_PER_SECOND + 1e-6);
}

function readReplayFile(path: string): Uint8Array {
  try {
    const { isFile, size } = Deno.statSync(path);
    if (isFile && size <= MOST_REPLAY_MEGABYTES * 1_000_000) return Deno.readFileSync(path);
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${causeOf(error)}. Check its name.`);
  }
  throw new Failure(`${path} must be an ordinary file of at most ${MOST_REPLAY_MEGABYTES} MB.`);
}
