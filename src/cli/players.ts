// Turns a command's options into the players at this machine.

import { BOAT_NAMES } from "../game/mod.ts";
import type { Contestant } from "../match/mod.ts";
import { MOST_PLAYERS, nameKey } from "../scene/mod.ts";
import { UsageError } from "./errors.ts";
import { type PlayerOptions, TEAM_NAMES } from "./options.ts";

/** A name that has a profile brings its vehicles and its assists. */
export function playerSeats(
  { name: names = [], vehicle: vehicles = [], team: teams = [], players, autopilot }: Partial<
    PlayerOptions
  >,
  profiles: Contestant[] = [],
): Contestant[] {
  const named = Math.max(1, names.length, vehicles.length, teams.length);
  const count = players ?? Math.min(named, MOST_PLAYERS);
  if (named > count) {
    throw new UsageError("There are more names, vehicles or teams than --players.");
  }
  const seats = Array.from({ length: count }, (_, index): Contestant => {
    const name = names[index] ?? (count === 1 ? "You" : `Player ${index + 1}`);
    const profile = profiles.find((profile) => nameKey(profile.name) === nameKey(name));
    const usual: Contestant = { name, vehicle: vehicles.at(-1) ?? BOAT_NAMES[0], driver: "player" };
    const seat = profile && !autopilot ? profile : usual;
    const team = teams[index] ? TEAM_NAMES.indexOf(teams[index]) : seat.team;
    return { ...seat, vehicle: vehicles[index] ?? seat.vehicle, team };
  });
  if (new Set(seats.map(({ name }) => nameKey(name))).size === count) return seats;
  throw new UsageError("Two players have the same name. Give each a --name of their own.");
}
