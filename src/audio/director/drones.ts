// Holds the loops that a scene calls for.

import type { Racer, Scene, Thing, Threat, Weather } from "../../scene/mod.ts";
import { CLIP_INDEX } from "../clips.ts";
import { between, ramp } from "../curves.ts";
import { copyMotion, type Desk, type Ear, NO_CLIP, Source } from "../desk.ts";
import {
  ALARM,
  type Bed,
  type Loop,
  type Mood,
  type ThingLoop,
  VEHICLES,
} from "../repertoire/mod.ts";
import type { Stock } from "./stock.ts";
import { metresBetween, type Survey } from "./surroundings.ts";

/** Each seat's loops are a little out of tune with the next's, so that twins can be told apart. */
const DETUNE = [0, 0.024, -0.02, 0.04, -0.036, 0.011, -0.05];

/** The shore is placed this far from the ear. */
const SHORE_METRES = 8;

export class Drones {
  readonly #desk: Desk;
  readonly #stock: Stock;
  readonly #source = new Source();

  constructor(desk: Desk, stock: Stock) {
    this.#desk = desk;
    this.#stock = stock;
  }

  vehicle({ body, motion }: Racer, seat: number, isFollowed: boolean): void {
    const vehicle = VEHICLES[body.model];
    if (!vehicle) return;
    const { velocity } = motion, source = this.#source;
    const pace = Math.sqrt(velocity[0] ** 2 + velocity[2] ** 2) / vehicle.topSpeedMetresPerSecond;
    copyMotion(source, { position: body.position, velocity });
    for (const layer of vehicle.layers) {
      if (layer.reachMetres === 0 && !isFollowed) continue;
      this.#prepare(layer, seat);
      source.gain *= layer.level(motion, pace) * (isFollowed ? layer.ownShare ?? 1 : 1);
      if (source.gain === 0) continue;
      source.rate = layer.rate(motion, pace) * (1 + DETUNE[seat % DETUNE.length]);
      source.blend = layer.blend?.(motion) ?? 0;
      this.#desk.hold(source);
    }
  }

  thing({ id, body, velocity, scale }: Thing, loop: ThingLoop | undefined): void {
    if (!loop) return;
    const source = this.#prepare(loop, id);
    copyMotion(source, { position: body.position, velocity });
    source.gain *= Math.min(1, scale);
    source.rate = loop.rate;
    this.#desk.hold(source);
  }

  bed(bed: Bed, weather: Weather, cover: number): void {
    const level = bed.level(weather, cover);
    if (level === 0) return;
    const source = this.#prepare(bed, 0);
    source.gain *= level;
    source.rate += bed.rise * level;
    this.#stock.add(bed);
    this.#desk.hold(source);
  }

  mood(mood: Mood, scene: Scene, followed: number[]): void {
    const strength = followed.reduce((most, seat) => Math.max(most, mood.strength(scene, seat)), 0);
    if (strength === 0) return;
    const source = this.#prepare(mood, 0), { levels, rates, beatsPerSecond } = mood;
    source.gain *= between(levels, strength);
    if (rates) source.rate = between(rates, strength);
    if (beatsPerSecond) source.beatsPerSecond = between(beatsPerSecond, strength);
    this.#desk.hold(source);
  }

  alarm({ name, position, seconds }: Threat, ear: Ear, seat: number): void {
    const source = this.#prepare(ALARM, seat), { far, near } = ALARM.beatsPerSecond;
    const share = ALARM.metres / Math.max(ALARM.metres, metresBetween(position, ear.position));
    copyMotion(source, ear);
    source.position[0] += (position[0] - ear.position[0]) * share;
    source.position[2] += (position[2] - ear.position[2]) * share;
    source.rate = ALARM.rates[name] ?? 1;
    source.beatsPerSecond = far + (near - far) * ramp(ALARM.farSeconds, 0, seconds);
    this.#desk.hold(source);
  }

  shore(loop: Loop, { surf, shore }: Survey, ear: Ear, view: number): void {
    const source = this.#prepare(loop, view);
    copyMotion(source, ear);
    source.position[0] += shore[0] * SHORE_METRES;
    source.position[2] += shore[1] * SHORE_METRES;
    source.gain *= surf;
    this.#desk.hold(source);
  }

  #prepare({ clip, blendClip, gain, reachMetres, priority }: Loop, owner: number): Source {
    const source = this.#source;
    source.clip = CLIP_INDEX[clip];
    source.blendClip = blendClip ? CLIP_INDEX[blendClip] : NO_CLIP;
    source.owner = owner;
    source.gain = gain;
    source.reachMetres = reachMetres;
    source.priority = priority;
    source.rate = 1;
    source.blend = source.beatsPerSecond = 0;
    return source;
  }
}
