// What players choose between before a match, which depends on its mode and its course.

import { type CourseKind, FLEETS, type VehicleName } from "../../../game/mod.ts";
import { type Choices, FORMATS } from "../../../match/mod.ts";
import { MOST_PLAYERS } from "../../../scene/mod.ts";
import type { Profile } from "../../storage/mod.ts";

export type Aid = keyof Profile["assists"] | "comfortCamera";

export interface Garage {
  kind: CourseKind;
  heading: string;
  /** Empty on foot. */
  fleet: readonly VehicleName[];
  /** Where a profile remembers its choice, if there is one to make. */
  slot?: "vehicle" | "car";
  /** Those that make any difference. */
  aids: Aid[];
  hasTeams: boolean;
  places: number;
}

const BY_KIND = {
  sea: { heading: "Choose your boat", slot: "vehicle" },
  land: { heading: "Choose your car", slot: "car" },
  amphibious: { heading: "Who is playing?" },
} as const;

export function garageFor(mode: Choices["mode"], kind: CourseKind = "sea"): Garage {
  const { hasTeams = false, isOnFoot, racers, usualLaps } = FORMATS[mode];
  const shared = { kind, hasTeams, places: Math.min(MOST_PLAYERS, racers.most) };
  if (isOnFoot) {
    return { ...shared, heading: "Who is in the gang?", fleet: [], aids: ["comfortCamera"] };
  }
  const heading = hasTeams ? "Choose your car and team" : BY_KIND[kind].heading;
  const aids: Aid[] = ["autoAccelerate", "handicap", "comfortCamera"];
  if (usualLaps) aids.splice(1, 0, "steering");
  if (kind !== "sea") aids.push("manualGears");
  return { ...shared, ...BY_KIND[kind], heading, fleet: FLEETS[kind], aids };
}

export function vehicleIn({ slot, fleet }: Garage, profile: Profile): VehicleName | undefined {
  return slot ? profile[slot] : fleet[0];
}
