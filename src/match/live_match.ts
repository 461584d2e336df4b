// The main thread's side of a match that runs in real time in a Worker.

import { Worker } from "node:worker_threads";
import type { MatchResult, MatchSetup, TrackData } from "../game/mod.ts";
import { type Command, type GameEvent, type Scene, TICKS_PER_SECOND } from "../scene/mod.ts";
import { blendScenes } from "./blend.ts";
import { type Reply, type Request, sharedClock } from "./messages.ts";

/** When a tick arrives late, motion is carried on for up to this many ticks rather than held. */
const FURTHEST_SHARE = 1.5;

/** If the Worker fails, `load`, `stop` and `scene` pass its error on. */
export class LiveMatch {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), {
    name: "match",
    // Its garbage is a scene at a time, so a small nursery is enough, and saves 10 MB.
    resourceLimits: { maxYoungGenerationSizeMb: 2 },
  });
  #previous!: Scene;
  #latest!: Scene;
  #latestDue = 0;
  #events: GameEvent[] = [];
  #loading?: PromiseWithResolvers<void>;
  #stopping?: PromiseWithResolvers<MatchResult>;
  #failure?: Error;

  /** Make one early: its thread starts while other things load. */
  constructor() {
    this.#worker.on("message", (reply: Reply) => this.#receive(reply));
    this.#worker.on("error", (error) => this.#fail(error));
  }

  /** Replaces any match in progress with a new one, paused at tick 0. */
  load(setup: MatchSetup, track: TrackData, autopilot: boolean): Promise<void> {
    return (this.#loading = this.#ask({ kind: "load", setup, track, autopilot })).promise;
  }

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
    return blendScenes(this.#previous, this.#latest, Math.max(0, Math.min(FURTHEST_SHARE, share)));
  }

  /** Those that have arrived since the last call. */
  takeEvents(): GameEvent[] {
    return this.#events.splice(0);
  }

  /** Stops the match, and gives its result as it stands. */
  stop(): Promise<MatchResult> {
    return (this.#stopping = this.#ask({ kind: "stop" })).promise;
  }

  [Symbol.dispose](): void {
    this.#worker.terminate();
  }

  #send(request: Request): void {
    this.#worker.postMessage(request);
  }

  #ask<Answer>(request: Request): PromiseWithResolvers<Answer> {
    const answer = Promise.withResolvers<Answer>();
    if (this.#failure) answer.reject(this.#failure);
    else this.#send(request);
    return answer;
  }

  #receive(reply: Reply): void {
    if (reply.kind === "failed") return this.#fail(reply.error);
    if (reply.kind === "result") return this.#stopping?.resolve(reply.result);
    if (reply.kind === "loaded") {
      this.#previous = this.#latest = reply.scene;
      this.#events = [];
      return this.#loading?.resolve();
    }
    this.#previous = this.#latest;
    this.#latest = reply.scene;
    this.#latestDue = reply.dueSeconds;
    this.#events.push(...reply.events);
  }

  #fail(cause: unknown): void {
    this.#failure ??= new Error(`The match stopped: ${cause}`, { cause });
    this.#loading?.reject(this.#failure);
    this.#stopping?.reject(this.#failure);
  }
}
