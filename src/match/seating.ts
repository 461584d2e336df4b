// Who sits where in a heat, in what, and on which side.

import {
  botSeats,
  clamp,
  type CourseKind,
  FLEETS,
  type Seat,
  type VehicleName,
} from "../game/mod.ts";
import type { Choices } from "./choices.ts";
import { FORMATS } from "./formats.ts";

/** Someone who has entered before the course is known. A `team` is only their wish. */
export interface Contestant extends Seat {
  /** Driven where `vehicle` cannot be. */
  car?: VehicleName;
}

export function vehicleOn(
  kind: CourseKind,
  { vehicle, car }: Pick<Contestant, "vehicle" | "car">,
): VehicleName {
  const fleet: readonly VehicleName[] = FLEETS[kind];
  return fleet.includes(vehicle) ? vehicle : fleet.find((name) => name === car) ?? fleet[0];
}

export function botCount({ mode, racers }: Choices, contestants: number): number {
  const { hasBots, hasTeams, racers: { fewest, most } } = FORMATS[mode];
  if (!hasBots) return 0;
  const field = clamp(Math.max(racers, contestants), fewest, most);
  return Math.max(0, field + (hasTeams ? field % 2 : 0) - contestants);
}

/** The contestants take the first seats. */
export function seatsFor(
  choices: Choices,
  kind: CourseKind,
  contestants: Contestant[],
  seed: number,
): Seat[] {
  const count = botCount(choices, contestants.length);
  const all: Contestant[] = [
    ...contestants,
    ...botSeats(count, choices.skill, seed, contestants, FLEETS[kind]),
  ];
  const teams = FORMATS[choices.mode].hasTeams && shareOut(all);
  return all.map(({ car, team: _wish, ...seat }, index) => ({
    ...seat,
    vehicle: vehicleOn(kind, { ...seat, car }),
    ...teams && { team: teams[index] },
  }));
}

/** Two even teams. Wishes are met in turn while there is room, and the rest join the smaller side. */
function shareOut(contestants: Contestant[]): number[] {
  const sizes = [0, 0], most = Math.ceil(contestants.length / 2);
  const join = (team: number) => (sizes[team]++, team);
  return contestants
    .map(({ team }) => team !== undefined && sizes[team] < most ? join(team) : undefined)
    .map((team) => team ?? join(sizes[1] < sizes[0] ? 1 : 0));
}
