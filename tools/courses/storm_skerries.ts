import { type Landmark, type SeaDesign, SKERRIES, within } from "../../src/course/generate/mod.ts";

const stacks = (...places: [x: number, z: number, scale: number][]) =>
  places.map(([x, z, scale]): Landmark => ({
    model: "basalt-stack",
    at: [x, z],
    heading: (x * z) % 360,
    scale,
    room: 9 * scale,
  }));

/** The open sea in a gale: long sweeps past a rock light, under an oil rig and through a wreck. */
export const STORM_SKERRIES: SeaDesign = {
  title: "Storm Skerries",
  seed: 83,
  sea: { swell: 1.9, heading: 120 },
  weather: "storm",
  look: {
    sunHeading: 230,
    sunElevation: 30,
    sunlight: "#f4f6ff",
    zenith: "#2c5ca8",
    horizon: "#c4dde6",
    shallows: "#36a8b4",
    deeps: "#0c4468",
    sand: "#a4a8a8",
    grass: "#66a850",
    rock: "#8a92a0",
    peak: "#525b6c",
    clarity: 5,
  },
  channelMetres: 50,
  gateMetres: 46,
  // deno-fmt-ignore
  lap: [
    [-50, 226, "gate"], [20, 228], [96, 226, "gate"], [156, 202], [172, 146, "gate"], [206, 102], [236, 58, "gate"], [238, -20], [238, -84, "gate"], [238, -134], [208, -166, "gate"], [178, -208], [140, -232, "gate"], [100, -214], [68, -168, "gate"], [50, -130], [24, -92, "gate"],
    [-28, -68], [-86, -84, "gate"], [-128, -126], [-172, -162, "gate"], [-238, -152], [-272, -90, "gate"],
    [-268, -20], [-262, 50, "gate"], [-228, 96], [-232, 146, "gate"], [-232, 196], [-190, 226, "gate"], [-122, 228],
  ],
  shortCuts: [{
    channelMetres: 20,
    path: [[208, -166], [180, -178], [140, -180], [100, -180], [68, -168]],
  }],
  islands: [
    { spine: [[-130, 150, 34], [-40, 160, 40], [50, 140, 34]], peaks: [[-40, 130, 70, 12]] },
    { spine: [[-110, 290, 30], [-20, 296, 36], [60, 280, 22]] },
    {
      spine: [[-120, 40, 56], [-20, 50, 62], [90, 50, 44]],
      cliffMetres: 34,
      peaks: [[-70, 46, 110, 14]],
    },
    { spine: [[124, -132, 32], [168, -122, 36]], cliffMetres: 12 },
    { spine: [[128, -198, 9], [152, -198, 9]], cliffMetres: 3 },
    {
      spine: [[-40, -190, 34], [-60, -300, 60], [-150, -350, 44]],
      cliffMetres: 44,
    },
    { spine: [[-400, 200, 50], [-370, 340, 66]], cliffMetres: 46, peaks: [[-372, 336, 110, 20]] },
    { spine: [[370, 280, 46], [300, 370, 56]], cliffMetres: 38 },
  ],
  sandbars: [{ from: [140, -200], to: [140, -150], radius: 4 }],
  shoals: [{ at: [142, -180], radius: 56 }, { at: [-40, 226], radius: 80 }, {
    at: [-128, -126],
    radius: 40,
  }],
  deeps: [
    { at: [240, 40], radius: 190 },
    { at: [-250, -20], radius: 230 },
    { at: [-20, -90], radius: 170 },
    { at: [140, -270], radius: 110 },
    { at: [130, 210], radius: 110 },
  ],
  crateRows: [
    { onRoute: [122, 220], count: 7 },
    { onRoute: [-4, -76], count: 7 },
    { onRoute: [-268, -40], count: 6 },
    { onRoute: [-160, 228], count: 7 },
  ],
  mines: [
    { onRoute: [156, 202], metresRight: -12 },
    { onRoute: [186, -177], metresRight: -7 },
    { onRoute: [-238, -152], metresRight: -12 },
    { onRoute: [-50, -70], metresRight: 12 },
  ],
  medals: { gold: 58.1, silver: 61.6, bronze: 66.9 },
  reverseMedals: { gold: 58.1, silver: 61.6, bronze: 66.9 },
  landmarks: [
    { model: "oil-rig", at: [238, 10], heading: 0, room: 44 },
    { model: "rock-light", at: [-206, -108], heading: 0, scale: 1.3, room: 26 },
    { model: "basalt-arch", onRoute: [48, -126], scale: 1.1, room: 46 },
    { model: "basalt-stack", at: [140, -200], heading: 0, room: 9 },
    { model: "basalt-arch", onRoute: [186, 122], room: 42 },
    { model: "freighter-bow", at: [-284, 14], heading: 280, room: 30 },
    { model: "freighter-stern", at: [-248, 14], heading: 262, room: 30 },
    { model: "ramp", onRoute: [164, -180], scale: 1.1 },
    { model: "ramp", onRoute: [-128, -126], scale: 1.4 },
    ...stacks(
      [124, 168, 1.3],
      [204, 214, 1],
      [268, 130, 1.6],
      [186, 56, 0.9],
      [286, -110, 1.4],
      [262, -214, 1.1],
      [196, -276, 1.7],
      [60, -256, 1.2],
      [-26, -112, 1.2],
      [-20, -30, 0.9],
      [-130, -70, 1.4],
      [-196, -206, 1.3],
      [-300, -160, 1.8],
      [-320, -70, 1.1],
      [-268, 112, 1.3],
      [-196, 176, 1.1],
      [-262, 232, 1.4],
    ),
  ],
  villages: [],
  dress(dresser) {
    dresser.scatter(
      {
        models: ["container"],
        count: 16,
        room: 5,
        suits: (s) => within(s.routeMetres, 20, 50) && Math.abs(s.at[1] - 14) > 22,
      },
      [-266, 14],
      75,
    );
  },
  scatters: SKERRIES,
};
