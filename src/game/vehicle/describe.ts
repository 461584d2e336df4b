// How any vehicle appears in a `Scene`. Nothing here feeds back into the simulation.

import { type Body, type Colour, colourFromHex, type Motion, type Vec3 } from "../../scene/mod.ts";
import { describeWheels } from "../car/describe.ts";
import { clamp, cosine, sine } from "../exact.ts";
import type { Seat } from "../setup.ts";
import { State } from "../state.ts";
import type { Craft } from "./craft.ts";
import { boostMeter } from "./drift.ts";
import { fleetLayout, makeFleet } from "./fleet.ts";
import { KINDS } from "./kinds.ts";
import { type VehicleName, VEHICLES } from "./specs.ts";
import { stuntRotation } from "./stunts.ts";
import { groundSpeed } from "./vehicle.ts";

/** By seat. None is the colour of the sea, and the first eight stand out on navy and apart. */
// deno-fmt-ignore
export const SEAT_COLOURS = [
  "#f5332b", "#ffe018", "#a240d0", "#3ecc5c", "#ff8f0e", "#ff94d8", "#3f7bff", "#f7f4ec",
  "#c8f02a", "#a3182f", "#2e3140", "#0f8f5a", "#ffab91", "#5b2a9e", "#b9772e", "#c9a6ff",
  "#d81bc9", "#7d8a1c", "#9fb2c4", "#16307a", "#ffe98a", "#6b3d24", "#8ff0c0", "#e0566f",
].map(colourFromHex);

/** How far the pilot leans into a turn. A car's seat leaves less room for it. */
const LEAN_TURNS = { astride: 0.055, seated: 0.02 };

export function seatColour(seat: number): Colour {
  return SEAT_COLOURS[seat];
}

/** A vehicle at rest at the origin, with its pilot, its moving parts and the seat's number. */
export function showroomBody(vehicle: VehicleName, seat: number): Body {
  const seats = [{ vehicle }];
  const [craft] = makeFleet(seats, new State(fleetLayout(seats)));
  craft.vehicle.rotation[3] = 1;
  return describeBody({ ...craft, seat });
}

/** Every model that the bodies of these seats can name. */
export function modelsOfFleet(seats: readonly Pick<Seat, "vehicle">[]): string[] {
  const parts = seats.flatMap(({ vehicle }) => KINDS[VEHICLES[vehicle].kind].models(vehicle));
  const bodies = seats.flatMap(({ vehicle }, seat) => [vehicle, numberModel(seat)]);
  return ["pilot", ...new Set(parts), ...bodies];
}

function numberModel(seat: number): string {
  return `number-${seat + 1}`;
}

export function describeBody(craft: Craft): Body {
  const { vehicle, spec, seat, name, kind, car } = craft;
  const pace = Math.min(1, groundSpeed(vehicle) / spec.topSpeedMetresPerSecond);
  const lean = clamp(vehicle.rudder + vehicle.drift * 0.6, -1.4, 1.4) *
    (car ? LEAN_TURNS.seated : LEAN_TURNS.astride) * (0.4 + 0.6 * pace);
  return {
    model: name,
    position: [...vehicle.position] as Vec3,
    rotation: stuntRotation(craft),
    parts: [
      { model: "pilot", socket: "pilot", rotation: [0, 0, -sine(lean / 2), cosine(lean / 2)] },
      ...kind.parts(craft),
      { model: numberModel(seat), socket: "number", rotation: [0, 0, 0, 1] },
    ],
  };
}

/** `isShielded` is whether the mode itself spares it from hits. */
export function describeMotion({ vehicle, car }: Craft, isShielded = false): Motion {
  const motion: Motion = {
    velocity: [...vehicle.velocity] as Vec3,
    throttle: vehicle.throttle,
    wetness: vehicle.wetness,
    drift: vehicle.drift,
    ...boostMeter(vehicle),
    boosting: vehicle.boostSeconds > 0,
    slipstream: vehicle.slipstream,
    immune: isShielded || vehicle.ghostSeconds > 0,
    teleports: vehicle.teleports,
  };
  if (car) motion.wheels = describeWheels(car);
  return motion;
}
