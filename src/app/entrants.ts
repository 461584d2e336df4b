import type { MatchSetup } from "../game/mod.ts";
import type { Seats } from "../input/mod.ts";
import type { Contestant } from "../match/mod.ts";
import type { Profile } from "./storage/mod.ts";

export function seatFor({ name, vehicle, car, team, assists }: Profile): Contestant {
  const isAssisted = Object.values(assists).some(Boolean);
  return {
    name,
    vehicle,
    car,
    team,
    driver: "player",
    ...isAssisted && { assists: { ...assists } },
  };
}

/** The seats that are not bots'. */
export function peopleIn({ seats }: MatchSetup): number[] {
  return [...seats.keys()].filter((seat) => seats[seat].driver === "player");
}

/** Deals out the devices to those players, with nobody pressing to join. */
export function seatAll(seats: Seats, names: string[]): void {
  seats.fill(names.length);
  for (const player of seats.players) player.profile = names[player.index];
}
