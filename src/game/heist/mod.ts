export { type LevelData, MOST_COINS, placesOf, type Stop, TOOL_NAMES } from "./level.ts";
export { Site } from "./site.ts";
export { boundsOf } from "./space/raster.ts";
