export { blendScenes } from "./blend.ts";
export { LiveMatch } from "./live_match.ts";
export { type CommandSource, Match } from "./match.ts";
