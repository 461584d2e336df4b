// What each kind of place sounds like, with nothing going on in it.

import type { Weather } from "../../scene/mod.ts";
import { type ClipName, takesOf } from "../clips.ts";
import { ramp } from "../curves.ts";
import type { Effect } from "./effects.ts";
import type { Loop } from "./loops.ts";

export interface Air {
  beds: Bed[];
  /** From the side that the water's edge is on. */
  shore?: Loop;
  /** The shore is heard from the land, and so lies towards the water. */
  isAshore?: true;
  birds?: Birds;
  /** How much it rings even in the open, 0..1. */
  echo: number;
  /** And under a roof. */
  coveredEcho: number;
}

/** All round every listener. At its full level, its pitch has changed by the share `rise`. */
export interface Bed extends Loop {
  rise: number;
  /** `cover` is 1 under a roof. */
  level(weather: Weather, cover: number): number;
}

/** They call from above the nearest flock, unless it is raining. */
export interface Birds extends Effect {
  heightMetres: number;
  everySeconds: [least: number, most: number];
  hours: [from: number, until: number];
}

const bed = (clip: ClipName, gain: number, level: Bed["level"], rise = 0): Bed => (
  { clip, gain, level, rise, reachMetres: 0, priority: 2 }
);

/** A wind is heard from the first of these speeds, and fully at the second. */
const GALE_METRES_PER_SECOND = [6, 20];

/** What is left of the open air under a roof. */
const INDOOR_SHARE = 0.25;

const outdoors = (cover: number) => 1 - (1 - INDOOR_SHARE) * cover;
const daylight = ({ hour }: Weather) => ramp(7.5, 6, Math.abs(hour - 12));

const GALE = bed(
  "gale",
  0.55,
  ({ windX, windZ }) =>
    ramp(GALE_METRES_PER_SECOND[0], GALE_METRES_PER_SECOND[1], Math.hypot(windX, windZ)),
  0.35,
);

const rainOnLand = (gain: number) => [
  bed("rain-dry", gain, ({ rain }, cover) => rain * outdoors(cover)),
  bed("rain-on-roof", gain, ({ rain }, cover) => rain * cover),
];

const LAPPING: Loop = { clip: "lapping", gain: 0.45, reachMetres: 40, priority: 1 };

const PLACES = {
  sea: {
    beds: [bed("rain", 0.4, ({ rain }) => rain, -0.1), GALE],
    shore: { clip: "surf", gain: 0.6, reachMetres: 40, priority: 1 },
    birds: {
      clips: takesOf("gull"),
      gain: 0.3,
      reachMetres: 30,
      priority: 0.5,
      scatter: 0.08,
      heightMetres: 15,
      everySeconds: [1.5, 6],
      hours: [0, 24],
    },
    echo: 0,
    coveredEcho: 1,
  },
  country: {
    beds: [
      bed("breeze", 0.2, (_, cover) => outdoors(cover)),
      bed("crickets", 0.14, (sky) => (1 - daylight(sky)) * ramp(0.2, 0, sky.rain + sky.snowCover)),
      ...rainOnLand(0.4),
      GALE,
    ],
    shore: LAPPING,
    isAshore: true,
    birds: {
      clips: takesOf("bird"),
      gain: 0.22,
      reachMetres: 25,
      priority: 0.5,
      scatter: 0.1,
      heightMetres: 6,
      everySeconds: [0.8, 3.5],
      hours: [5, 19],
    },
    echo: 0,
    coveredEcho: 1,
  },
  town: {
    beds: [
      bed("murmur", 0.34, (sky) => (0.6 + 0.4 * daylight(sky)) * (1 - 0.6 * sky.rain)),
      ...rainOnLand(0.4),
      GALE,
    ],
    isAshore: true,
    echo: 0.25,
    coveredEcho: 1,
  },
  harbour: {
    beds: [...rainOnLand(0.32), { ...GALE, gain: 0.25 }],
    shore: { ...LAPPING, gain: 0.38 },
    isAshore: true,
    echo: 0.12,
    coveredEcho: 0.8,
  },
} satisfies Record<string, Air>;

export type AirName = keyof typeof PLACES;
export const AIRS: Record<AirName, Air> = PLACES;
