// Every effect, by the name of its file in assets/sounds. Between threads each goes by its index.

// deno-fmt-ignore
const LOOPS = [
  "engine-skipjack-on", "engine-skipjack-off", "engine-wasp-on", "engine-wasp-off",
  "engine-barracuda-on", "engine-barracuda-off", "engine-walrus-on", "engine-walrus-off",
  "water", "spray", "wind", "surf", "burn", "rocket", "whirlpool", "wave", "shield", "magnet",
  "rain", "gale",
] as const;

// deno-fmt-ignore
const SHOTS = [
  "slap-1", "slap-2", "slap-3", "splash", "bump-1", "bump-2", "crash", "explosion", "explosion-big",
  "boost", "charge", "alarm", "count", "go", "gate", "gate-missed", "lap", "finish", "out",
  "rescue", "good-start", "trick", "trick-failed", "crate", "pickup", "hit", "blocked",
  "launch", "launch-big", "mine-drop", "shield-up", "jump", "whirlpool-open", "wave-rise",
  "gull-1", "gull-2", "gull-3", "thunder",
  "menu-move", "menu-confirm", "menu-cancel", "menu-refuse", "menu-join", "menu-ready", "menu-start",
] as const;

export const CLIP_NAMES = [...LOOPS, ...SHOTS];
export type ClipName = typeof CLIP_NAMES[number];

export const CLIP_INDEX = Object.fromEntries(
  CLIP_NAMES.map((name, index) => [name, index]),
) as Record<ClipName, number>;

export function isLoop(name: ClipName): boolean {
  return CLIP_INDEX[name] < LOOPS.length;
}
