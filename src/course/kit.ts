// The scenery that a course can place. Each name is also that of its model.

import { COAST_KINDS } from "./kit_coast.ts";
import { COUNTRY_KINDS } from "./kit_country.ts";
import { TOWN_KINDS } from "./kit_town.ts";
import { HARBOUR_KINDS } from "./kit_harbour.ts";
import { pair, type PropKind } from "./kit_kinds.ts";
import { WILDS_KINDS } from "./kit_wilds.ts";

export type { Collider, PropKind } from "./kit_kinds.ts";

const SIGN: PropKind = { rests: "afloat", spinTurnsPerSecond: 0.28 };

const KINDS = {
  "palm": { rests: "land", shade: { radius: 3.2, height: 8 } },
  "palm-leaning": { rests: "land", shade: { radius: 3, height: 6 } },
  "palm-tall": { rests: "land", shade: { radius: 3.2, height: 12 } },
  "jungle-tree": { rests: "land", shade: { radius: 5.5, height: 4 } },
  "bush": { rests: "land", shade: { radius: 2, height: 1 } },
  "hut": { rests: "land", shade: { radius: 4.5, height: 2.5 } },
  "hut-round": { rests: "land", shade: { radius: 4.5, height: 2.5 } },
  "parasol": { rests: "land", shade: { radius: 1.6, height: 2 } },
  "lighthouse": { rests: "land", shade: { radius: 6, height: 5 } },
  "rock": {
    rests: "either",
    colliders: [{ shape: "round", radius: 2.8, top: 3 }],
    shade: { radius: 3.4, height: 1.5 },
  },
  "rock-stack": { rests: "sea", colliders: [{ shape: "round", radius: 4.9, top: 20 }] },
  "rock-arch": { rests: "sea", colliders: pair(21, 5.9, 22) },
  "start-arch": { rests: "sea", colliders: pair(20, 1.8, 11) },
  "pier": { rests: "sea", colliders: [{ shape: "box", width: 4, length: 20, top: 2.6 }] },
  "stilt-hut": { rests: "sea", colliders: [{ shape: "box", width: 8, length: 8, top: 6 }] },
  "wreck": { rests: "sea", colliders: [{ shape: "box", width: 6.5, length: 20, top: 5 }] },
  "ramp": {
    rests: "sea",
    colliders: [{ shape: "box", width: 12, length: 14, top: 0.7, rise: 3.8 }],
  },
  "sailboat": { rests: "afloat", colliders: [{ shape: "box", width: 2.4, length: 6.5, top: 3 }] },
  "buoy-left": { rests: "afloat" },
  "buoy-right": { rests: "afloat" },
  "marker": { rests: "afloat" },
  "barrel": { rests: "afloat" },
  "beach-ball": { rests: "afloat", spinTurnsPerSecond: 0.05 },
  "duck": { rests: "afloat", spinTurnsPerSecond: 0.02 },
  "dinghy": { rests: "afloat" },
  "sign-turn": { rests: "afloat" },
  "sign-go": SIGN,
  "sign-wow": SIGN,
  "sign-faster": SIGN,
  "gull": { rests: "aloft" },
  "spectators": { rests: "land" },
  "flagpole": { rests: "land" },
  "torch": { rests: "land" },
  "lantern-buoy": { rests: "afloat" },
  "gondola": { rests: "afloat", isCalm: true },
  "trawler": { rests: "afloat", colliders: [{ shape: "box", width: 4, length: 11, top: 4 }] },
  ...COAST_KINDS,
  ...WILDS_KINDS,
  ...COUNTRY_KINDS,
  ...TOWN_KINDS,
  ...HARBOUR_KINDS,
} satisfies Record<string, PropKind>;

export type PropName = keyof typeof KINDS;
export const KIT: Record<PropName, PropKind> = KINDS;
export const PROP_NAMES = Object.keys(KIT) as PropName[];
