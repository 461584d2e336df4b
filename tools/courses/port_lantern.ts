import { type Landmark, type SeaDesign, type Site, within } from "../../src/course/generate/mod.ts";
import type { Point } from "../../src/scene/mod.ts";
import { buildHarbour, HILL, shapeHarbour, TOWN } from "./port_lantern_plan.ts";
import { STREET_METRES, TERRACES } from "./town.ts";

const on = (model: Landmark["model"], room: number, places: [...Point, heading: number][]) =>
  places.map(([x, z, heading]): Landmark => ({ model, at: [x, z], heading, room }));

const inland = (site: Site) => TOWN.metresInside(...site.at);

const isAlongside = (site: Site) => within(inland(site), -9, -5) && site.routeMetres > 26;

/** A painted town at dusk: walled canals, square corners, bridges, and a dash round the mole. */
export const PORT_LANTERN: SeaDesign = {
  title: "Port Lantern",
  seed: 47,
  sea: { swell: 0.55, heading: 20 },
  time: "dusk",
  look: {
    sunHeading: 205,
    sunElevation: 42,
    sunlight: "#ffeccc",
    zenith: "#2a62d4",
    horizon: "#ffe0c4",
    shallows: "#1fb8a4",
    deeps: "#0a4f86",
    sand: "#dcc4a2",
    grass: "#7da23a",
    rock: "#c9a684",
    peak: "#9c8c84",
    clarity: 3.5,
  },
  gateMetres: 24,
  // deno-fmt-ignore
  lap: [
    [30, 90, "gate"], [80, 88], [122, 68, "gate", 30], [130, 20], [134, -22, "gate", 20], [175, -30], [216, -36, "gate", 20],
    [220, -90], [215, -145, "gate", 20], [160, -150], [104, -156, "gate"], [70, -186], [26, -209, "gate"],
    [-20, -210], [-64, -205, "gate", 22], [-70, -160], [-76, -106, "gate", 20], [-120, -100], [-175, -94, "gate", 22], [-180, -50], [-181, -10, "gate"], [-190, 44, "gate", 32], [-222, 94], [-246, 150, "gate", 34], [-244, 212], [-208, 264, "gate", 34],
    [-160, 282], [-96, 280, "gate", 34], [-52, 252], [-46, 204, "gate", 34], [-68, 160, "gate", 34], [-66, 120], [-30, 94, "gate", 34],
  ],
  shortCuts: [{
    channelMetres: 16,
    path: [[-64, -205], [-88, -192], [-125, -155], [-162, -118], [-175, -94]],
  }],
  islands: [
    {
      spine: [[-330, -190, 80], [-200, -350, 90], [60, -385, 90], [300, -320, 90], [385, -80, 80]],
      peaks: [[-310, -220, 150, 44], [-130, -380, 150, 60], [110, -385, 160, 74], [
        320,
        -300,
        150,
        52,
      ], [390, -80, 120, 38]],
    },
    { spine: [[-390, 330, 40], [-330, 390, 30]], cliffMetres: 14, peaks: [[-386, 332, 80, 14]] },
    { spine: [[250, 390, 34], [330, 370, 46]], cliffMetres: 12, peaks: [[326, 372, 90, 18]] },
  ],
  sandbars: [],
  shoals: [],
  deeps: [],
  shape: shapeHarbour,
  crateRows: [
    { onRoute: [130, 0], count: 4 },
    { onRoute: [70, -186], count: 5 },
    { onRoute: [-183, 14], count: 4 },
    { onRoute: [-56, 184], count: 5 },
  ],
  mines: [
    { onRoute: [178, -30], metresRight: 9 },
    { onRoute: [-92, -188], metresRight: 5 },
    { onRoute: [-232, 238], metresRight: -9 },
    { onRoute: [-66, 120], metresRight: 10 },
  ],
  medals: { gold: 55.3, silver: 58.6, bronze: 63.6 },
  reverseMedals: { gold: 55.1, silver: 58.5, bronze: 63.5 },
  landmarks: [
    { model: "church", at: [58, -276], heading: 180, scale: 1.1, room: 26 },
    { model: "bell-tower", at: [54, -152], heading: 45, room: 8 },
    { model: "bell-tower", at: [HILL.x, HILL.z], heading: 0, scale: 0.7, room: 8 },
    { model: "weir", at: [-125, -155], heading: 45 },
    { model: "ramp", onRoute: [-108, -172] },
    { model: "ramp", onRoute: [-136, 283], scale: 1.25 },
    { model: "church", at: [-148, 229], heading: 265, scale: 0.7, room: 17 },
    { model: "bell-tower", at: [-112, 222], heading: 20, scale: 0.6, room: 5 },
    ...on("beacon", 8, [[-202, 170, 0], [34, 196, 0]]),
    ...on("crane", 8, [[-222, 12, 165], [-252, 19, 200], [-282, 26, 140], [200, 54, 190], [
      250,
      54,
      160,
    ]]),
    ...on("market", 8, [[-70, 58, 180], [-52, 58, 180], [66, 58, 180], [84, 58, 180], [
      86,
      -256,
      180,
    ]]),
    ...on("festoon", 0, [
      [130, 44, 0],
      [130, -4, 0],
      [178, -30, 90],
      [220, -62, 0],
      [220, -118, 0],
      [176, -150, 90],
      [146, -150, 90],
      [-44, -210, 90],
      [-70, -140, 0],
      [-104, -100, 90],
      [-180, -64, 0],
      [-180, 0, 0],
    ]),
  ],
  villages: [],
  hasOwnSigns: true,
  dress: buildHarbour,
  scatters: [
    {
      models: ["flagpole"],
      count: 26,
      room: 1,
      suits: (s) => within(inland(s), 5, 9) && s.at[1] > 20 && s.routeMetres < 70,
    },
    {
      models: ["lantern-buoy"],
      count: 18,
      room: 9,
      suits: (s) => inland(s) < -14 && within(s.routeMetres, 20, 24),
    },
    {
      models: ["sailboat"],
      count: 16,
      room: 8,
      scale: [1.2, 1.8],
      suits: (s) => inland(s) < -14 && within(s.routeMetres, 32, 70) && s.at[1] > 80,
    },
    {
      models: ["trawler", "sailboat", "sailboat", "dinghy"],
      count: 26,
      room: 7,
      suits: (s) => isAlongside(s) && s.routeMetres < 170,
    },
    {
      models: TERRACES,
      count: 32,
      room: 12,
      scale: [0.8, 1],
      facesDownhill: true,
      suits: (s) =>
        s.height > STREET_METRES + 2 && s.height < 46 && s.slope < 0.5 && s.routeMetres < 170,
    },
    {
      models: ["cypress"],
      count: 110,
      room: 2.2,
      scale: [0.8, 1.6],
      suits: (s) =>
        s.height > 1.2 && s.height < 60 && (inland(s) > 4 || s.height > 3) &&
        (s.height > 3 || s.routeMetres < 32) && s.routeMetres < 190 && s.lushness > -0.1,
    },
    {
      models: ["gull"],
      count: 16,
      room: 0,
      scale: [1.4, 1.9],
      suits: (s) => s.routeMetres < 30 && inland(s) < -22,
    },
  ],
};
