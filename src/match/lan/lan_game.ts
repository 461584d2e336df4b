// The main thread's side of a LAN game. The lobby and the race both live in a `LiveMatch`'s Worker,
// so nothing here has to be called on time. A screen reads `lobby` and `heat` in each frame:
//
//     await using lan = await enterGame(match, "192.168.1.20", options);
//     lan.setPlayers(players);            // whenever a name, boat or readiness changes
//     lan.choose(choices, course); lan.start();        // the host only
//     if (lan.heat !== shown) {           // a new heat, or undefined: back to the lobby
//       await lan.load(lan.heat);         // match.scene() is now tick 0
//       lan.begin();                      // once there is something to draw it with
//     }
//     match.command(seat, command);       // for heat.seats; scene(), takeEvents() as ever
//     await match.report();               // once the scene is over, or on leaving: for the replay
//     lan.dismiss(heat);                  // once it is no longer shown
//     lan.goOn();                         // the host, at the results

import type { Course } from "../../course/mod.ts";
import { Failure } from "../../scene/mod.ts";
import type { Choices } from "../choices.ts";
import type { LiveMatch } from "../live_match.ts";
import { fitsOn } from "../programme.ts";
import { CourseCache } from "./course_cache.ts";
import { Identity, saveDivergence } from "./files.ts";
import type {
  CourseFiles,
  HeatNotice,
  LanNews,
  LanRequest,
  NetworkOptions,
  Opening,
} from "./line.ts";
import { holdUpIn, noticesBetween } from "./notices.ts";
import { Scorecard } from "./scorecard.ts";
import type { LanHeat, LanResult, LobbyPlayer, LobbyView } from "./view.ts";

export interface LanOptions extends NetworkOptions {
  /** The data folder, for this machine's identity and for reports. */
  folder: string;
  /** Up to eight. */
  players: LobbyPlayer[];
  /** A bot drives each local seat, and the players stay ready. */
  autopilot: boolean;
}

/** `choices.course` is ignored in favour of `course`. */
export type Hosting = Omit<Opening, "course"> & { course: Course };

/** A Worker is in one game at a time. */
const latestGames = new WeakMap<LiveMatch, LanGame>();

export class LanGame {
  /** What others could type to reach this machine, each as `ADDRESS:PORT`. */
  addresses: string[] = [];
  /** Why this machine is no longer in the game, as a line or two for the player. */
  ending: string | undefined;
  #send: (request: LanRequest) => void;
  readonly #courses = new CourseCache();
  readonly #scorecard = new Scorecard();
  readonly #notices: string[] = [];
  readonly #entered = Promise.withResolvers<void>();
  readonly #left = Promise.withResolvers<void>();
  #latest!: Extract<LanNews, { kind: "view" }>;
  readonly #heats = new WeakMap<LanHeat, HeatNotice>();
  #heat?: LanHeat;
  #loaded?: LanHeat;
  #chosen?: Course;
  #failure?: Error;

  /** See `enterGame`. */
  static async enter(
    match: LiveMatch,
    target: Hosting | string,
    options: LanOptions,
    signal?: AbortSignal,
  ): Promise<LanGame> {
    const sent = typeof target === "string"
      ? target
      : { ...target, course: filesOf(target.course) };
    // One that was given up may still be looking up its host's name, and will have a last word.
    while (latestGames.has(match)) await latestGames.get(match)!.leave();
    return await new LanGame(match, options).#open(sent, signal);
  }

