export type { LevelData } from "./level.ts";
