// Turns events into sounds that play once.

import { EVERYONE, type GameEvent, type Scene, type Vec3 } from "../../scene/mod.ts";
import { CLIP_INDEX, type ClipName } from "../clips.ts";
import { copyMotion, type Desk, Source } from "../desk.ts";
import { CHARGE, type Effect, type Repertoire } from "../repertoire/mod.ts";
import { Shuffle } from "../shuffle.ts";
import type { Surroundings } from "./surroundings.ts";

const STILL: Vec3 = [0, 0, 0];

export class Shots {
  readonly #desk: Desk;
  readonly #source = new Source();
  readonly #shuffles = new Map<Effect, Shuffle<ClipName>>();
  /** By seat, as of the last frame. An event does not name its power-up, which by then is gone. */
  #items: (string | undefined)[] = [];
  #boostLevels: number[] = [];
  #repertoire: Repertoire = { events: {} };
  #surroundings: Surroundings | undefined;
  #waiting: { effect: Effect; event: GameEvent; dueAt: number }[] = [];
  readonly #restsUntil = new Map<Effect, number>();

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  begin(repertoire: Repertoire, surroundings: Surroundings | undefined): void {
    this.#repertoire = repertoire;
    this.#surroundings = surroundings;
    this.#items = [];
    this.#boostLevels = [];
    this.#waiting = [];
    this.#restsUntil.clear();
  }

  /** `followed` holds the seats whose own chimes are heard. */
  hear(scene: Scene, events: readonly GameEvent[], followed: readonly number[], now: number): void {
    for (const event of events) {
      for (const effect of this.#effectsOf(event, scene)) this.#queue(effect, event, now);
    }
    if (this.#waiting.length > 0) {
      for (const { effect, event, dueAt } of this.#waiting) {
        if (dueAt <= now) this.#sound(effect, event, scene, followed);
      }
      this.#waiting = this.#waiting.filter(({ dueAt }) => dueAt > now);
    }
    scene.racers.forEach(({ item, motion: { boostLevel, boosting } }, seat) => {
      const hasCharged = !boosting && boostLevel > this.#boostLevels[seat];
      if (hasCharged && followed.includes(seat)) this.#desk.play(this.#prepare(CHARGE, boostLevel));
      this.#items[seat] = item?.name;
      this.#boostLevels[seat] = boostLevel;
    });
  }

  signal(effect: Effect): void {
    this.#desk.signal(this.#prepare(effect));
  }

  playAt(effect: Effect, position: Vec3): void {
    copyMotion(this.#prepare(effect), { position, velocity: STILL });
    this.#desk.play(this.#source);
  }

  #effectsOf({ kind, seat }: GameEvent, { racers }: Scene): Effect[] {
    const { events, items } = this.#repertoire;
    if (kind !== "item-used") return events[kind] ?? [];
    return items?.[this.#items[seat] ?? racers[seat].item?.name ?? ""] ?? [];
  }

  #queue(effect: Effect, event: GameEvent, now: number): void {
    const { amount, position } = event;
    const { amounts, floors, delaySeconds = 0, restSeconds } = effect;
    if (amounts && (amount < amounts[0] || amount >= amounts[1])) return;
    if (floors && !floors.includes(this.#surroundings?.floorAt(position) ?? "stone")) return;
    if (now < (this.#restsUntil.get(effect) ?? now)) return;
    if (restSeconds) this.#restsUntil.set(effect, now + restSeconds);
    this.#waiting.push({ effect, event, dueAt: now + delaySeconds });
  }

  #sound(effect: Effect, event: GameEvent, scene: Scene, followed: readonly number[]): void {
    const { amount, seat } = event, { reachMetres, staysPut, isForAll } = effect;
    if (!reachMetres) {
      if (followed.length === 0) return;
      if (isForAll || seat === EVERYONE) this.signal(effect);
      else if (followed.includes(seat)) this.#desk.play(this.#prepare(effect, amount));
      return;
    }
    const racer = staysPut ? undefined : scene.racers[seat];
    copyMotion(this.#prepare(effect, amount), {
      position: racer?.body.position ?? event.position,
      velocity: racer?.motion.velocity ?? STILL,
    });
    this.#desk.play(this.#source);
  }

  #prepare(effect: Effect, amount = 0): Source {
    const { gain, fullAmount, rate, scatter = 0, reachMetres = 0, priority = 1 } = effect;
    if (!this.#shuffles.has(effect)) this.#shuffles.set(effect, new Shuffle(() => effect.clips));
    const source = this.#source;
    source.clip = CLIP_INDEX[this.#shuffles.get(effect)!.next()!];
    source.gain = fullAmount ? gain * Math.min(1, amount / fullAmount) ** 0.7 : gain;
    source.rate = (rate?.(amount) ?? 1) * (1 + scatter * (2 * Math.random() - 1));
    source.reachMetres = reachMetres;
    source.priority = priority;
    return source;
  }
}
