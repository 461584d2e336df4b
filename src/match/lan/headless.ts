// A machine with no window. It does with a `LanGame` what the screens do.

import { setTimeout as sleep } from "node:timers/promises";
import { Failure } from "../../scene/mod.ts";
import { LiveMatch } from "../live_match.ts";
import { packReplay } from "../replay/summary.ts";
import { LanGame } from "./lan_game.ts";
import type { Meeting } from "./mod.ts";
import type { LanHeat, LanResult } from "./view.ts";

const FRAME_MS = 50;
/** As host, it leaves the results up this long for those who have a screen. */
const RESULTS_MS = 10_000;
const FEWEST_MACHINES = 2;

export interface HeadlessOptions {
  /** Leave this many seconds after the first heat has loaded. */
  quitAfter?: number;
  say(progress: string): void;
  saveReplay(file: string, bytes: Uint8Array): Promise<void>;
  /** Told of each match's result that is not the one to leave with. */
  onResult(result: LanResult): void;
}

export async function playHeadless(
  meeting: Meeting,
  options: HeadlessOptions,
): Promise<LanResult | undefined> {
  using match = new LiveMatch();
  await using lan = await LanGame.enter(match, meeting.target, meeting.options);
  const { isHost, courseTitle } = lan.lobby;
  options.say(isHost ? `Hosting at ${lan.addresses.join(" and ")}` : `Joined, for ${courseTitle}`);
  return await new Headless(match, lan, meeting, options).play();
}

class Headless {
  #heat: LanHeat | undefined;
  #isSettled = true;
  #hasStarted = false;
  #leaveAt = Infinity;
  #goOnAt: number | undefined;

  constructor(
    private readonly match: LiveMatch,
    private readonly lan: LanGame,
    private readonly meeting: Meeting,
    private readonly options: HeadlessOptions,
  ) {}

  async play(): Promise<LanResult | undefined> {
    const { lan, options } = this;
    for (; performance.now() < this.#leaveAt; await sleep(FRAME_MS)) {
      lan.takeNotices().forEach((notice) => options.say(notice));
      if (lan.ending) break;
      if (await this.#follow()) {
        if (this.meeting.quitAtEnd) break;
        options.onResult((await lan.result())!);
      }
      if (lan.lobby.isHost) this.#chair();
    }
    await this.#settle();
    if (lan.ending) throw new Failure(lan.ending);
    return await lan.result();
  }

  /** Tells whether a match has just ended. */
  async #follow(): Promise<boolean> {
    const { match, lan, lan: { heat } } = this;
    if (!this.#isSettled) {
      match.takeEvents();
      const { phase } = match.scene();
      if (phase !== "countdown" && !this.#hasStarted) this.options.say("Racing");
      this.#hasStarted = phase !== "countdown";
      if (phase !== "over" && heat === this.#heat) return false;
      await this.#settle();
      const { cup } = this.#heat!;
      return phase === "over" && cup?.race === cup?.races;
    }
    if (heat && heat !== this.#heat) {
      await lan.load(this.#heat = heat);
      lan.begin();
      this.#isSettled = this.#hasStarted = false;
      const { quitAfter = Infinity } = this.options;
      this.#leaveAt = Math.min(this.#leaveAt, performance.now() + 1000 * quitAfter);
    }
    return false;
  }

  async #settle(): Promise<void> {
    if (this.#isSettled) return;
    this.#isSettled = true;
    const heat = this.#heat!, file = this.meeting.replayFileFor(heat);
    this.lan.dismiss(heat);
    if (!file) return;
    const { recording } = await this.match.report();
    await this.options.saveReplay(file, packReplay(recording, heat.course));
  }

  #chair(): void {
    const { lan, lan: { lobby: { stage, quorum, machines, obstacle } } } = this;
    if (!obstacle && quorum === 0 && machines.length >= FEWEST_MACHINES) lan.start();
    if (stage !== "results") return this.#goOnAt = undefined;
    this.#goOnAt ??= performance.now() + (this.meeting.quitAtEnd ? 0 : RESULTS_MS);
    if (this.#isSettled && performance.now() >= this.#goOnAt) lan.goOn();
  }
}
