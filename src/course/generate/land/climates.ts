// The countries that a generated course may be set in.

import type { GroundName } from "../../../scene/mod.ts";
import type { Climate } from "../climate.ts";
import type { Range } from "../dice.ts";
import type { Scatter } from "../dresser.ts";
import type { LandDesign } from "./design.ts";
import { FARM, HAMLET, RANCH, SHRINE } from "./people.ts";
import { ASHLAND, DESERT, FOREST, MARSH, woodland } from "./wildlife.ts";

/** What may fill a clearing: a shape of the land, or a pool of some ground. */
export type Feature = "lake" | "hill" | "peak" | "mesa" | "settlement" | GroundName;

export interface LandClimate extends Climate, Pick<LandDesign, "cover"> {
  middleMetres: number;
  rollMetres: Range;
  rimMetres: Range;
  terraceMetres?: number;
  /** The first is the start's. */
  roads: GroundName[];
  shortCut: GroundName;
  /** What may lie across the road. */
  fords: GroundName[];
  /** Dealt out to the clearings, over and over. */
  features: Feature[];
  settlement: Scatter[];
}

const MEADOW: LandClimate = {
  look: { rock: "#a89c88", peak: "#84808c", sand: "#ead8a0" },
  tints: [{ grass: "#58b42c" }, { grass: "#78bc2c" }, { grass: "#40a83c" }],
  weathers: ["clear", "clear", "clear", "clear", "cloudy", "rain"],
  times: ["day", "day", "day", "day", "dawn", "dusk", "night"],
  swellMetres: [0.1, 0.3],
  words: [
    "Clover Skylark Buttercup Foxglove Bluebell Haymaker Bramble Cowslip Badger Honeybee",
    "Downs Vale Meadows Common Fields Dale Green",
  ],
  scatters: woodland("oak", "oak", "oak", "birch"),
  cover: ({ height, outsideRoad, patch }) =>
    height < 0.8 ? "sand" : patch > 0.72 && outsideRoad > 5 && height < 30 ? "dirt" : "grass",
  middleMetres: 11,
  rollMetres: [5, 9],
  rimMetres: [60, 90],
  roads: ["asphalt", "asphalt", "dirt"],
  shortCut: "dirt",
  fords: ["water", "mud"],
  features: ["lake", "hill", "settlement", "lake", "hill", "settlement", "mud"],
  settlement: FARM,
};

const AUTUMN: LandClimate = {
  ...MEADOW,
  look: {
    sunlight: "#ffe6bc",
    horizon: "#ffdcb4",
    zenith: "#2c68d8",
    rock: "#a08878",
    peak: "#786878",
  },
  tints: [{ grass: "#b0b030" }, { grass: "#c8a834" }],
  words: [
    "Maple Harvest Chestnut Russet Pheasant Cider Acorn Pumpkin Amber",
    "Hollow Ridge Woods Glen Heights Lanes",
  ],
  scatters: woodland("maple", "maple", "birch", "maple", "pine"),
  middleMetres: 15,
  rollMetres: [8, 13],
  rimMetres: [90, 125],
  roads: ["asphalt", "dirt", "dirt"],
  features: ["hill", "lake", "peak", "settlement", "hill"],
  settlement: HAMLET,
};

const ALPINE: LandClimate = {
  look: { zenith: "#1458d0", horizon: "#c8e8fc", rock: "#7c8098", peak: "#646c8c", snowLine: 40 },
  tints: [{ grass: "#48a040" }, { grass: "#68a848" }],
  weathers: ["clear", "clear", "clear", "cloudy", "snow"],
  times: ["day", "day", "day", "dawn", "night"],
  swellMetres: [0.05, 0.2],
  words: [
    "Ibex Edelweiss Marmot Avalanche Snowdrop Chamois Gentian Sleighbell Ptarmigan",
    "Pass Col Summit Tarn Peaks Saddle",
  ],
  scatters: FOREST,
  cover: ({ height, patch }) => height + 7 * patch > 17 ? "snow" : "grass",
  middleMetres: 22,
  rollMetres: [10, 15],
  rimMetres: [115, 150],
  roads: ["asphalt", "dirt", "snow", "asphalt"],
  shortCut: "snow",
  fords: ["ice"],
  features: ["peak", "ice", "hill", "settlement", "peak", "ice"],
  settlement: HAMLET,
};