  private constructor(private readonly match: LiveMatch, private readonly options: LanOptions) {
    this.#send = match.openLine((news) => this.#hear(news));
    latestGames.set(match, this);
    this.#left.promise.then(() => {
      // The Worker may go on to another game, which this one must not disturb.
      this.#send = () => {};
      latestGames.delete(match);
    });
  }

  /** A new object whenever anything in it has changed. If the Worker has failed, it throws. */
  get lobby(): LobbyView {
    if (this.#failure) throw this.#failure;
    return this.#latest.view;
  }

  /** The next to be raced, once it has arrived. It is read when first asked for, and may be bad. */
  get course(): Course | undefined {
    return this.#readCourse(this.#latest.digest);
  }

  /**
   * The heat that is being loaded, raced or looked back on: the same object for as long as it
   * lasts. Undefined in the lobby, and until its course has arrived.
   */
  get heat(): LanHeat | undefined {
    const notice = this.#latest.heat;
    if (notice?.heat === this.#heat?.id) return this.#heat;
    const course = notice && this.#readCourse(notice.digest)?.facing(notice.setup.direction);
    if (!course) return this.#heat = undefined;
    const { heat: id, setup, seats, isCup, index, count } = notice;
    if (!fitsOn(setup, course)) {
      this.#giveUp(`The host has called a match that cannot be played on ${course.name}.`);
      return this.#heat = undefined;
    }
    const cup = isCup ? { race: index + 1, races: count } : undefined;
    this.#heats.set(this.#heat = { id, course, setup, seats, cup }, notice);
    return this.#heat;
  }

  /** Why the heat stands still on this machine, if it does, in a few words. */
  get holdUp(): string | undefined {
    return holdUpIn(this.lobby);
  }

  /** Who came, left, returned or now hosts, and what went wrong: a short sentence each. */
  takeNotices(): string[] {
    return this.#notices.splice(0);
  }

  /** During a match, this takes effect in the next. */
  setPlayers(players: LobbyPlayer[]): void {
    this.#send({ kind: "players", players });
  }

  /** For the host, in the lobby. Without `course`, the course stays as it is. */
  choose(choices: Choices, course?: Course): void {
    const isNew = course && course !== this.#chosen;
    this.#chosen = course ?? this.#chosen;
    this.#send({ kind: "choose", choices, course: isNew ? filesOf(course) : undefined });
  }

  /** For the host. Does nothing while `lobby.obstacle` stands. */
  start(): void {
    this.#send({ kind: "start" });
  }

  /** For the host, at the results: takes everyone to the cup's next heat, or back to the lobby. */
  goOn(): void {
    this.#send({ kind: "go-on" });
  }

  /** For the host. That machine cannot come back to this game. */
  remove(machine: number): void {
    this.#send({ kind: "remove", machine });
  }

  /** Replaces the `LiveMatch`'s match with this heat at tick 0. Take the last one's report first. */
  load(heat: LanHeat): Promise<void> {
    const notice = this.#heats.get(this.#loaded = heat)!;
    this.#scorecard.enter(notice);
    return this.match.load(heat.setup, heat.course.track.data, this.options.autopilot, notice);
  }

  /** Says that the loaded heat can be shown. It starts when all have, or after 20 seconds. */
  begin(): void {
    this.#send({ kind: "begin", heat: this.#loaded!.id });
  }

  /** Until it is dismissed, a heat that has ended goes on moving, even after the others have left it. */
  dismiss({ id }: LanHeat): void {
    this.#send({ kind: "dismiss", heat: id });
  }

  /** Hands this machine's seats to the bot, as while a pause menu is open, or takes them back. */
  setAway(isAway: boolean): void {
    this.#send({ kind: "away", isAway });
  }

  /** Of the last match that was loaded, as it stands, if there has been one. */
  async result(): Promise<LanResult | undefined> {
    return this.#loaded && this.#scorecard.result((await this.match.report()).result);
  }

  /** After a heat's end it waits, for a moment at most, until the others have seen that end too. */
  leave(): Promise<void> {
    this.#send({ kind: "leave" });
    return this.#left.promise;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.leave();
  }

  async #open(target: Opening | string, signal?: AbortSignal): Promise<LanGame> {
    const { folder, port, bind, code, players, autopilot } = this.options;
    const identity = new Identity(folder), { secret } = identity;
    this.#left.promise.then(() => identity.release());
    this.#send({ kind: "open", secret, port, bind, code, players, autopilot, target });
    const giveUp = () => this.leave();
    signal?.addEventListener("abort", giveUp);
    if (signal?.aborted) giveUp();
    await this.#entered.promise.finally(() => signal?.removeEventListener("abort", giveUp));
    return this;
  }

  /** A course that the loader refuses puts this machine out of the game. */
  #readCourse(digest: string): Course | undefined {
    try {
      return this.#courses.read(digest);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.#giveUp(error.message);
    }
  }

  #giveUp(why: string): void {
    this.ending ??= why;
    this.leave();
  }

  #hear(news: LanNews): void {
    switch (news.kind) {
      case "opened":
        this.addresses = news.addresses;
        return;
      case "course":
        return this.#courses.add(news.digest, news.course);
      case "view":
        if (this.#latest) this.#notices.push(...noticesBetween(this.#latest.view, news.view));
        this.#latest = news;
        this.#courses.keepOnly(news.digest);
        this.#scorecard.follow(news.view);
        return this.#entered.resolve();
      case "figures":
        return this.#scorecard.count(news.heat, news.net);
      case "diverged":
        return void this.#notices.push(saveDivergence(this.options.folder, news.report));
      case "ended":
        this.ending ??= news.message ?? "You have left the game.";
        this.#entered.reject(new Failure(this.ending));
        return this.#left.resolve();
      case "failed":
        this.#entered.reject(this.#failure = news.error);
        return this.#left.resolve();
    }
  }
}

function filesOf({ name, files }: Course): CourseFiles {
  return { name, files };
}
