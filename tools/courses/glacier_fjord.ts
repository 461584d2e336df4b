import {
  ARCTIC,
  type Ground,
  insideSpine,
  type Island,
  type Landmark,
  type SeaDesign,
  softMinimum,
  VILLAGE_LIFE,
} from "../../src/course/generate/mod.ts";
import { length, lerp, smoothstep } from "../../src/game/mod.ts";
import type { Point } from "../../src/scene/mod.ts";

/** The ranges that wall the fjord in, and how high each would rise if it were wide enough. */
const RANGES: (Island & { metres: number })[] = [
  { metres: 105, spine: [[10, -170, 62], [10, -60, 92], [10, 80, 96], [0, 200, 76]] },
  {
    metres: 150,
    spine: [[270, -330, 110], [260, -130, 124], [270, 60, 120], [290, 240, 134], [210, 410, 76]],
  },
  { metres: 150, spine: [[-170, -420, 80], [-290, -300, 100], [-370, -160, 80]] },
  { metres: 130, spine: [[-400, 180, 60], [-370, 330, 84]] },
  { metres: 110, spine: [[-150, 430, 50], [60, 430, 62]] },
];

/** Its face is an arc about `middle`, between two compass bearings. */
const GLACIER = { middle: [10, -200] as Point, radius: 176, from: -30, to: 50, lengths: 5 };

/** The mountains stand back from it, and leave a slope to build on. */
const VILLAGE = { at: [140, 205] as Point, radius: 120 };

/** Away from the shore, heights are rounded to this, which makes the heightmap far smaller. */
const STEP_METRES = 0.125;

function mountains({ x, z, outsideChannel, noise }: Ground): number {
  const ridged = (metres: number) => 1 - Math.abs(noise(x / metres + 3, z / metres));
  const buttresses = 13 * (ridged(52) - 1) + 3 * noise(x / 17, z / 17);
  const height = Math.max(...RANGES.map(({ spine, metres }) => {
    const inland = softMinimum(insideSpine(spine, x, z), outsideChannel, 10) - 9 + buttresses;
    return metres * (1 - Math.exp(-Math.max(0, inland) / 84));
  })) * (0.55 + 0.6 * ridged(150) ** 2);
  // Hard beds stand out as bands of bare cliff, with snow on the ledges between them.
  const beds = Math.sin((height + 9 * noise(x / 80, z / 80 + 7)) / 4.2);
  return height + 3.8 * beds * smoothstep(2, 14, height);
}

function shape(ground: Ground): number {
  const { x, z, height, noise } = ground;
  const fromVillage = length(x - VILLAGE.at[0], z - VILLAGE.at[1]) / VILLAGE.radius;
  const land = height +
    mountains(ground) * smoothstep(0, 2, height) * lerp(0.12, 1, smoothstep(0.5, 1.3, fromVillage));

  const [east, north] = [x - GLACIER.middle[0], GLACIER.middle[1] - z];
  const bearing = Math.atan2(east, north) * 180 / Math.PI;
  const behind = length(east, north) - GLACIER.radius;
  const share = smoothstep(-16, -6, Math.min(bearing - GLACIER.from, GLACIER.to - bearing)) *
    smoothstep(-40, -20, behind);
  const horns = 70 * smoothstep(30, 90, behind) * (1 - Math.abs(noise(x / 210 + 2, z / 400))) ** 2;
  const metres = lerp(
    land,
    lerp(-9, 17 + 0.25 * behind + horns, smoothstep(10, 22, behind)),
    share,
  );
  return Math.abs(metres) < 4 ? metres : Math.round(metres / STEP_METRES) * STEP_METRES;
}

const glacierFace = Array.from({ length: GLACIER.lengths }, (_, index): Landmark => {
  const { middle: [x, z], radius, from, to, lengths } = GLACIER;
  const bearing = lerp(from, to, index / (lengths - 1)), angle = bearing * Math.PI / 180;
  const at: Point = [x + radius * Math.sin(angle), z - radius * Math.cos(angle)];
  return { model: "glacier", at, heading: bearing + 180, scale: 1 + 0.15 * (index % 2), room: 34 };
});

