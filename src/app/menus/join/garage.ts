// What players choose between before a match, which depends on its mode and its course.

import { type CourseKind, FLEETS, type VehicleName } from "../../../game/mod.ts";
import { type Choices, FORMATS } from "../../../match/mod.ts";
import { MOST_PLAYERS } from "../../../scene/mod.ts";
import type { Profile } from "../../storage/mod.ts";

export interface Garage {
  kind: CourseKind;
  heading: string;
  /** Empty on foot. */
  fleet: readonly VehicleName[];
  /** Where a profile remembers its choice, if there is one to make. */
  slot?: "vehicle" | "car";
  hasTeams: boolean;
  places: number;
}

const BY_KIND = {
  sea: { heading: "Choose your boat", slot: "vehicle" },
  land: { heading: "Choose your car", slot: "car" },
  amphibious: { heading: "Who is playing?" },
} as const;

export function garageFor(mode: Choices["mode"], kind: CourseKind = "sea"): Garage {
  const { hasTeams = false, isOnFoot, racers } = FORMATS[mode];
  const places = Math.min(MOST_PLAYERS, racers.most);
  if (isOnFoot) return { kind, hasTeams, places, heading: "Who is in the gang?", fleet: [] };
  const heading = hasTeams ? "Choose your car and team" : BY_KIND[kind].heading;
  return { kind, hasTeams, places, ...BY_KIND[kind], heading, fleet: FLEETS[kind] };
}

export function vehicleIn({ slot, fleet }: Garage, profile: Profile): VehicleName | undefined {
  return slot ? profile[slot] : fleet[0];
}