const BADLANDS: LandClimate = {
  look: { sunlight: "#fff0d0", zenith: "#1c74dc", horizon: "#fce4bc", grass: "#80b030" },
  tints: [
    { sand: "#ffd8a0", rock: "#ec8450", peak: "#b85434" },
    { sand: "#fadc9c", rock: "#dc9858", peak: "#c87c4c" },
  ],
  weathers: ["clear"],
  times: ["day", "day", "day", "dawn", "dusk"],
  swellMetres: [0.05, 0.15],
  words: [
    "Coyote Rattlesnake Mirage Scorpion Tumbleweed Buzzard Sidewinder Copper Jackrabbit",
    "Gulch Mesa Flats Canyon Dunes Wells Butte",
  ],
  scatters: DESERT,
  cover: ({ height, patch }) => height < 2 ? "grass" : patch > 0.35 ? "dirt" : "sand",
  middleMetres: 12,
  rollMetres: [3, 6],
  rimMetres: [70, 100],
  terraceMetres: 22,
  roads: ["asphalt", "dirt", "dirt"],
  shortCut: "dirt",
  fords: ["sand"],
  features: ["mesa", "mesa", "settlement", "mesa", "lake", "mesa", "hill"],
  settlement: RANCH,
};

const VOLCANIC: LandClimate = {
  look: {
    sunlight: "#ffe4c8",
    zenith: "#3a50c0",
    horizon: "#f8c4a8",
    rock: "#66586c",
    peak: "#4c3c48",
    lava: 0.7,
  },
  tints: [{ sand: "#6c6078", grass: "#4c8c38" }, { sand: "#84646c", grass: "#6c8c30" }],
  weathers: ["clear", "clear", "clear", "cloudy"],
  times: ["day", "day", "day", "dusk"],
  swellMetres: [0.05, 0.2],
  words: [
    "Salamander Furnace Magma Tinder Firebird Basalt Kiln Brimstone Dragon",
    "Crater Wastes Rift Basin Springs Plateau",
  ],
  scatters: ASHLAND,
  cover: ({ patch, height }) => patch > 0.3 && height < 30 ? "grass" : "sand",
  middleMetres: 14,
  rollMetres: [5, 9],
  rimMetres: [100, 140],
  roads: ["dirt", "asphalt", "dirt"],
  shortCut: "dirt",
  fords: ["mud"],
  features: ["lava", "peak", "lava", "settlement", "lava", "hill"],
  settlement: SHRINE,
};

const FEN: LandClimate = {
  look: {
    horizon: "#d4f0e4",
    shallows: "#48c8a0",
    deeps: "#0c5c7c",
    rock: "#7c8868",
    peak: "#6c7870",
    clarity: 3,
    mist: 0.2,
  },
  tints: [{ grass: "#6cb030" }, { grass: "#48a448" }],
  weathers: ["clear", "clear", "clear", "cloudy", "rain"],
  times: ["day", "day", "day", "dawn", "dusk"],
  swellMetres: [0.1, 0.3],
  words: [
    "Heron Bulrush Dragonfly Willow Curlew Kingfisher Tadpole Bittern Flamingo",
    "Fen Levels Mere Broads Bayou Wash",
  ],
  scatters: MARSH,
  cover: ({ height, patch }) => height < 0.7 || (patch > 0.5 && height < 6) ? "mud" : "grass",
  middleMetres: 3,
  rollMetres: [1.5, 3],
  rimMetres: [42, 58],
  roads: ["dirt", "asphalt", "dirt"],
  shortCut: "sand",
  fords: ["water", "mud", "water"],
  features: ["lake", "lake", "settlement", "lake", "lake", "lake"],
  settlement: FARM,
};

export const LAND_CLIMATES = [MEADOW, AUTUMN, ALPINE, BADLANDS, VOLCANIC, FEN];