/** Flat out between snowy walls to a glacier, then back through a slalom of icebergs. */
export const GLACIER_FJORD: SeaDesign = {
  title: "Glacier Fjord",
  seed: 47,
  sea: { swell: 0.9, heading: 80 },
  weather: "snow",
  look: {
    sunHeading: 190,
    sunElevation: 30,
    sunlight: "#fffaf4",
    zenith: "#2a6ad0",
    horizon: "#d2ecf8",
    shallows: "#18b4b4",
    deeps: "#04506a",
    sand: "#c4dcf0",
    grass: "#e8f2fc",
    rock: "#566a94",
    peak: "#6478a4",
    snowLine: 0.8,
    clarity: 7,
  },
  channelMetres: 56,
  // deno-fmt-ignore
  lap: [
    [130, 210, "gate"], [130, 120, "gate"], [124, 20, "gate"], [114, -80, "gate"],
    [114, -170, "gate"], [110, -222], [78, -260, "gate"], [46, -294], [6, -332, "gate"], [-42, -318, "gate"],
    [-70, -284], [-96, -256, "gate"], [-122, -226], [-130, -190, "gate", 28], [-180, -124, "gate", 28],
    [-130, -56, "gate", 28], [-186, 12, "gate", 28], [-136, 80, "gate", 28], [-166, 140], [-178, 200, "gate"],
    [-162, 268], [-110, 310, "gate"], [-40, 320], [36, 324, "gate"], [88, 316], [122, 280, "gate"],
  ],
  shortCuts: [{
    channelMetres: 24,
    path: [[78, -260], [52, -273], [26, -274], [-40, -274], [-70, -270], [-96, -256]],
  }],
  islands: RANGES,
  shape,
  sandbars: [],
  shoals: [],
  deeps: [{ at: [120, -40], radius: 260 }, { at: [0, -320], radius: 160 }],
  crateRows: [
    { onRoute: [128, 90], count: 5 },
    { onRoute: [112, -195], count: 5 },
    { onRoute: [-152, 110], count: 5 },
    { onRoute: [60, 324], count: 5 },
  ],
  mines: [
    { onRoute: [6, -274], metresRight: 6 },
    { onRoute: [-30, -274], metresRight: -6 },
    { onRoute: [114, -130], metresRight: 9 },
    { onRoute: [-162, 268], metresRight: -10 },
  ],
  medals: { gold: 55.6, silver: 59, bronze: 64 },
  reverseMedals: { gold: 55.8, silver: 59.2, bronze: 64.2 },
  landmarks: [
    ...glacierFace,
    { model: "ice-cave", at: [-12, -274], heading: 270, room: 34 },
    { model: "ice-arch", onRoute: [-174, 172], room: 28 },
    { model: "ice-shelf", onRoute: [119, -30] },
    { model: "ice-shelf", onRoute: [-36, 321], scale: 1.25 },
    { model: "frozen-fall", at: [153, -66], heading: 245, room: 22 },
    { model: "frozen-fall", at: [90, 56], heading: 100, scale: 0.8, room: 18 },
    { model: "iceberg", at: [-160, -190], heading: 20, scale: 1.2, room: 13 },
    { model: "iceberg-table", at: [-148, -124], heading: 310, room: 13 },
    { model: "iceberg", at: [-162, -56], heading: 140, scale: 1.35, room: 14 },
    { model: "iceberg", at: [-156, 12], heading: 260, scale: 1.1, room: 13 },
    { model: "iceberg-table", at: [-170, 80], heading: 50, room: 13 },
    { model: "iceberg-table", at: [-212, -128], heading: 80, scale: 1.3, room: 16 },
    { model: "iceberg", at: [-100, -60], heading: 200, room: 11 },
    { model: "iceberg", at: [-218, 4], heading: 320, scale: 1.4, room: 14 },
    { model: "iceberg", at: [-106, 84], heading: 100, scale: 0.9, room: 10 },
    { model: "floe-seals", onRoute: [-155, -90], metresRight: -19, turn: 150, room: 5 },
    { model: "floe-penguins", onRoute: [-158, -22], metresRight: 19, turn: 210, room: 5 },
    { model: "floe-seals", onRoute: [-161, 46], metresRight: -19, turn: 150, room: 5 },
    { model: "iceberg", at: [-250, -40], heading: 70, scale: 2.2, room: 24 },
    { model: "iceberg-table", at: [-262, 110], heading: 90, scale: 1.8, room: 24 },
    { model: "whale-tail", at: [-208, 44], heading: 20, scale: 1.3, room: 16 },
    { model: "whale-tail", at: [-184, 288], heading: 10, scale: 1.1, room: 14 },
    { model: "stave-church", at: [86, 136], heading: 140, scale: 1.25, room: 13 },
    ...[250, 234, 186, 170, 152].map((z): Landmark => ({
      model: "boathouse",
      at: [160, z],
      heading: 270 + z % 9,
      scale: 1.15,
    })),
    ...[252, 188, 172].map((z): Landmark => ({
      model: "boathouse",
      at: [100, z],
      heading: 86 + z % 9,
      scale: 1.15,
    })),
    { model: "trawler", at: [153, 132], heading: 350 },
    { model: "trawler", at: [104, 232], heading: 160 },
  ],
  dress(dresser) {
    for (const scatter of VILLAGE_LIFE) dresser.scatter(scatter, VILLAGE.at, VILLAGE.radius * 0.85);
  },
  villages: [],
  scatters: ARCTIC,
};
