import {
  CAMP,
  FARMYARD,
  FOREST,
  HAMLET,
  type LandDesign,
  type Scatter,
  type Site,
} from "../../../src/course/generate/mod.ts";

const isInValley = ({ at: [x, z] }: Site) => Math.hypot((x - 20) / 215, (z - 138) / 80) < 1;

function outsideValley(scatter: Scatter): Scatter {
  const isTree = scatter.models[0].startsWith("pine");
  return isTree ? { ...scatter, suits: (s) => !isInValley(s) && scatter.suits(s) } : scatter;
}

const PASTURE: Scatter = {
  models: ["birch", "birch", "pine"],
  count: 46,
  room: 4,
  scale: [0.8, 1.3],
  suits: (s) => isInValley(s) && s.height > 1.5 && s.lushness > 0.35,
};

/** A figure of eight: from a lakeside farm up through the forest to a frozen tarn, and down again. */
export const PINEWOOD_PASS: LandDesign = {
  title: "Pinewood Pass",
  kind: "land",
  seed: 21,
  sea: { swell: 0.15, heading: 60 },
  look: {
    sunHeading: 195,
    sunElevation: 44,
    zenith: "#125cd8",
    horizon: "#c0e6fc",
    shallows: "#38d8d0",
    deeps: "#0868b0",
    sand: "#dcd0b0",
    grass: "#5cb030",
    rock: "#a4a0b0",
    peak: "#949cbc",
    snowLine: 52,
  },
  roadMetres: 14,
  gateMetres: 26,
  // deno-fmt-ignore
  lap: [
    [-20, 170, "gate"], [-62, 170], [-100, 164], [-126, 136], [-116, 102, "gate"], [-84, 80],
    [-56, 56], [-36, 36], [-12, 12], [12, -12], [36, -36], [58, -53, "gate"], [92, -62], [132, -56],
    [172, -54], [202, -74, "gate"], [198, -106], [164, -118], [126, -120], [92, -128], [72, -148],
    [66, -178, "gate"], [42, -204], [2, -212], [-44, -208, "gate"], [-84, -216], [-122, -208],
    [-148, -182], [-152, -148], [-130, -118], [-90, -88, "gate"], [-60, -60], [-36, -36], [-12, -12],
    [12, 12], [36, 36], [56, 54, "gate"], [88, 68], [126, 62], [166, 52], [202, 66], [210, 102, "gate"],
    [184, 128], [146, 132], [118, 150], [92, 167, "gate"], [56, 170], [20, 170],
  ],
  // The old ski run.
  shortCuts: [{
    widthMetres: 8,
    ground: "snow",
    path: [[-44, -208], [-76, -196], [-98, -170], [-106, -140], [-104, -112], [-90, -88]],
  }],
  surfaces: [
    { from: [-20, 170], ground: "asphalt" },
    { from: [80, -60], ground: "dirt" },
    { from: [68, -168], ground: "snow" },
    { from: [-100, -215], ground: "dirt" },
    { from: [-76, -76], ground: "asphalt" },
  ],
  bridges: [{ at: [0, 0], heading: 135, deckHeight: 21 }],
  jumps: [
    { onRoute: [-103, -154], kind: "crest" },
    { onRoute: [-70, 68], kind: "crest" },
    { onRoute: [128, -57], kind: "crest" },
  ],
  relief: { middleMetres: 9, rollMetres: 3, rollSpanMetres: 150, rimMetres: 140 },
  hills: [[-10, -250, 360, 36]],
  peaks: [[-8, -122, 78, 62], [-270, -50, 150, 125], [170, -260, 130, 100]],
  mesas: [],
  lakes: [[[-62, 126, 20], [0, 108, 36], [62, 124, 22]]],
  pools: [{ spine: [[10, -211, 24], [-8, -214, 26], [14, -236, 22]], ground: "ice" }],
  cover: ({ height, patch }) => height + 5 * patch > 33 ? "snow" : height < 0.7 ? "sand" : "grass",
  crateRows: [
    { onRoute: [-96, 87], count: 3 },
    { onRoute: [108, -124], count: 3 },
    { onRoute: [-151, -166], count: 3 },
    { onRoute: [126, 62], count: 3 },
  ],
  mines: [{ onRoute: [203, -92], metresRight: -4.5 }, { onRoute: [204, 72], metresRight: 4.5 }],
  medals: { gold: 46.5, silver: 49.4, bronze: 53.5 },
  reverseMedals: { gold: 46.6, silver: 49.5, bronze: 53.7 },
  landmarks: [
    { model: "windmill", at: [-156, 176], heading: 70, scale: 1.4, room: 14 },
    { model: "stave-church", at: [236, -58], heading: 270, scale: 1.2, room: 16 },
    { model: "boathouse", at: [4, 77], heading: 180, room: 10 },
    { model: "sailboat", at: [-14, 110], heading: 250 },
    { model: "dinghy", at: [40, 118], heading: 30 },
  ],
  gatherings: [
    { at: [-150, 90], radius: 50, scatters: [...HAMLET, ...FARMYARD] },
    { at: [165, 130], radius: 60, scatters: HAMLET },
    { at: [200, -96], radius: 40, scatters: CAMP },
    { at: [30, -200], radius: 45, scatters: CAMP },
    { at: [-130, -160], radius: 45, scatters: CAMP },
  ],
  fences: [{ from: [-84, 168], metres: 170 }, { from: [50, 50], metres: 190 }],
  // The valley floor is pasture, with a view of the lake and the farm.
  scatters: [...FOREST.map(outsideValley), PASTURE],
};
