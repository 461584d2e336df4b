// Animates any number, colour or vector, in the menus and in the world. A tween is a function of
// the time since it began and keeps no state, so one can be declared once and played many times:
//
//     const rise = tween<Vec3>([0, -2, 0], [0, 0, 0], { seconds: 0.8, easing: "back" });
//     body.position = rise(ageSeconds);

import { clamp, type Easing, EASINGS, mix, ramp } from "./easing.ts";

export type Animated = number | readonly number[];
export type Tween<Value> = (seconds: number) => Value;

/** So that a tween from 0 to 1 is one of numbers, and not of those two. */
type Widened<Value> = Value extends number ? number : Value;

export interface Timing {
  /** It rests at its first value until then. */
  delaySeconds?: number;
  /** Without one, it rests at its last value. */
  loop?: "repeat" | "mirror";
}

export interface Leg {
  seconds: number;
  /** "out" unless given. */
  easing?: keyof typeof EASINGS | Easing;
}

/** A value, when it is reached, and the easing of the way there. */
export interface Keyframe<Value> extends Leg {
  value: Value;
}

export function tween<Value extends Animated>(
  from: Value,
  to: Value,
  { seconds, easing, ...timing }: Leg & Timing,
): Tween<Widened<Value>> {
  return keyframes([{ seconds: 0, value: from }, { seconds, value: to, easing }], timing);
}

/** The keys are in order of time. */
export function keyframes<Value extends Animated>(
  keys: readonly [Keyframe<Value>, ...Keyframe<Value>[]],
  { delaySeconds = 0, loop }: Timing = {},
): Tween<Widened<Value>> {
  const last = keys[keys.length - 1];
  return (sinceStart) => {
    const seconds = wind(sinceStart - delaySeconds, last.seconds, loop);
    const next = keys.findIndex((key) => key.seconds > seconds);
    if (next <= 0) return (next === 0 ? keys[0] : last).value as Widened<Value>;
    const from = keys[next - 1], to = keys[next], { easing = "out" } = to;
    const ease = typeof easing === "string" ? EASINGS[easing] : easing;
    const share = ease(ramp(seconds, from.seconds, to.seconds));
    return between(from.value, to.value, share) as Widened<Value>;
  };
}

/** Follows a value that jumps. Sent elsewhere in mid-flight, it turns from wherever it is. */
export class Glide<Value extends Animated = number> {
  readonly #leg: Leg;
  #flight?: { to: Value; startedAt: number; at: Tween<Widened<Value>> };

  constructor(leg: Leg = { seconds: 0.16 }) {
    this.#leg = leg;
  }

  /** Where it is `now`, in seconds on any one clock. It begins at its first target. */
  towards(to: Value, now: number): Widened<Value> {
    const flight = this.#flight;
    const here = flight ? flight.at(now - flight.startedAt) : to as Widened<Value>;
    if (!flight || !isSame(flight.to, to)) {
      this.#flight = { to, startedAt: now, at: tween(here as Value, to, this.#leg) };
    }
    return here;
  }
}

function wind(seconds: number, length: number, loop: Timing["loop"]): number {
  if (seconds < 0) return seconds;
  if (!loop || length === 0) return clamp(seconds, 0, length);
  return loop === "repeat" ? seconds % length : length - Math.abs(seconds % (2 * length) - length);
}

function between(from: Animated, to: Animated, share: number): Animated {
  if (typeof from === "number") return mix(from, to as number, share);
  return from.map((part, index) => mix(part, (to as number[])[index], share));
}

function isSame(one: Animated, other: Animated): boolean {
  if (typeof one === "number") return one === other;
  return one.every((part, index) => part === (other as number[])[index]);
}
