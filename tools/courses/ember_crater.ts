import {
  type Ground,
  type Landmark,
  ONLOOKERS,
  type SeaDesign,
  softMaximum,
  volcanic,
} from "../../src/course/generate/mod.ts";
import { length, lerp, smoothstep } from "../../src/game/mod.ts";
import type { Point } from "../../src/scene/mod.ts";

/** The old crater, which the sea has broken into. Its rim is highest to the north. */
const CRATER = { at: [28, -150] as Point, lakeRadius: 88, rimMetres: { south: 17, north: 44 } };
/** The young cone that has grown on that rim. */
const CONE = { at: [10, -335] as Point, radius: 175, metres: 128, mouthRadius: 20 };

const metresFrom = ([x, z]: Point, at: Point) => length(x - at[0], z - at[1]);

/** So far from the middle of the crater on a compass bearing. */
function inCrater(bearing: number, metres: number): Point {
  const angle = bearing * Math.PI / 180;
  return [CRATER.at[0] + metres * Math.sin(angle), CRATER.at[1] - metres * Math.cos(angle)];
}

function rim({ x, z, noise }: Ground): number {
  const metres = metresFrom([x, z], CRATER.at), northward = (CRATER.at[1] - z) / (metres || 1);
  const out = metres - CRATER.lakeRadius + 4 * noise(x / 16, z / 16);
  const teeth = 1.15 - 0.45 * Math.abs(noise(x / 48, z / 48 + 9));
  const { south, north } = CRATER.rimMetres;
  return lerp(south, north, smoothstep(-1, 0.6, northward)) * teeth * smoothstep(3, 22, out) *
    smoothstep(78, 22, out);
}

function cone({ x, z, noise }: Ground): number {
  const { at, radius, metres, mouthRadius } = CONE;
  const out = metresFrom([x, z], at);
  const share = Math.max(0, 1 - Math.max(0, out - mouthRadius) / (radius - mouthRadius));
  // Lava finds the gullies, which wander down from the mouth.
  const around = 2.1 / Math.max(out, 1), wander = 0.12 * noise(x / 34, z / 34);
  const gully = smoothstep(
    0.3,
    0,
    Math.abs(noise((x - at[0]) * around + wander, (z - at[1]) * around)),
  );
  return metres * share ** 1.55 - 7 * gully * Math.sqrt(share) -
    12 * smoothstep(mouthRadius, 8, out);
}

function shape(ground: Ground): number {
  const { x, z, height, outsideChannel, noise } = ground;
  const ashore = metresFrom([x, z], CRATER.at) - CRATER.lakeRadius;
  if (ashore < 0) return Math.min(height, Math.max(-7, 0.35 * ashore));
  const peak = cone(ground) * smoothstep(3, 26, ashore);
  const relief = softMaximum(rim(ground), peak, Math.max(0.01, Math.min(10, peak)));
  const clear = smoothstep(4, 20, outsideChannel + 2 * noise(x / 13, z / 13));
  return Math.min(height, 0.35 * ashore) + relief * clear * smoothstep(0, 2, height);
}

const lavaFall = (bearing: number, scale: number): Landmark => (
  {
    model: "lava-fall",
    at: inCrater(bearing, CRATER.lakeRadius - 1),
    heading: bearing + 180,
    scale,
    room: 19,
  }
);

const onBothSides = (model: Landmark["model"], onRoute: Point, metres: number): Landmark[] =>
  [-1, 1].map((side) => ({ model, onRoute, metresRight: side * metres, room: 6 }));

