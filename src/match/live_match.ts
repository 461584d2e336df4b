// The main thread's side of a match that runs in real time in a Worker.

import { Worker } from "node:worker_threads";
import type { MatchSetup, TrackData } from "../game/mod.ts";
import { type Command, type GameEvent, type Scene, TICKS_PER_SECOND } from "../scene/mod.ts";
import { blendScenes } from "./blend.ts";
import type { LanNews, LanRequest } from "./lan/line.ts";
import {
  type Insight,
  type Reply,
  type Report,
  type Request,
  type Shared,
  sharedClock,
} from "./messages.ts";

/** When a tick arrives late, motion is carried on for up to this many ticks rather than held. */
const FURTHEST_SHARE = 1.5;

/** If the Worker fails, `load`, `report` and `scene` pass its error on. */
export class LiveMatch {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), {
    name: "match",
    // Its garbage is a scene at a time, so a small nursery is enough, and saves 10 MB.
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  #previous!: () => Scene;
  #latest!: () => Scene;
  #latestTick = 0;
  #latestDue = 0;
  #events: GameEvent[] = [];
  /** Answers come in the order that they were asked for. */
  readonly #loading: PromiseWithResolvers<void>[] = [];
  readonly #reporting: PromiseWithResolvers<Report>[] = [];
  #insight?: Insight;
  #failure?: Error;
  #onLanNews?: (news: LanNews) => void;

  /** Make one early: its thread starts while other things load. */
  constructor() {
    this.#worker.on("message", (reply: Reply) => this.#receive(reply));
    this.#worker.on("error", (error) => this.#fail(error));
  }

  /** Replaces any match in progress with a new one, paused at tick 0. */
  load(setup: MatchSetup, track: TrackData, autopilot: boolean, shared?: Shared): Promise<void> {
    return this.#ask({ kind: "load", setup, track, autopilot, shared }, this.#loading);
  }

  /** For `LanGame`, whose lobby lives in this Worker. Gives the means to speak to it. */
  openLine(onNews: (news: LanNews) => void): (request: LanRequest) => void {
    this.#onLanNews = onNews;
    return (request) => this.#send({ kind: "lan", request });
  }

  /** A LAN match takes no notice. */
  setPaused(paused: boolean): void {
    this.#send({ kind: "pause", paused });
  }

  command(seat: number, command: Command): void {
    this.#send({ kind: "command", seat, command });
  }

  /** The scene one tick ago, which always lies between two that have arrived. */
  scene(): Scene {
    if (this.#failure) throw this.#failure;
    const share = (sharedClock() - this.#latestDue) * TICKS_PER_SECOND;
    return blendScenes(
      this.#previous(),
      this.#latest(),
      Math.max(0, Math.min(FURTHEST_SHARE, share)),
    );
  }

  /** Those that have arrived since the last call. */
  takeEvents(): GameEvent[] {
    return this.#events.splice(0);
  }

  /** Runs the rest of the match at once. A LAN match takes no notice. */
  skipToEnd(): void {
    this.skipTo(Infinity);
  }

  skipTo(tick: number): void {
    this.#send({ kind: "skip", tick });
  }

  /** The match as it stands. It carries on. */
  report(): Promise<Report> {
    return this.#ask({ kind: "report" }, this.#reporting);
  }

  setDiagnosing(wanted: boolean): void {
    this.#send({ kind: "diagnose", wanted });
  }

  /** The latest that arrived while diagnosing. */
  get insight(): Insight | undefined {
    return this.#insight;
  }

  [Symbol.dispose](): void {
    this.#worker.terminate();
    this.#onLanNews?.({ kind: "ended" });
  }

  #send(request: Request): void {
    this.#worker.postMessage(request);
  }

  #ask<Answer>(request: Request, waiting: PromiseWithResolvers<Answer>[]): Promise<Answer> {
    if (this.#failure) return Promise.reject(this.#failure);
    const answer = Promise.withResolvers<Answer>();
    waiting.push(answer);
    this.#send(request);
    return answer.promise;
  }

  #receive(reply: Reply): void {
    if (reply.kind === "failed") return this.#fail(reply.error);
    if (reply.kind === "lan") return this.#onLanNews?.(reply.news);
    if (reply.kind === "report") return this.#reporting.shift()?.resolve(reply.report);
    if (reply.kind === "loaded") {
      this.#previous = this.#latest = () => reply.scene;
      this.#latestTick = 0;
      this.#events = [];
      this.#insight = undefined;
      return this.#loading.shift()?.resolve();
    }
    let scene: Scene | undefined;
    const latest = () => scene ??= JSON.parse(reply.sceneJson) as Scene;
    // After a skip there is nothing to blend from.
    this.#previous = reply.tick === this.#latestTick + 1 ? this.#latest : latest;
    this.#latest = latest;
    this.#latestTick = reply.tick;
    this.#insight = reply.insight ?? this.#insight;
    this.#latestDue = reply.dueSeconds;
    this.#events.push(...reply.events);
  }

  #fail(cause: unknown): void {
    this.#failure ??= new Error(`The match stopped: ${cause}`, { cause });
    for (const { reject } of [...this.#loading, ...this.#reporting]) reject(this.#failure);
    this.#onLanNews?.({ kind: "failed", error: this.#failure });
  }
}
