import type { Point } from "../scene/mod.ts";
import type { ItemName } from "./items/names.ts";
import type { Mode } from "./modes/modes.ts";
import { randomSource } from "./random.ts";
import { FLEETS, type VehicleName } from "./vehicle/specs.ts";
import type { Conditions } from "./weather/conditions.ts";

export const MOST_RACERS = 24;
export const MOST_LAPS = 99;
export const LARGEST_SEED = 0xffff_ffff;
export const SKILLS = ["novice", "skilled", "expert"] as const;

/** Raised whenever a release changes what the same commands would do. */
export const RULES_VERSION = 1;

export type Skill = typeof SKILLS[number];

/**
 * Together with the course that it names, this alone fixes tick 0. Conditions that it leaves out are
 * the course's usual ones.
 */
export interface MatchSetup extends Partial<Conditions> {
  mode: Mode;
  course: string;
  seed: number;
  laps: number;
  /** The power-ups that crates may hold. With none, there are no crates and no mines. */
  items: ItemName[];
  seats: Seat[];
}

export interface Seat {
  name: string;
  vehicle: VehicleName;
  /** A player's seat is driven by commands. */
  driver: "player" | Skill;
  /** One lap as somebody drove it, which this bot follows in place of a line of its own. */
  line?: Point[];
  assists?: Assists;
  /** In a team game, 0 or 1. */
  team?: number;
}

/** What a player has asked the simulation to do for them, or against them. */
export interface Assists {
  /** The throttle is open unless the brake is held. */
  autoAccelerate: boolean;
  /** Nudges the vehicle through the gates and away from the shore. */
  steering: boolean;
  /** Each step holds the engine back a little more, for the one who always wins. */
  handicap: number;
  /** A car changes gear only when told. */
  manualGears?: boolean;
}

export const MOST_HANDICAP = 3;
export const NO_ASSISTS: Assists = { autoAccelerate: false, steering: false, handicap: 0 };

// deno-fmt-ignore
const BOT_NAMES = [
  "Marlin", "Coco", "Finn", "Pearl", "Squall", "Mango", "Nemi", "Bosun", "Ripple", "Kai", "Dune",
  "Tiki", "Gale", "Sprat", "Luna", "Brine", "Papaya", "Reef", "Skua", "Zephyr", "Conch", "Marina",
  "Limpet", "Sunny", "Eddy",
];

/** Seats for bots, with the fleet shared out evenly and no name that a player has taken. */
export function botSeats(
  count: number,
  skill: Skill,
  seed: number,
  players: Seat[] = [],
  fleet: readonly VehicleName[] = FLEETS.sea,
): Seat[] {
  const taken = new Set(players.map(({ name }) => name.toLowerCase()));
  const first = Math.floor(randomSource(seed)() * fleet.length);
  return BOT_NAMES.filter((name) => !taken.has(name.toLowerCase())).slice(0, count).map((
    name,
    index,
  ) => ({ name, vehicle: fleet[(first + index) % fleet.length], driver: skill }));
}
