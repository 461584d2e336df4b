// The match's own thread. It keeps time, and a LAN game's lobby, whatever the main thread is doing.

import { parentPort } from "node:worker_threads";
import { loadModes, Track } from "../game/mod.ts";
import { releaseMemory } from "../memory/mod.ts";
import { TICKS_PER_SECOND } from "../scene/mod.ts";
import type { LanRequest } from "./lan/line.ts";
import type { Peer } from "./lan/peer.ts";
import { type Reply, type Request, sharedClock } from "./messages.ts";
import { Runner } from "./runner.ts";

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** In a LAN game, so that what arrives is answered soon. */
const LONGEST_SLEEP_MS = 8;

const TICKS_PER_INSIGHT = 2;
const TIMING_SMOOTHING = 0.03;

const post = (reply: Reply) => parentPort!.postMessage(reply);

/** The match on this machine alone, unless the latest to be loaded was a LAN game's. */
let local: Runner | undefined;
let peer: Peer | undefined;
let isRunning = false;
let timer: ReturnType<typeof setTimeout> | undefined;
/** When the present update began, and when its latest tick did. */
let updatedAt = 0, tickBeganAt = 0;
let diagnosing = false;
let tickSeconds = 0;
/** Requests wait their turn behind one that has to load code or open a socket. */
let requests = Promise.resolve();

parentPort!.on("message", (request: Request) => {
  requests = requests.then(() => obey(request)).catch(fail);
});

// Left unhandled, an error would be printed from this thread, stack and all.
addEventListener("error", (event) => {
  event.preventDefault();
  fail(event.error);
});

function fail(error: unknown): void {
  clearTimeout(timer);
  post({ kind: "failed", error });
}

function current(): Runner {
  return local ?? peer!.runner!;
}

async function obey(request: Request): Promise<void> {
  switch (request.kind) {
    case "load": {
      const { setup, autopilot, shared } = request;
      await loadModes([setup.mode]);
      const options = { setup, track: new Track(request.track), autopilot, onTick: show };
      // The track has its own, and in a forest this copy of them takes megabytes.
      request.track.solids = [];
      isRunning = false;
      // A machine that joins a race late is dropped if it is silent for all of these steps.
      keepTime();
      local = shared ? undefined : Runner.alone(options);
      if (shared) peer!.load(shared, options);
      keepTime();
      releaseMemory();
      return post({ kind: "loaded", scene: current().match.scene() });
    }
    case "command":
      return current().command(request.seat, request.command);
    case "pause":
      return run(!request.paused);
    case "skip":
      local?.skipTo(request.tick);
      return run(true);
    case "diagnose":
      diagnosing = request.wanted;
      return;
    case "report":
      return post({ kind: "report", report: current().report() });
    case "lan":
      await tellPeer(request.request);
      return keepTime();
  }
}

async function tellPeer(request: LanRequest): Promise<void> {
  if (request.kind !== "open") return peer?.obey(request);
  const { openPeer } = await import("./lan/station.ts");
  isRunning = false;
  peer = await openPeer(request, (news) => post({ kind: "lan", news }));
}

function run(wanted: boolean): void {
  isRunning = wanted && local !== undefined;
  local?.session?.hold();
  keepTime();
}

function keepTime(): void {
  clearTimeout(timer);
  updatedAt = tickBeganAt = sharedClock();
  if (isRunning) local!.session!.update(1000 * updatedAt);
  peer?.update(1000 * updatedAt);
  const isOnLan = peer?.hasEnded === false;
  if (!isRunning && !isOnLan) return;
  const session = (isRunning ? local : peer!.runner)?.session;
  const overdueMs = (session?.overdueMs ?? 0) % TICK_MS;
  const spareMs = TICK_MS - overdueMs - 1000 * (sharedClock() - updatedAt);
  const sleepMs = Math.max(0, Math.min(spareMs, isOnLan ? LONGEST_SLEEP_MS : TICK_MS));
  timer = setTimeout(keepTime, Math.ceil(sleepMs));
}

function show(runner: Runner): void {
  const { match, match: { tick }, session } = runner;
  tickSeconds += (sharedClock() - tickBeganAt - tickSeconds) * TIMING_SMOOTHING;
  const insight = diagnosing && tick % TICKS_PER_INSIGHT === 0
    ? { ...match.diagnostics(), tickMicroseconds: 1e6 * tickSeconds }
    : undefined;
  const dueSeconds = updatedAt - session!.overdueMs / 1000;
  const sceneJson = JSON.stringify(runner.scene());
  post({ kind: "update", sceneJson, tick, events: runner.takeEvents(), dueSeconds, insight });
  tickBeganAt = sharedClock();
}
