// What a player feels through a pad: jolts that die away, over the hum of a boost or the ground.

import {
  type EventKind,
  type GameEvent,
  type GroundName,
  groundSpeedOf,
  type Motion,
} from "../scene/mod.ts";
import type { Device } from "./device.ts";
import { shareOf } from "./tuning.ts";

/** The heavy motor and the light one, each from 0 to 1. */
interface Motors {
  low: number;
  high: number;
}

interface Jolt extends Motors {
  seconds: number;
  /** The event's amounts at which it begins to be felt and is at full strength, if it varies. */
  range?: [number, number];
}

const JOLTS: Partial<Record<EventKind, Jolt>> = {
  splash: { low: 0.7, high: 0.15, seconds: 0.25, range: [0.5, 8] },
  bump: { low: 0.9, high: 0.5, seconds: 0.25, range: [0.5, 12] },
  hit: { low: 1, high: 1, seconds: 0.7 },
  blocked: { low: 0.2, high: 0.6, seconds: 0.2 },
  boost: { low: 0.45, high: 0.8, seconds: 0.4, range: [-1, 3] },
  "gate-missed": { low: 0.5, high: 0, seconds: 0.35 },
  landing: { low: 0.9, high: 0.3, seconds: 0.25, range: [0.5, 10] },
  gear: { low: 0.1, high: 0.4, seconds: 0.1 },

  "stand-smashed": { low: 0.9, high: 1, seconds: 0.55 },
  "stand-held": { low: 0.8, high: 0.2, seconds: 0.3, range: [0, 10] },
  "barrier-broken": { low: 0.7, high: 0.8, seconds: 0.3 },
  rammed: { low: 1, high: 1, seconds: 0.8 },
  oiled: { low: 0.1, high: 0.55, seconds: 0.7 },

  "guard-alarmed": { low: 0.8, high: 0.9, seconds: 0.45 },
  caught: { low: 1, high: 0.5, seconds: 0.7 },
  freed: { low: 0.1, high: 0.5, seconds: 0.2 },
  "lock-picked": { low: 0, high: 0.4, seconds: 0.08 },
};
const BOOST_HUM: Motors = { low: 0, high: 0.2 };
/** What wheels feel of each ground, from `ROUGH_METRES_PER_SECOND` up. The rest are smooth. */
const ROUGH: Partial<Record<GroundName, Motors>> = {
  dirt: { low: 0.06, high: 0.1 },
  cobbles: { low: 0, high: 0.07 },
  grass: { low: 0.2, high: 0.05 },
  snow: { low: 0.1, high: 0.03 },
  sand: { low: 0.22, high: 0.14 },
  mud: { low: 0.34, high: 0 },
  water: { low: 0.28, high: 0.1 },
};
const ROUGH_METRES_PER_SECOND = 16;
const SKID: Motors = { low: 0, high: 0.18 };
/** The hull being thrown up by a wave, by its speed upwards in metres a second. */
const WAVE: Jolt = { low: 0.3, high: 0, seconds: 0, range: [1, 4] };

/** Each order is a report over USB or Bluetooth, and too many delay the pad's own. */
const ORDER_MILLISECONDS = { leastGap: 50, gap: 120, lasts: 200 };
/** A rise of this much is felt at once. */
const SUDDEN = 0.25;
const FAINTEST = 0.02;

export class Rumble {
  #jolts: { jolt: Jolt; strength: number; at: number }[] = [];
  #last = { low: 0, high: 0, at: -Infinity };

  /** Orders run out by themselves, so the pad is still soon after the last call. */
  feel(device: Device, motion: Motion, events: readonly GameEvent[], now: number): void {
    for (const { kind, amount } of events) {
      const jolt = JOLTS[kind];
      if (jolt) this.#jolts.push({ jolt, strength: strengthOf(jolt, amount), at: now });
    }
    const { low, high } = this.#mix(motion, now);
    const last = this.#last;
    const isSudden = Math.max(low - last.low, high - last.high) > SUDDEN;
    if (now - last.at < ORDER_MILLISECONDS[isSudden ? "leastGap" : "gap"]) return;

    const { rumble } = device.bindings.tuning;
    const isFelt = Math.max(low, high) * rumble > FAINTEST;
    this.#last = { low, high, at: isFelt ? now : last.at };
    if (isFelt) device.hardware?.rumble(low * rumble, high * rumble, ORDER_MILLISECONDS.lasts);
  }

  #mix({ boosting, velocity, wetness, wheels }: Motion, now: number): Motors {
    const motors = { low: 0, high: 0 };
    const add = ({ low, high }: Motors, strength: number) => {
      motors.low = Math.max(motors.low, low * strength);
      motors.high = Math.max(motors.high, high * strength);
    };
    add(BOOST_HUM, Number(boosting));
    add(WAVE, strengthOf(WAVE, velocity[1]) * wetness);
    if (wheels) {
      const { ground, contact, skid } = wheels, rough = ROUGH[ground];
      const pace = shareOf(0, ROUGH_METRES_PER_SECOND, groundSpeedOf({ velocity }));
      if (rough) add(rough, contact * pace);
      add(SKID, contact * skid);
    }
    this.#jolts = this.#jolts.filter(({ jolt, at }) => now - at < jolt.seconds * 1000);
    for (const { jolt, strength, at } of this.#jolts) {
      add(jolt, strength * (1 - (now - at) / (jolt.seconds * 1000)));
    }
    return motors;
  }
}

function strengthOf({ range }: Jolt, amount: number): number {
  return range ? shareOf(...range, amount) : 1;
}
