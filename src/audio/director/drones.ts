// Holds the loops that a scene calls for.

import type { Racer, Thing, Threat, Weather } from "../../scene/mod.ts";
import { CLIP_INDEX } from "../clips.ts";
import { ramp } from "../curves.ts";
import { copyMotion, type Desk, type Ear, NO_CLIP, Source } from "../desk.ts";
import { ALARM, type Loop, SURF, THING_LOOPS, VEHICLES, WEATHER_LOOPS } from "./loops.ts";
import { metresBetween, type Survey } from "./surroundings.ts";

/** Each seat's loops are a little out of tune with the next's, so that twins can be told apart. */
const DETUNE = [0, 0.024, -0.02, 0.04, -0.036, 0.011, -0.05];

export class Drones {
  readonly #desk: Desk;
  readonly #source = new Source();

  constructor(desk: Desk) {
    this.#desk = desk;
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

  thing({ id, body, velocity, scale }: Thing): void {
    const loop = THING_LOOPS[body.model];
    if (!loop) return;
    const source = this.#prepare(loop, id);
    copyMotion(source, { position: body.position, velocity });
    source.gain *= Math.min(1, scale);
    source.rate = loop.rate;
    this.#desk.hold(source);
  }

  weather(weather: Weather): void {
    for (const loop of WEATHER_LOOPS) {
      const source = this.#prepare(loop, 0), level = loop.level(weather);
      source.gain *= level;
      source.rate += loop.rise * level;
      if (level > 0) this.#desk.hold(source);
    }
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

  surf({ surf, shore }: Survey, ear: Ear, view: number): void {
    const source = this.#prepare(SURF, view);
    copyMotion(source, ear);
    source.position[0] += shore[0] * SURF.metres;
    source.position[2] += shore[1] * SURF.metres;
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
