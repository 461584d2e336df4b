// What a view of each size and shape has room for, in layout units. As it shrinks, instruments are
// dropped and the large ones are scaled down, but small text keeps its size.

// deno-fmt-ignore
export type Instrument =
  | "place" | "standings" | "lap" | "clock" | "missed" | "splits" | "item" | "debug"
  | "owner" | "map" | "dial" | "boost" | "speed" | "slipstream";

/** An instrument fills the width and height that it is given, and is then scaled. */
export type Piece = [name: Instrument, width: number, height: number, scale?: number];

export interface Arrangement {
  leastWidth: number;
  leastHeight: number;
  /** Clear all round the edge. */
  margin: number;
  /** Each is stacked from its corner. */
  topLeft: Piece[];
  topRight: Piece[];
  bottomLeft: Piece[];
  bottomRight: Piece[];
  /** Along the top, next to `topRight`. */
  beside?: Piece;
  headlineScale: number;
  /** Of the line under a headline, or 0 for none. */
  detailSize: number;
  /** Of the top line and the prompts. */
  stripScale: number;
  /** Of threats and gate markers. */
  markerScale: number;
  /** How many rows of controls are taught at once. */
  lessons: number;
  /** People are always tagged, but by their badge alone where no bot is. */
  botTags: number;
}

const place = (scale: number, width = 164): Piece => ["place", width, 104, scale];
const standings = (rows: number, width = 166): Piece => ["standings", width, 27 * rows];
const lap = (scale: number, width = 160): Piece => ["lap", width, 58, scale];
const map = (scale: number): Piece => ["map", 182, 182, scale];
const dial = (scale: number): Piece => ["dial", 168, 146, scale];
const boost = (scale: number): Piece => ["boost", 168, 36, scale];
const slipstream = (scale: number): Piece => ["slipstream", 164, 24, scale];
const CLOCK: Piece = ["clock", 166, 38];
const MISSED: Piece = ["missed", 166, 24];
const FEW_MISSED: Piece = ["missed", 66, 22];
const SPLITS: Piece = ["splits", 166, 51];
const NAMED_ITEM: Piece = ["item", 120, 112];
const OWNER: Piece = ["owner", 190, 38];

const COMPACT: Arrangement = {
  leastWidth: 570,
  leastHeight: 360,
  margin: 14,
  topLeft: [place(0.72), standings(3)],
  topRight: [lap(0.8), ["clock", 132, 30], ["missed", 132, 24], ["item", 86, 74]],
  bottomLeft: [OWNER, map(0.66)],
  bottomRight: [boost(0.95), ["speed", 120, 30], slipstream(0.95)],
  headlineScale: 0.72,
  detailSize: 18,
  stripScale: 0.9,
  markerScale: 0.72,
  lessons: 1,
  botTags: 2,
};

const SMALL: Arrangement = {
  leastWidth: 390,
  leastHeight: 270,
  margin: 9,
  topLeft: [place(0.56), FEW_MISSED],
  topRight: [lap(0.62), ["item", 68, 58]],
  bottomLeft: [["owner", 132, 30], map(0.46)],
  bottomRight: [boost(0.76), slipstream(0.76)],
  headlineScale: 0.52,
  detailSize: 16,
  stripScale: 0.8,
  markerScale: 0.54,
  lessons: 1,
  botTags: 0,
};

/** The first that fits is taken, and the last must. */
export const ARRANGEMENTS: Arrangement[] = [
  { // A whole window.
    leastWidth: 940,
    leastHeight: 540,
    margin: 22,
    topLeft: [place(1, 200), standings(5, 182)],
    topRight: [lap(1), CLOCK, MISSED, SPLITS, ["debug", 166, 72]],
    beside: NAMED_ITEM,
    bottomLeft: [OWNER, map(1)],
    bottomRight: [dial(1), slipstream(1)],
    headlineScale: 1,
    detailSize: 22,
    stripScale: 1,
    markerScale: 1,
    lessons: 4,
    botTags: 3,
  },
  { // Tall, as when two play side by side.
    ...COMPACT,
    leastHeight: 580,
    topLeft: [place(0.85), standings(5)],
    topRight: [lap(0.9), CLOCK, MISSED, SPLITS, NAMED_ITEM],
    bottomLeft: [OWNER, map(0.85)],
    bottomRight: [dial(0.95), slipstream(0.95)],
    headlineScale: 0.85,
    markerScale: 0.85,
    lessons: 2,
  },
  { // Wide, as when two are stacked.
    ...COMPACT,
    leastWidth: 1000,
    topRight: [lap(0.8), CLOCK, MISSED],
    beside: NAMED_ITEM,
    bottomRight: [dial(0.95), slipstream(0.95)],
  },
  COMPACT,
  { // Too low for the standings.
    ...COMPACT,
    leastWidth: 600,
    leastHeight: 290,
    margin: 11,
    topLeft: [place(0.68), FEW_MISSED],
    topRight: [lap(0.72), ["clock", 116, 28]],
    beside: ["item", 76, 66],
    bottomLeft: [["owner", 160, 34], map(0.56)],
    headlineScale: 0.6,
    markerScale: 0.6,
    botTags: 1,
  },
  SMALL,
  { // A ninth of the smallest window.
    ...SMALL,
    leastWidth: 280,
    leastHeight: 210,
    margin: 7,
    topLeft: [place(0.46, 142), FEW_MISSED],
    topRight: [lap(0.54, 118), ["item", 56, 48]],
    bottomLeft: [["owner", 124, 28]],
    bottomRight: [boost(0.66)],
    headlineScale: 0.44,
    detailSize: 0,
    stripScale: 0.75,
    markerScale: 0.44,
  },
];
