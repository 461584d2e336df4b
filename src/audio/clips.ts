// Every effect, by the name of its file in assets/sounds. Between threads each goes by its index.

// deno-fmt-ignore
const LOOPS = [
  "engine-skipjack-on", "engine-skipjack-off", "engine-wasp-on", "engine-wasp-off",
  "engine-barracuda-on", "engine-barracuda-off", "engine-walrus-on", "engine-walrus-off",
  "water", "spray", "wind", "surf", "burn", "rocket", "whirlpool", "wave", "shield", "magnet",
  "rain", "gale",

  "engine-hare-on", "engine-hare-off", "engine-ferret-on", "engine-ferret-off",
  "engine-mamba-on", "engine-mamba-off", "engine-bison-on", "engine-bison-off",
  "engine-otter-on", "engine-otter-off",
  "roll-asphalt", "roll-cobbles", "roll-gravel", "roll-grass", "roll-mud", "roll-snow", "roll-ice",
  "roll-water", "squeal", "scrabble",
  "breeze", "crickets", "murmur", "lapping", "rain-dry", "rain-on-roof", "tension", "sawing",
] as const;

// deno-fmt-ignore
const SHOTS = [
  "slap-1", "slap-2", "slap-3", "splash", "bump-1", "bump-2", "crash", "explosion", "explosion-big",
  "boost", "charge", "alarm", "count", "go", "gate", "gate-missed", "lap", "finish", "out",
  "rescue", "good-start", "trick", "trick-failed", "crate", "pickup", "hit", "blocked",
  "launch", "launch-big", "mine-drop", "shield-up", "jump", "whirlpool-open", "wave-rise",
  "gull-1", "gull-2", "gull-3", "thunder",
  "menu-move", "menu-confirm", "menu-cancel", "menu-refuse", "menu-join", "menu-ready", "menu-start",

  "shift", "landing", "dent-1", "dent-2", "wreck", "trick-fluffed", "explosion-dry", "put-down",
  "recovery", "checkpoint", "bird-1", "bird-2", "bird-3",

  "stand-burst", "barrier-burst", "squelch-1", "squelch-2", "stand-bounce", "rammed", "ram-fitted",
  "oil-spilt", "oiled", "round-bell", "round-whistle", "clock-tick", "scored", "sudden-death", "cheer",

  "step-stone-1", "step-stone-2", "step-wood-1", "step-wood-2", "step-marble", "step-soft",
  "step-puddle", "keys", "coin", "pocketed", "pebble-throw", "pebble-fall", "dim", "freeze", "smoke",
  "guard-whistle", "spotted", "caught", "freed", "lock-click", "chest", "heartbeat",
  "guard-puzzled-1", "guard-puzzled-2", "guard-puzzled-3",
  "guard-alarmed-1", "guard-alarmed-2", "guard-alarmed-3", "guard-answered-1", "guard-answered-2",
  "guard-gave-up-1", "guard-gave-up-2", "guard-gloating-1", "guard-gloating-2",
] as const;

export const CLIP_NAMES = [...LOOPS, ...SHOTS];
export type ClipName = typeof CLIP_NAMES[number];

export const CLIP_INDEX = Object.fromEntries(
  CLIP_NAMES.map((name, index) => [name, index]),
) as Record<ClipName, number>;

export function isLoop(name: ClipName): boolean {
  return CLIP_INDEX[name] < LOOPS.length;
}

/** `NAME-1`, `NAME-2` and so on. */
export function takesOf(name: string): ClipName[] {
  return CLIP_NAMES.filter((clip) => clip.replace(/-\d$/, "") === name);
}