/** Hairpins between basalt columns, a temple gate into the flooded crater, and a leap through fire. */
export const EMBER_CRATER: SeaDesign = {
  title: "Ember Crater",
  seed: 83,
  sea: { swell: 1.3, heading: 300 },
  time: "dusk",
  look: {
    sunHeading: 168,
    sunElevation: 52,
    sunlight: "#ffe8cc",
    zenith: "#3a58c8",
    horizon: "#f4d0bc",
    shallows: "#12909c",
    deeps: "#142c6c",
    sand: "#4c4654",
    grass: "#4a5240",
    rock: "#62566a",
    peak: "#4c3c48",
    lava: 0.75,
    clarity: 4,
  },
  channelMetres: 38,
  gateMetres: 30,
  // deno-fmt-ignore
  lap: [
    [-82, 215, "gate"], [-78, 172, "gate"], [-46, 143, "gate"], [0, 140, "gate"], [32, 108, "gate"],
    [0, 76, "gate"], [-52, 76, "gate"], [-84, 44, "gate"], [-54, 13, "gate"], [-16, 6, "gate"], [5, -24, "gate"],
    [6, -56], [2, -88, "gate"], [-18, -140, "gate"], [-6, -192, "gate"], [42, -208, "gate"], [72, -178, "gate"],
    [72, -138, "gate"], [100, -112, "gate", 26], [160, -112], [208, -104, "gate"], [234, -62, "gate"], [230, -20],
    [212, 22, "gate", 26], [190, 74], [168, 126], [146, 178, "gate"], [128, 256, "gate"],
    [94, 292, "gate"], [60, 260, "gate"], [57, 224, "gate"], [25, 196, "gate"], [-7, 226, "gate"],
    [-10, 272, "gate"], [-46, 304, "gate"], [-80, 272, "gate"],
  ],
  shortCuts: [{
    channelMetres: 22,
    path: [[100, -112], [124, -92], [144, -68], [184, -20], [204, 4], [212, 22]],
  }],
  islands: [
    { spine: Array.from({ length: 13 }, (_, index) => [...inCrater(30 * index, 116), 48]) },
    { spine: [[...CONE.at, 150]] },
    { spine: [[-130, 200, 34], [-110, 110, 46], [-40, 108, 40], [-110, 20, 46], [-60, -30, 30]] },
    { spine: [[96, 170, 34], [94, 250, 20]] },
    { spine: [[26, 240, 20], [24, 310, 22], [56, 344, 24]] },
    {
      spine: [[-44, 262, 20], [-40, 200, 36], [30, 170, 40], [80, 100, 62], [20, 40, 44], [
        -50,
        44,
        26,
      ]],
      peaks: [[84, 110, 50, 20]],
    },
    { spine: [[160, -74, 26], [196, -62, 22]] },
    { spine: [[110, -20, 40], [140, 30, 32]] },
    { spine: [[330, 120, 30], [290, 210, 40]], cliffMetres: 12, peaks: [[292, 208, 44, 30]] },
    { spine: [[-330, 330, 50], [-260, 390, 34]], cliffMetres: 9, peaks: [[-330, 330, 66, 56]] },
  ],
  shape,
  sandbars: [{ from: [144, -34], to: [178, -62], radius: 4.5 }],
  shoals: [{ at: [190, 74], radius: 80 }],
  deeps: [{ at: [170, 220], radius: 110 }],
  crateRows: [
    { onRoute: [-24, 76], count: 5 },
    { onRoute: [-10, -114], count: 5 },
    { onRoute: [224, -84], count: 5 },
    { onRoute: [136, 220], count: 5 },
  ],
  mines: [
    { onRoute: [24, 86], metresRight: -10 },
    { onRoute: [-76, 22], metresRight: 10 },
    { onRoute: [62, -198], metresRight: 9 },
    { onRoute: [190, -13], metresRight: 6 },
  ],
  medals: { gold: 51.5, silver: 54.7, bronze: 59.3 },
  reverseMedals: { gold: 51.7, silver: 54.8, bronze: 59.5 },
  landmarks: [
    { model: "eruption", at: CONE.at, heading: 0, scale: 5, room: 0 },
    { model: "temple-gate", onRoute: [6, -50], room: 28 },
    lavaFall(-62, 0.8),
    lavaFall(-14, 1.05),
    lavaFall(38, 0.95),
    lavaFall(80, 0.7),
    { model: "lava-flow", at: [161, -48], heading: 140, room: 14 },
    { model: "ramp", onRoute: [146, -66] },
    { model: "temple-ramp", onRoute: [190, 74], scale: 1.4 },
    { model: "fire-hoop", onRoute: [179, 100], only: "forward", room: 16 },
    { model: "fire-hoop", onRoute: [201, 48], only: "reverse", room: 16 },
    { model: "stone-head", at: [28, -4], heading: 245, scale: 1.15 },
    { model: "stone-head", at: [20, 168], heading: 160, scale: 1.3 },
    { model: "stone-head", at: [-8, 312], heading: 345, scale: 1.3 },
    { model: "stone-head", at: [58, 112], heading: 255, scale: 1.3 },
    { model: "stone-head", at: [-110, 46], heading: 105, scale: 1.3 },
    { model: "stone-head", at: [30, -164], heading: 215, scale: 1.5 },
    ...[[130, 150], [118, 176], [111, 202], [104, 228]].map(([x, z]): Landmark => (
      { model: "stone-head", at: [x, z], heading: 60, scale: 1.1 }
    )),
    ...onBothSides("fire-pillar", [-16, -128], 19),
    ...onBothSides("fire-pillar", [118, 280], 21),
    ...onBothSides("fire-pillar", [-70, 296], 21),
  ],
  dress(dresser) {
    const stands: Point[] = [[-80, 215], [-10, 108], [-40, 44], [-40, 250]];
    for (const stand of stands) dresser.scatter(ONLOOKERS, stand, 44);
  },
  villages: [{ at: [-80, 230], radius: 66, huts: 7, piers: 1 }],
  scatters: volcanic(([, z]) => z < CRATER.at[1] + CRATER.lakeRadius),
};
