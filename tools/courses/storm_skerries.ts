import type { Design, Landmark } from "./design.ts";
import { within } from "./dresser.ts";

const stacks = (...places: [x: number, z: number, scale: number][]) =>
  places.map(([x, z, scale]): Landmark => ({
    model: "basalt-stack",
    at: [x, z],
    heading: (x * z) % 360,
    scale,
    room: 9 * scale,
  }));

/** The open sea in a gale: long sweeps past a rock light, under an oil rig and through a wreck. */
export const STORM_SKERRIES: Design = {
  name: "storm-skerries",
  title: "Storm Skerries",
  seed: 83,
  sea: { swell: 1.6, heading: 120 },
  weather: "storm",
  look: {
    sunHeading: 230,
    sunElevation: 30,
    sunlight: "#f4f6ff",
    zenith: "#2c5ca8",
    horizon: "#c4dde6",
    shallows: "#3cc8c0",
    deeps: "#0b4a68",
    sand: "#8d9498",
    grass: "#5f9450",
    rock: "#6d7886",
    peak: "#525b6c",
    clarity: 5,
    mist: 0.15,
  },
  channelMetres: 64,
  gateMetres: 46,
  // deno-fmt-ignore
  lap: [
    [-50, 226, "gate"], [20, 226], [92, 212, "gate"], [164, 178], [218, 118, "gate"], [238, 50], [238, -40, "gate"],
    [238, -100], [224, -172, "gate"], [172, -220], [104, -214, "gate"], [62, -160], [30, -100, "gate"],
    [-26, -70], [-86, -84, "gate"], [-128, -126], [-172, -162, "gate"], [-238, -152], [-272, -90, "gate"],
    [-268, -20], [-264, 56, "gate"], [-250, 132], [-202, 196, "gate"], [-128, 224],
  ],
  shortCuts: [{
    channelMetres: 20,
    path: [[238, -40], [232, -92], [206, -140], [166, -162], [120, -160], [66, -132], [30, -100]],
  }],
  islands: [
    { spine: [[-130, 150, 34], [-40, 160, 40], [50, 140, 34]], peaks: [[-40, 130, 60, 22]] },
    { spine: [[-110, 290, 30], [-20, 296, 36], [60, 280, 22]] },
    {
      spine: [[-120, 40, 56], [-20, 50, 62], [90, 50, 44]],
      cliffMetres: 26,
      peaks: [[-70, 46, 80, 52]],
    },
    { spine: [[120, -112, 26], [176, -104, 26]], cliffMetres: 12 },
    { spine: [[130, -186, 11], [184, -182, 11]], cliffMetres: 3 },
    {
      spine: [[-40, -190, 34], [-60, -300, 60], [-150, -350, 44]],
      cliffMetres: 30,
      peaks: [[-66, -304, 76, 54]],
    },
    { spine: [[-400, 200, 50], [-370, 340, 66]], cliffMetres: 28, peaks: [[-372, 336, 84, 70]] },
    { spine: [[370, 280, 46], [300, 370, 56]], cliffMetres: 24, peaks: [[304, 368, 70, 48]] },
  ],
  sandbars: [{ from: [146, -186], to: [150, -130], radius: 4 }],
  shoals: [{ at: [160, -160], radius: 55 }, { at: [-40, 226], radius: 120 }],
  deeps: [{ at: [240, 40], radius: 190 }, { at: [-250, -20], radius: 230 }, {
    at: [-20, -80],
    radius: 100,
  }],
  crateRows: [
    { onRoute: [128, 198], count: 7 },
    { onRoute: [-4, -76], count: 7 },
    { onRoute: [-268, -40], count: 6 },
    { onRoute: [-228, 170], count: 7 },
  ],
  mines: [
    { onRoute: [196, 148], metresRight: -12 },
    { onRoute: [222, -118], metresRight: -6 },
    { onRoute: [-238, -152], metresRight: -12 },
    { onRoute: [-50, -70], metresRight: 12 },
  ],
  medals: { gold: 55, silver: 59, bronze: 64 },
  reverseMedals: { gold: 55, silver: 59, bronze: 64 },
  landmarks: [
    { model: "oil-rig", at: [238, 10], heading: 0, room: 44 },
    { model: "rock-light", at: [-204, -112], heading: 0, scale: 1.2, room: 24 },
    { model: "freighter-bow", at: [-286, 14], heading: 280, room: 30 },
    { model: "freighter-stern", at: [-248, 14], heading: 262, room: 30 },
    { model: "ramp", onRoute: [172, -160], scale: 1.1 },
    { model: "ramp", onRoute: [-128, -126], scale: 1.4 },
    ...stacks(
      [150, 134, 1.3],
      [214, 184, 1],
      [262, 150, 1.6],
      [196, 76, 0.9],
      [286, -110, 1.4],
      [262, -214, 1.1],
      [190, -268, 1.7],
      [70, -250, 1.2],
      [16, -150, 1],
      [-26, -112, 1.2],
      [-20, -30, 0.9],
      [-130, -70, 1.4],
      [-196, -206, 1.3],
      [-300, -160, 1.8],
      [-320, -70, 1.1],
      [-208, 112, 1.2],
      [-300, 130, 1.5],
      [-240, 232, 1],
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
  scatters: [
    {
      models: ["boathouse"],
      count: 16,
      room: 7,
      scale: [1, 1.25],
      facesDownhill: true,
      suits: (s) =>
        within(s.height, 1.5, 3.5) && s.slope < 0.3 && s.routeMetres < 66 && s.at[1] > 100,
    },
    {
      models: ["spectators", "spectators", "flagpole"],
      count: 27,
      room: 3,
      facesRoute: true,
      suits: (s) =>
        within(s.height, 0.9, 2) && s.slope < 0.3 && s.routeMetres < 52 && s.at[1] > 100,
    },
    {
      models: ["trawler"],
      count: 7,
      room: 9,
      suits: (s) => within(s.height, -6, -2) && within(s.routeMetres, 26, 50) && s.at[1] > 170,
    },
    {
      models: ["skerry"],
      count: 44,
      room: 11,
      scale: [0.8, 1.9],
      suits: (s) => s.height < -1 && within(s.routeMetres, 38, 80),
    },
    {
      models: ["basalt-stack"],
      count: 22,
      room: 9,
      scale: [0.6, 1.5],
      suits: (s) => within(s.height, -3, 2) && s.slope > 0.3 && within(s.routeMetres, 42, 150),
    },
    {
      models: ["lantern-buoy"],
      count: 46,
      room: 13,
      scale: [1.3, 1.5],
      suits: (s) => s.height < -2 && within(s.routeMetres, 24, 28),
    },
    {
      models: ["gull"],
      count: 50,
      room: 0,
      scale: [1.6, 2.4],
      suits: (s) => s.routeMetres < 45 && s.lushness > 0.2,
    },
  ],
};
