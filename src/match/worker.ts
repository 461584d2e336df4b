// The match's own thread. It keeps time whatever the main thread is doing.

import { parentPort } from "node:worker_threads";
import { Track } from "../game/mod.ts";
import { TICKS_PER_SECOND } from "../scene/mod.ts";
import { CommandLatch } from "./command_latch.ts";
import { collectGarbage } from "./garbage.ts";
import { Match } from "./match.ts";
import { type Reply, type Request, sharedClock } from "./messages.ts";

/** After a longer stall, such as a laptop's sleep, the race carries on from where it was. */
const LONGEST_CATCH_UP_SECONDS = 0.25;

const TICKS_PER_INSIGHT = 2;
const TIMING_SMOOTHING = 0.03;

const post = (reply: Reply) => parentPort!.postMessage(reply);

let match: Match;
let latches: CommandLatch[];
let timer: ReturnType<typeof setTimeout> | undefined;
/** When tick 0 would have been, had the match never paused. */
let origin = 0;
let diagnosing = false;
let tickSeconds = 0;

parentPort!.on("message", (request: Request) => {
  switch (request.kind) {
    case "load": {
      clearTimeout(timer);
      const { setup, track, autopilot } = request;
      latches = setup.seats.map(() => new CommandLatch());
      const source = autopilot ? undefined : (seat: number) => latches[seat].take();
      match = new Match(setup, new Track(track), source, { record: true });
      collectGarbage();
      return post({ kind: "loaded", scene: match.scene() });
    }
    case "command":
      return latches[request.seat].put(request.command);
    case "pause":
      return request.paused ? clearTimeout(timer) : resume();
    case "skip":
      match.runToEnd();
      return resume();
    case "diagnose":
      return diagnosing = request.wanted;
    case "report":
      return post({
        kind: "report",
        report: { result: match.result(), recording: match.recording() },
      });
  }
});

function resume(): void {
  clearTimeout(timer);
  origin = sharedClock() - match.tick / TICKS_PER_SECOND;
  keepTime();
}

// Left unhandled, an error would be printed from this thread, stack and all.
addEventListener("error", (event) => {
  event.preventDefault();
  clearTimeout(timer);
  post({ kind: "failed", error: event.error });
});

function keepTime(): void {
  const due = (tick: number) => origin + tick / TICKS_PER_SECOND;
  origin += Math.max(0, sharedClock() - due(match.tick) - LONGEST_CATCH_UP_SECONDS);
  let began = sharedClock();
  match.advanceTo(began - origin, () => {
    tickSeconds += (sharedClock() - began - tickSeconds) * TIMING_SMOOTHING;
    const insight = diagnosing && match.tick % TICKS_PER_INSIGHT === 0
      ? { ...match.diagnostics(), tickMicroseconds: 1e6 * tickSeconds }
      : undefined;
    const dueSeconds = due(match.tick);
    const sceneJson = JSON.stringify(match.scene());
    post({
      kind: "update",
      sceneJson,
      tick: match.tick,
      events: match.events(),
      dueSeconds,
      insight,
    });
    began = sharedClock();
  });
  const secondsToSpare = Math.max(0, due(match.tick + 1) - sharedClock());
  timer = setTimeout(keepTime, Math.ceil(1000 * secondsToSpare));
}
