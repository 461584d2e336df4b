export type { TownData } from "./town.ts";
