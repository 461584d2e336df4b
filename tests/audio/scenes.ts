// Just enough of a scene to be heard.

import type { Surroundings } from "../../src/audio/mod.ts";
import type {
  EventKind,
  GameEvent,
  Motion,
  Racer,
  Thing,
  Vec3,
  Wheels,
} from "../../src/scene/mod.ts";

export function boat(
  model: string,
  position: Vec3 = [0, 0, 0],
  motion: Partial<Motion> = {},
  standing: Partial<Racer["standing"]> = {},
) {
  const still = { velocity: [0, 0, 0], throttle: 1, wetness: 1, drift: 0, slipstream: 0 };
  return {
    body: { model, position },
    motion: { ...still, boost: 0, boostLevel: 0, boosting: false, ...motion },
    standing: { place: 4, status: "racing", lap: 1, warning: null, ...standing },
    item: null,
    threats: [],
  } as unknown as Racer;
}

/** At 20 m/s on asphalt. */
export function car(model: string, wheels: Partial<Wheels> = {}, motion: Partial<Motion> = {}) {
  return boat(model, [0, 0, 0], {
    velocity: [0, 0, -20],
    wetness: 0,
    wheels: {
      gear: 3,
      revs: 0.8,
      isBraking: false,
      contact: 1,
      skid: 0,
      ground: "asphalt",
      ...wheels,
    },
    ...motion,
  });
}

/** Open sea, unless told otherwise. */
export function place(parts: Partial<Surroundings>): Surroundings {
  const flat = { heightAt: () => -10, isCovered: () => false, roofs: [], flocks: [] };
  return { air: "sea", floorAt: () => "water", ...flat, ...parts };
}

export function rocket(position: Vec3, velocity: Vec3 = [0, 0, 0]) {
  return { id: 10_000, body: { model: "rocket", position }, velocity, scale: 1 } as Thing;
}

export function event(
  kind: EventKind,
  seconds: number,
  seat = 0,
  amount = 0,
  position: Vec3 = [0, 0, 0],
): GameEvent {
  return { tick: Math.round(seconds * 60), kind, seat, amount, position };
}
