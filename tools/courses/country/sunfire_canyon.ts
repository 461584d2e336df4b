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
    sunElevation: 56,
    sunlight: "#ffecc8",
    zenith: "#1c6cdc",
    horizon: "#ffdcb0",
    shallows: "#30e8d0",
    sand: "#ffe2ac",
    grass: "#78b430",
    rock: "#f08850",
    peak: "#e07848",
  },
  roadMetres: 16,
  gateMetres: 28,
  // deno-fmt-ignore
  lap: [
    [-110, 190, "gate"], [-60, 190], [-10, 190], [40, 188], [88, 174, "gate"], [110, 142], [96, 106],
    [74, 78], [80, 44, "gate"], [116, 36], [144, 64], [162, 104], [196, 116], [224, 90, "gate"],
    [220, 52], [200, 18], [184, -16], [186, -58], [208, -98, "gate"], [226, -142], [214, -188],
    [170, -202], [118, -187, "gate"], [72, -184], [30, -184], [-10, -184], [-52, -182],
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
    { onRoute: [152, 82], kind: "crest" },
  ],
  relief: {
    middleMetres: 11,
    rollMetres: 3,
    rollSpanMetres: 130,
    rimMetres: 115,
    terraceMetres: 24,
  },
  hills: [[190, -150, 190, 12], [16, -130, 60, -7]],
  peaks: [[...VOLCANO, 104, 92]],
  mesas: [
    { spine: [[184, 66, 34], [150, -14, 44], [166, -140, 50]], metres: 36 },
    { spine: [[262, 60, 46], [236, -20, 56], [268, -130, 46]], metres: 44 },
    { spine: [[-120, 90, 40], [-84, 76, 30]], metres: 46 },
    { spine: [[-232, -110, 44], [-250, -40, 36]], metres: 40 },
    { spine: [[96, 232, 34], [160, 180, 46]], metres: 32 },
  ],
  lakes: [[[10, 126, 15], [40, 124, 20]]],
  pools: [
    {
      spine: [[16, -132, 24], [-24, -150, 22], [10, -184, 12], [4, -216, 16], [46, -214, 18]],
      ground: "lava",
    },
    {
      spine: [[-118, -56, 34], [-128, -104, 26], [-172, -96, 26], [-196, -56, 22]],
      ground: "lava",
    },
    { spine: [[-140, -5, 13], [-118, -8, 12]], ground: "sand" },
  ],
  cover: ({ height, patch, outsideRoad }) =>
    height < 2.2 ? "grass" : patch > 0.45 && outsideRoad > 12 ? "dirt" : "sand",
  crateRows: [
    { onRoute: [64, 182], count: 3 },
    { onRoute: [184, -34], count: 3 },
    { onRoute: [-52, -182], count: 3 },
    { onRoute: [-206, 50], count: 3 },
  ],
  mines: [{ onRoute: [218, 102], metresRight: -5 }, { onRoute: [212, -190], metresRight: -5 }],
  medals: { gold: 44.2, silver: 46.9, bronze: 50.9 },
  reverseMedals: { gold: 44.1, silver: 46.8, bronze: 50.8 },
  landmarks: [
    { model: "eruption", at: [...VOLCANO], heading: 0, scale: 3, room: 0 },
    { model: "sandstone-arch", onRoute: [44, 187], room: 27 },
    { model: "sandstone-arch", onRoute: [196, 10], scale: 1.1, room: 27 },
    { model: "sandstone-arch", onRoute: [76, -184], scale: 1.2, turn: 180, room: 30 },
    { model: "ribcage", onRoute: [-212, 84], turn: 180, scale: 1.1, room: 34 },
  ],
  gatherings: [
    { at: [-150, 230], radius: 55, scatters: RANCH },
    { at: [-30, 150], radius: 45, scatters: RANCH },
    { at: [90, 60], radius: 40, scatters: CAMP },
    { at: [-60, -40], radius: 40, scatters: CAMP },
  ],
  fences: [{ from: [-208, 136], metres: 80 }],
  scatters: DESERT,
};
