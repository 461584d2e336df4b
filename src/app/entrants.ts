import type { Seat } from "../game/mod.ts";
import type { Profile } from "./storage/mod.ts";

export function seatFor({ name, vehicle, assists }: Profile): Seat {
  const isAssisted = Object.values(assists).some(Boolean);
  return { name, vehicle, driver: "player", ...isAssisted && { assists: { ...assists } } };
}
