// The seas that a generated course may be set in.

import type { PropName } from "../../kit.ts";
import type { Climate } from "../climate.ts";
import type { Range } from "../dice.ts";
import { ARCTIC, VILLAGE_LIFE } from "./arctic.ts";
import { SKERRIES } from "./skerries.ts";
import { TROPICS } from "./tropics.ts";
import { ONLOOKERS, volcanic } from "./volcanic.ts";

export interface SeaClimate extends Climate {
  channelMetres: Range;
  /** The share of clearings that are land, and the shares of those with cliffs and with a peak. */
  shares: { land: number; cliffs: number; peaks: number };
  ramp: PropName;
  /** It spans the route. */
  arch: { model: PropName; scale: number };
  /** Those that stand in open water, and the one that stands on an island. */
  seamarks: PropName[];
  landmark: PropName;
  villages: number;
}

const LAGOON: SeaClimate = {
  look: {},
  tints: [
    {},
    { sand: "#fdd9c4", shallows: "#3fe8e0", grass: "#3fae3a" },
    { sand: "#fff4d6", shallows: "#52f0c0", deeps: "#0868c4", rock: "#a8a49c" },
    { sunlight: "#ffe3b8", horizon: "#ffd3a6", grass: "#7cba2a", rock: "#c88a60", peak: "#85625c" },
  ],
  weathers: ["clear", "clear", "clear", "clear", "cloudy", "rain"],
  times: ["day", "day", "day", "day", "dawn", "dusk", "night"],
  swellMetres: [0.8, 1.8],
  words: [
    "Mango Parrot Pearl Turtle Papaya Conch Castaway Hibiscus Marlin Coconut Starfish Tamarind",
    "Lagoon Cay Atoll Reef Cove Shoals Keys Sands",
  ],
  scatters: TROPICS,
  channelMetres: [44, 56],
  shares: { land: 0.8, cliffs: 0.2, peaks: 0.5 },
  ramp: "ramp",
  arch: { model: "rock-arch", scale: 1.1 },
  seamarks: ["rock-stack", "wreck", "rock-stack", "stilt-hut"],
  landmark: "lighthouse",
  villages: 3,
};

const FJORD: SeaClimate = {
  look: {
    sunlight: "#fffaf4",
    horizon: "#d2ecf8",
    sand: "#c4dcf0",
    grass: "#e8f2fc",
    peak: "#6478a4",
    snowLine: 0.8,
  },
  tints: [
    { shallows: "#18b4b4", deeps: "#04506a", rock: "#566a94" },
    { shallows: "#48c8e8", deeps: "#0a3c8c", rock: "#6a6c88" },
  ],
  weathers: ["clear", "clear", "snow", "cloudy"],
  times: ["day", "day", "day", "dawn", "night"],
  swellMetres: [0.5, 1.1],
  words: [
    "Walrus Narwhal Aurora Frostbite Penguin Midwinter Beluga Icicle Polar Hoarfrost",
    "Fjord Sound Passage Inlet Straits Floes",
  ],
  scatters: [...VILLAGE_LIFE, ...ARCTIC],
  channelMetres: [52, 60],
  shares: { land: 0.85, cliffs: 0.55, peaks: 0.7 },
  ramp: "ice-shelf",
  arch: { model: "ice-arch", scale: 1.2 },
  seamarks: ["iceberg", "whale-tail", "iceberg-table"],
  landmark: "stave-church",
  villages: 0,
};

const CALDERA: SeaClimate = {
  look: {
    sunlight: "#ffe8cc",
    zenith: "#3a58c8",
    horizon: "#f4d0bc",
    sand: "#5c5462",
    rock: "#6c5c6c",
    peak: "#4c3c48",
    lava: 0.7,
    clarity: 5,
  },
  tints: [
    { shallows: "#12a0a8", deeps: "#142c6c", grass: "#4e6a38" },
    { shallows: "#1cc0a0", deeps: "#0c4078", grass: "#3c8a3a" },
  ],
  weathers: ["clear", "clear", "clear", "cloudy"],
  times: ["day", "day", "dusk", "dusk", "night"],
  swellMetres: [0.9, 1.5],
  words: [
    "Cinder Dragon Obsidian Brimstone Pumice Phoenix Firefly Sulphur Macaw",
    "Isles Caldera Narrows Channel Bay Gulf",
  ],
  scatters: [{ ...ONLOOKERS, count: 20 }, ...volcanic(() => false)],
  channelMetres: [42, 50],
  shares: { land: 0.9, cliffs: 0.35, peaks: 0.8 },
  ramp: "ramp",
  arch: { model: "temple-gate", scale: 1.3 },
  seamarks: ["stone-head", "basalt-organ", "stone-head"],
  landmark: "stone-head",
  villages: 0,
};

const NORTHERN: SeaClimate = {
  look: { sunlight: "#f8f8ff", zenith: "#2c64c0", horizon: "#c4dde6", peak: "#525b6c", clarity: 5 },
  tints: [
    { shallows: "#36b4bc", deeps: "#0c4c78", sand: "#c8c4b4", grass: "#5cae48", rock: "#8a92a0" },
    { shallows: "#48c4b0", deeps: "#0c5488", sand: "#e8dcc0", grass: "#8cb03c", rock: "#e0dcd0" },
  ],
  weathers: ["clear", "clear", "cloudy", "rain", "storm"],
  times: ["day", "day", "day", "dawn", "dusk"],
  swellMetres: [1.4, 1.9],
  words: [
    "Puffin Gannet Herring Selkie Kipper Cormorant Lobster Mackerel Oyster",
    "Stacks Firth Race Rocks Head Voe Haven",
  ],
  scatters: SKERRIES,
  channelMetres: [52, 62],
  shares: { land: 0.6, cliffs: 0.7, peaks: 0.25 },
  ramp: "ramp",
  arch: { model: "basalt-arch", scale: 1 },
  seamarks: ["rock-light", "basalt-stack", "wreck", "basalt-stack"],
  landmark: "lighthouse",
  villages: 0,
};

export const SEA_CLIMATES = [LAGOON, LAGOON, FJORD, CALDERA, NORTHERN];
