import { CAMP, DESERT, type LandDesign, RANCH } from "../../../src/course/generate/mod.ts";

const VOLCANO = [36, -46] as const;

/** Fast and open: a highway, a slot canyon, a bridge over lava and a causeway through more of it. */
export const SUNFIRE_CANYON: LandDesign = {
  title: "Sunfire Canyon",
  kind: "land",
  seed: 34,
  sea: { swell: 0.05, heading: 0 },
  look: {
    sunHeading: 215,
    sunElevation: 46,
    sunlight: "#ffecc8",
    zenith: "#1c6cdc",
    horizon: "#ffdcb0",
    shallows: "#30e8d0",
    sand: "#f8c884",
    grass: "#78b430",
    rock: "#d46434",
    peak: "#b04c34",
  },
  roadMetres: 16,
  gateMetres: 28,
  // deno-fmt-ignore
  lap: [
    [-110, 190, "gate"], [-60, 190], [-10, 190], [40, 188], [90, 172, "gate"], [128, 144], [170, 132],
    [208, 110], [222, 68, "gate"], [206, 26], [184, -12], [186, -56], [204, -98, "gate"], [200, -146],
    [164, -178], [114, -184, "gate"], [70, -184], [30, -184], [-10, -184], [-52, -182],
    [-90, -164, "gate"], [-104, -128], [-92, -92], [-72, -60], [-80, -24], [-116, -8], [-160, -2],
    [-198, 30, "gate"], [-212, 78], [-210, 126, "gate"], [-192, 168], [-156, 188],
  ],
  shortCuts: [{
    widthMetres: 8,
    ground: "dirt",
    path: [[-90, -164], [-124, -142], [-150, -110], [-158, -72], [-178, -38], [-190, -4], [
      -198,
      30,
    ]],
  }],
  surfaces: [
    { from: [-110, 190], ground: "asphalt" },
    { from: [110, 156], ground: "dirt" },
    { from: [100, -184], ground: "asphalt" },
    { from: [-70, -177], ground: "dirt" },
    { from: [-206, 140], ground: "asphalt" },
  ],
  bridges: [{ at: [10, -184], heading: 270, deckHeight: 17 }],
  jumps: [
    { onRoute: [-8, 190], kind: "ramp", metresRight: -3.5 },
    { onRoute: [-212, 92], kind: "crest" },
    { onRoute: [148, 136], kind: "crest" },
  ],
  relief: {
    middleMetres: 11,
    rollMetres: 3,
    rollSpanMetres: 130,
    rimMetres: 105,
    terraceMetres: 24,
  },
  hills: [[190, -150, 190, 12], [16, -130, 60, -7]],
  peaks: [[...VOLCANO, 104, 92]],
  mesas: [
    { spine: [[168, 76, 44], [150, -10, 46], [158, -124, 44]], metres: 36 },
    { spine: [[262, 60, 46], [236, -20, 56], [252, -130, 50]], metres: 44 },
    { spine: [[-120, 90, 40], [-84, 76, 30]], metres: 46 },
    { spine: [[-232, -110, 44], [-250, -40, 36]], metres: 40 },
    { spine: [[96, 232, 34], [160, 204, 40]], metres: 32 },
  ],
  lakes: [[[10, 126, 15], [44, 116, 20]]],
  pools: [
    { spine: [[16, -132, 22], [10, -184, 12], [4, -236, 15]], ground: "lava" },
    {
      spine: [[-124, -64, 26], [-128, -104, 20], [-172, -96, 22], [-196, -56, 18]],
      ground: "lava",
    },
    { spine: [[-140, -5, 13], [-118, -8, 12]], ground: "sand" },
  ],
  cover: ({ height, patch }) => height < 2.2 ? "grass" : patch > 0.45 ? "dirt" : "sand",
  crateRows: [
    { onRoute: [64, 182], count: 3 },
    { onRoute: [184, -34], count: 3 },
    { onRoute: [-52, -182], count: 3 },
    { onRoute: [-208, 56], count: 3 },
  ],
  mines: [{ onRoute: [216, 96], metresRight: -5 }, { onRoute: [186, -166], metresRight: -5 }],
  medals: { gold: 60, silver: 64, bronze: 69 },
  reverseMedals: { gold: 60, silver: 64, bronze: 69 },
  landmarks: [
    { model: "eruption", at: [...VOLCANO], heading: 0, scale: 3, room: 0 },
    { model: "sandstone-arch", onRoute: [44, 187], room: 27 },
    { model: "sandstone-arch", onRoute: [196, 8], scale: 1.1, room: 27 },
    { model: "sandstone-arch", onRoute: [76, -184], scale: 1.2, turn: 180, room: 30 },
    { model: "ribcage", onRoute: [-209, 58], turn: 180, scale: 1.1, room: 34 },
  ],
  gatherings: [
    { at: [-150, 230], radius: 55, scatters: RANCH },
    { at: [-30, 150], radius: 45, scatters: RANCH },
    { at: [170, -190], radius: 40, scatters: CAMP },
    { at: [-60, -40], radius: 40, scatters: CAMP },
  ],
  fences: [{ from: [-208, 136], metres: 80 }],
  scatters: DESERT,
};
