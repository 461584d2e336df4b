import { length, lerp, smoothstep } from "../../src/game/mod.ts";
import type { Point } from "../../src/scene/mod.ts";
import type { Design, Landmark } from "./design.ts";
import { type Site, within } from "./dresser.ts";
import { STREET_METRES, TERRACES, Town } from "./town.ts";

// deno-fmt-ignore
const TOWN = new Town([
  // The old town, and the western breakwater.
  [
    [-167, -87], [-57, -87], [-57, -197], [34, -197, "houses", 6], [94, -137, "houses", 6], [207, -137],
    [207, -43], [117, -43], [117, 64, "open", 12], [-140, 64, "open", 6], [-190, 150, "open", 0],
    [-190, 182, "open", 6], [-214, 182, "open", 6], [-214, 150, "open", 5], [-167, 66, "houses", 5],
  ],
  // The island that the short cut passes behind.
  [[-83, -185, "houses", 11], [-83, -113], [-155, -113, "houses", 11]],
  // The chapel's islet.
  [[-176, 212, "open", 6], [-104, 190, "open", 6], [-88, 232, "open", 8], [-120, 256, "open", 5], [-176, 252, "open", 8]],
  // The mainland, the docks and the eastern breakwater.
  [
    [-300, -60, "inland", 0], [-140, -330, "inland", 0], [230, -340, "inland", 0], [340, -160, "inland", 0],
    [340, 60, "open", 0], [244, 186, "open", 6], [24, 206, "open", 5], [22, 188, "open", 5], [234, 170, "open", 6],
    [290, 64], [143, 64], [143, -17], [233, -17], [233, -163], [128, -163], [128, -222, "houses", 12],
    [96, -250, "open", 6], [30, -250, "houses", 4], [8, -223, "houses", 0], [-69, -223, "houses", 6], [-193, -99, "houses", 6],
    [-193, 14, "open"], [-300, 40, "open", 0],
  ],
]);

const BED_METRES = -4.2;
const HILL = { x: 24, z: -48, radius: 84, metres: 24 };

const BRIDGES = [[130, 20, 0], [220, -90, 0], [-14, -210, 90], [-180, -32, 0]];

/** Chevrons on the outside of each blind corner. */
const BENDS = [[123, -37, 325], [227, -23, 305], [227, -157, 215], [-63, -93, 145]];

const on = (model: Landmark["model"], room: number, places: [...Point, heading: number][]) =>
  places.map(([x, z, heading]): Landmark => ({ model, at: [x, z], heading, room }));

const inland = (site: Site) => TOWN.metresInside(...site.at);

const isAlongside = (site: Site) => within(inland(site), -9, -5) && site.routeMetres > 26;

/** A painted town at dusk: walled canals, square corners, bridges, and a dash round the mole. */
export const PORT_LANTERN: Design = {
  name: "port-lantern",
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
  shape({ x, z, height }) {
    const offshore = smoothstep(190, 330, length(x * 0.7, Math.max(0, z)));
    const bed = Math.max(height, lerp(BED_METRES, -20, offshore));
    const hill = HILL.metres * smoothstep(HILL.radius, 10, length(x - HILL.x, z - HILL.z));
    const weir = Math.min(
      0.6,
      2.4 - 0.7 * length(x - z - 30, Math.max(0, Math.abs(x + z + 280) - 14)) / Math.SQRT2,
    );
    return Math.max(TOWN.heightAt(x, z, bed) + hill, weir);
  },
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
  dress(dresser) {
    for (const [x, z, heading] of BRIDGES) {
      dresser.place("bridge", [x, z], heading, 1, 0);
      for (const side of [-19, 19]) dresser.claim(heading ? [x, z + side] : [x + side, z], 4.5);
    }
    for (let x = -110; x < 100; x += 25) {
      dresser.place(TERRACES[(x + 110) / 25 % 3], [x, 44], 180, 1, 10);
    }
    for (const x of [-22, -12, -2, 8, 18, 44, 54]) {
      dresser.place("quay-crowd", [x, 61.5], 180, 1, 2);
    }
    TOWN.build(dresser);
    for (const [x, z, heading] of BENDS) dresser.place("sign-turn", [x, z], heading, 1, 3);
    const isNear = (site: Site) => site.routeMetres < 34;
    TOWN.line(dresser, {
      models: ["quay-crowd"],
      everyMetres: 64,
      inland: 2,
      turn: 0,
      room: 3,
      suits: isNear,
    });
    TOWN.line(dresser, {
      models: ["gondola"],
      everyMetres: 62,
      inland: -1.2,
      turn: 90,
      room: 4,
      suits: (s) => isNear(s) && s.routeMetres > 11.5,
    });
  },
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
