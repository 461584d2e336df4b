// Which clips the mixer is to hold. Effects are kept decoded, so it holds only what a match can use.

import type { Scene } from "../../scene/mod.ts";
import { CLIP_INDEX, CLIP_NAMES, type ClipName } from "../clips.ts";
import {
  type Air,
  ALARM,
  CHARGE,
  type Effect,
  type Loop,
  MENU_EFFECTS,
  type Repertoire,
  VEHICLES,
} from "../repertoire/mod.ts";

export class Stock {
  /** By the index of each clip's name: 1 to hold it. */
  readonly wanted = new Uint8Array(CLIP_NAMES.length);

  constructor() {
    this.#empty();
  }

  /** All but the weather, which can be added as it comes on. */
  fill({ events, items = {}, things = {}, moods = [] }: Repertoire, air: Air, { racers }: Scene) {
    const layers = racers.flatMap(({ body }) => VEHICLES[body.model]?.layers ?? []);
    this.#empty();
    [
      ...[...Object.values(events), ...Object.values(items)].flat(),
      ...Object.values(things),
      ...moods,
      ...layers,
      ...layers.length > 0 ? [ALARM, CHARGE] : [],
      air.shore,
      air.birds,
    ].forEach((sound) => sound && this.add(sound));
  }

  add(sound: Effect | Loop): void {
    if ("clips" in sound) return sound.clips.forEach((clip) => this.#want(clip));
    this.#want(sound.clip);
    if (sound.blendClip) this.#want(sound.blendClip);
  }

  #want(clip: ClipName): void {
    this.wanted[CLIP_INDEX[clip]] = 1;
  }

  #empty(): void {
    this.wanted.fill(0);
    for (const effect of Object.values(MENU_EFFECTS)) this.add(effect);
  }
}
