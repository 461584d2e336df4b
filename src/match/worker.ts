// The match's own thread. It keeps time whatever the main thread is doing.

import { parentPort } from "node:worker_threads";
import { Track } from "../game/mod.ts";
import { TICKS_PER_SECOND } from "../scene/mod.ts";
import { CommandLatch } from "./command_latch.ts";
import { Match } from "./match.ts";
import { type Reply, type Request, sharedClock } from "./messages.ts";

/** After a longer stall, such as a laptop's sleep, the race carries on from where it was. */
const LONGEST_CATCH_UP_SECONDS = 0.25;

const post = (reply: Reply) => parentPort!.postMessage(reply);

let match: Match;
let latches: CommandLatch[];
let timer: ReturnType<typeof setTimeout> | undefined;
/** When tick 0 would have been, had the match never paused. */
let origin = 0;

parentPort!.on("message", (request: Request) => {
  if (request.kind === "command") return latches[request.seat].put(request.command);
  clearTimeout(timer);
  if (request.kind === "load") {
    const { setup, track, autopilot } = request;
    latches = setup.seats.map(() => new CommandLatch());
    match = new Match(
      setup,
      new Track(track),
      autopilot ? undefined : (seat) => latches[seat].take(),
    );
    post({ kind: "loaded", scene: match.scene() });
  } else if (request.kind === "stop") {
    post({ kind: "result", result: match.result() });
  } else if (!request.paused) {
    origin = sharedClock() - match.tick / TICKS_PER_SECOND;
    keepTime();
  }
});

// Left unhandled, an error would be printed from this thread, stack and all.
addEventListener("error", (event) => {
  event.preventDefault();
  clearTimeout(timer);
  post({ kind: "failed", error: event.error });
});

function keepTime(): void {
  const due = (tick: number) => origin + tick / TICKS_PER_SECOND;
  origin += Math.max(0, sharedClock() - due(match.tick) - LONGEST_CATCH_UP_SECONDS);
  match.advanceTo(sharedClock() - origin, () => {
    const dueSeconds = due(match.tick);
    post({ kind: "update", scene: match.scene(), events: match.events(), dueSeconds });
  });
  const secondsToSpare = Math.max(0, due(match.tick + 1) - sharedClock());
  timer = setTimeout(keepTime, Math.ceil(1000 * secondsToSpare));
}
