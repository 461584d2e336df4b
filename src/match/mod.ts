export { blendScenes } from "./blend.ts";
export { LiveMatch } from "./live_match.ts";
export { type CommandSource, Match } from "./match.ts";
export { MOST_REPLAY_MEGABYTES, NewerFile } from "./replay/container.ts";
export type { GateTime } from "./replay/laps.ts";
export type { Recording } from "./replay/recorder.ts";
export { Replay } from "./replay/replay.ts";
export { packReplay } from "./replay/summary.ts";
