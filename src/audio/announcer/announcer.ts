// Chooses what the announcer says, and when. It times itself by the script and not by the mixer,
// so captions work with no audio device.

import type { GameEvent, Scene } from "../../scene/mod.ts";
import type { Desk } from "../desk.ts";
import { type Call, CALLS, type Commentary, type Line } from "./calls.ts";
import type { Script } from "./script.ts";

/** A caption stays for this long after its words, unless others follow. */
const LINGER_SECONDS = 0.6;

/** Marks a state that has been remarked on already. */
const REMARKED = Infinity;

const NOBODY = -1;

interface Remark {
  line: Line;
  player: number;
  staleAt: number;
  isStillSo?(scene: Scene): boolean;
}

export class Announcer {
  readonly #desk: Desk;
  readonly #script: Script;
  /** Each player's seat: the one that its view followed first, whoever it watches later. */
  #seats: number[] = [];
  /** By player, then by state: when it began. Empty if the last frame was not seen. */
  #since: (number | undefined)[][] = [];
  #waiting: Remark[] = [];
  readonly #restsUntil = new Map<`${Line} ${number}`, number>();
  #commentary: Commentary | undefined;
  #words = "";
  #endsAt = -Infinity;

  constructor(desk: Desk, script: Script) {
    this.#desk = desk;
    this.#script = script;
  }

  caption(now: number): string | undefined {
    return now < this.#endsAt + LINGER_SECONDS ? this.#words : undefined;
  }

  /** Starts on a match afresh. Without a commentary, it says nothing of it. */
  begin(commentary: Commentary | undefined): void {
    this.#commentary = commentary;
    this.#seats = [];
    this.#restsUntil.clear();
    this.lookAway();
  }

  /** It is missing some frames, and will take whatever it next sees as old news. */
  lookAway(): void {
    this.#since = [];
  }

  hush(): void {
    this.#desk.hush();
    this.#waiting = [];
    this.#endsAt = -Infinity;
  }

  /** Speaks a word with no caption, so that its volume can be judged. */
  audition(): void {
    const take = this.#script.take("go");
    this.hush();
    if (take) this.#desk.speak(take.recording);
  }

  announce(line: Line, now: number): void {
    if (this.#commentary) this.#queue(line, NOBODY, now);
    this.#speak(now);
  }

  /** `seats` are those that the views follow. */
  hear(scene: Scene, events: readonly GameEvent[], seats: number[], now: number): void {
    if (this.#seats.length === 0) this.#seats = seats;
    for (const event of events) {
      const line = this.#commentary?.events[event.kind]?.(event, this.#seats, scene);
      if (line) this.#queue(line, this.#seats.indexOf(event.seat), now);
    }
    this.#seats.forEach((seat, player) => this.#watch(scene, seat, player, now));
    this.#speak(now, scene);
  }

  #watch(scene: Scene, seat: number, player: number, now: number): void {
    const isFirstSight = !this.#since[player];
    const since = this.#since[player] ??= [];
    this.#commentary?.states.forEach(({ line, holds, afterSeconds }, state) => {
      if (!holds(scene.racers[seat], scene)) return since[state] = undefined;
      if (now < (since[state] ??= isFirstSight ? REMARKED : now) + afterSeconds) return;
      since[state] = REMARKED;
      this.#queue(line, player, now, (scene) => holds(scene.racers[seat], scene));
    });
  }

  #queue(line: Line, player: number, now: number, isStillSo?: Remark["isStillSo"]): void {
    const { isShared, staleSeconds }: Call = CALLS[line];
    const staleAt = now + staleSeconds;
    this.#waiting.push({ line, player: isShared ? NOBODY : player, staleAt, isStillSo });
  }

  #speak(now: number, scene?: Scene): void {
    if (now < this.#endsAt || this.#waiting.length === 0) return;
    this.#waiting = this.#waiting.filter(({ line, player, staleAt, isStillSo }) =>
      now <= staleAt && now >= (this.#restsUntil.get(`${line} ${player}`) ?? now) &&
      (!scene || !isStillSo || isStillSo(scene))
    ).sort((a, b) => CALLS[b.line].priority - CALLS[a.line].priority);
    const remark = this.#waiting.shift();
    if (!remark) return;

    const { line, player } = remark;
    const isNamed = player !== NOBODY && this.#seats.length > 1;
    const lines = isNamed ? [`player-${this.#seats[player] + 1}`, line] : [line];
    const takes = lines.flatMap((line) => this.#script.take(line) ?? []);
    for (const { recording } of takes) this.#desk.speak(recording);
    this.#words = takes.map(({ text }) => text).join(" ");
    this.#endsAt = takes.reduce((end, { seconds }) => end + seconds, now);
    this.#restsUntil.set(`${line} ${player}`, now + CALLS[line].restSeconds);
  }
}
