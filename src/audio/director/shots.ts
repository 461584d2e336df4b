// Turns events into sounds that play once.

import { EVERYONE, type GameEvent, type Scene, type Vec3 } from "../../scene/mod.ts";
import { CLIP_INDEX, type ClipName } from "../clips.ts";
import { copyMotion, type Desk, Source } from "../desk.ts";
import { Shuffle } from "../shuffle.ts";
import { CHARGE, type Effect, EVENT_EFFECTS, ITEM_EFFECTS } from "./effects.ts";

const STILL: Vec3 = [0, 0, 0];

export class Shots {
  readonly #desk: Desk;
  readonly #source = new Source();
  readonly #shuffles = new Map<Effect, Shuffle<ClipName>>();
  /** By seat, as of the last frame. An event does not name its power-up, which by then is gone. */
  #items: (string | undefined)[] = [];
  #boostLevels: number[] = [];

  constructor(desk: Desk) {
    this.#desk = desk;
  }

  forget(): void {
    this.#items = [];
    this.#boostLevels = [];
  }

  /** `followed` holds the seats whose own chimes are heard. */
  hear(scene: Scene, events: readonly GameEvent[], followed: readonly number[]): void {
    for (const event of events) {
      const { kind, seat } = event;
      for (const effect of EVENT_EFFECTS[kind] ?? []) this.#sound(effect, event, scene, followed);
      if (kind !== "item-used") continue;
      const effect = ITEM_EFFECTS[this.#items[seat] ?? scene.racers[seat].item?.name ?? ""];
      if (effect) this.#sound(effect, event, scene, followed);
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

  #sound(effect: Effect, event: GameEvent, scene: Scene, followed: readonly number[]): void {
    const { amount, seat } = event, { amounts, reachMetres, staysPut } = effect;
    if (amounts && (amount < amounts[0] || amount >= amounts[1])) return;
    if (!reachMetres) {
      if (followed.includes(seat)) this.#desk.play(this.#prepare(effect, amount));
      else if (seat === EVERYONE && followed.length > 0) this.signal(effect);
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
    const { gain, fullAmount, rates, scatter = 0, reachMetres = 0, priority = 1 } = effect;
    if (!this.#shuffles.has(effect)) this.#shuffles.set(effect, new Shuffle(() => effect.clips));
    const source = this.#source;
    source.clip = CLIP_INDEX[this.#shuffles.get(effect)!.next()!];
    source.gain = fullAmount ? gain * Math.min(1, amount / fullAmount) ** 0.7 : gain;
    source.rate = (rates?.[amount] ?? 1) * (1 + scatter * (2 * Math.random() - 1));
    source.reachMetres = reachMetres;
    source.priority = priority;
    return source;
  }
}
