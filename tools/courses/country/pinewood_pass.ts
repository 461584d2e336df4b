import { type LandDesign, within } from "../../../src/course/generate/mod.ts";

/** A figure of eight: from a lakeside farm up through the forest to a frozen tarn, and down again. */
export const PINEWOOD_PASS: LandDesign = {
  title: "Pinewood Pass",
  kind: "land",
  seed: 21,
  sea: { swell: 0.15, heading: 60 },
  look: { sunHeading: 205, sunElevation: 42, snowLine: 62, rock: "#8d8a92", peak: "#6f7384" },
  roadMetres: 14,
  gateMetres: 26,
  // deno-fmt-ignore
  lap: [
    [-40, 206, "gate"], [-90, 206], [-132, 198], [-164, 168], [-168, 128, "gate"], [-140, 96],
    [-100, 82], [-66, 60], [-36, 36, "gate"], [0, 0], [36, -36], [70, -62], [112, -66, "gate"],
    [156, -72], [186, -102], [184, -146, "gate"], [152, -180], [104, -200], [52, -208], [0, -208, "gate"],
    [-50, -206], [-96, -214], [-138, -204], [-156, -170, "gate"], [-138, -134], [-102, -104],
    [-66, -66, "gate"], [-36, -36], [0.1, 0.1], [36, 36], [66, 66, "gate"], [104, 88], [146, 106],
    [168, 144], [150, 184], [108, 202, "gate"], [60, 206], [10, 206],
  ],
  shortCuts: [],
  surfaces: [
    { from: [-40, 206], ground: "asphalt" },
    { from: [70, -62], ground: "dirt" },
    { from: [152, -180], ground: "snow" },
    { from: [-138, -204], ground: "dirt" },
    { from: [-80, -80], ground: "asphalt" },
  ],
  bridges: [{ at: [0, 0], heading: 135, deckHeight: 24 }],
  jumps: [{ onRoute: [-120, -120], kind: "crest" }, {
    onRoute: [60, 206],
    kind: "ramp",
    metresRight: 3,
  }],
  relief: { middleMetres: 13, rollMetres: 5, rollSpanMetres: 170, rimMetres: 130 },
  hills: [[20, -260, 330, 36]],
  peaks: [[10, -120, 80, 50]],
  mesas: [],
  lakes: [[[-60, 146, 30], [30, 146, 34]]],
  pools: [{ spine: [[26, -210, 26], [-20, -216, 22]], ground: "ice" }],
  cover: ({ height, patch }) => height + 5 * patch > 40 ? "snow" : height < 0.8 ? "sand" : "grass",
  crateRows: [{ onRoute: [-100, 82], count: 3 }, { onRoute: [104, -200], count: 3 }],
  mines: [],
  medals: { gold: 60, silver: 64, bronze: 69 },
  reverseMedals: { gold: 60, silver: 64, bronze: 69 },
  landmarks: [],
  scatters: [{
    models: ["spruce"],
    count: 700,
    room: 2.4,
    scale: [0.8, 1.5],
    suits: (s) => within(s.height, 2, 70) && s.lushness > -0.1 && s.routeMetres < 110,
  }],
};
