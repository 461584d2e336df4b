// Colourful pictures of power-ups, ghosts and medals, each a few of the atlas's shapes stacked up.

import type { IconName } from "./font.ts";
import { TEAM_LOOKS } from "./hud/smash/teams.ts";
import type { Painter } from "./painter.ts";
import {
  FOAM,
  INK,
  LEMON,
  LIME,
  ORCHID,
  outlined,
  type Paint,
  shaded,
  SUN,
  SURF,
  WHITE,
} from "./theme.ts";

/** In shares of the emblem's size, with +Y down, and in radians clockwise. */
interface Pose {
  x: number;
  y: number;
  size: number;
  angle: number;
}

interface Layer extends Pose {
  shape: IconName;
  paint: Paint;
}

const LINE_WIDTH = 0.04;
/** The widest outline that the atlas holds for a shape. */
const WIDEST_LINE_EMS = 0.17;
const DIAGONAL = Math.PI / 4;

const RED = shaded("#ff5a48", "#e0102e");
const FIRE = shaded("#ff9a1c", "#f0202c");
const ROYAL = shaded("#4aa8ff", "#1c48f0");
const VIOLET = shaded("#b070ff", "#5a22d8");
const IRON = shaded("#7482ac", "#232a4c");
const TEAL = shaded("#1fe0d8", "#0a70d8");

/** A shape without a line round it. */
function patch(shape: IconName, paint: Paint, pose: Partial<Pose> = {}): Layer {
  return { shape, paint, x: 0, y: 0, size: 1, angle: 0, ...pose };
}

function inked(shape: IconName, paint: Paint, pose: Partial<Pose> = {}): Layer {
  const lineEms = Math.min(WIDEST_LINE_EMS, LINE_WIDTH / (pose.size ?? 1));
  return patch(shape, outlined(paint, lineEms), pose);
}

function rocket(paint: Paint, pose: Pose): Layer[] {
  const { x, y, size, angle } = pose;
  const tail = 0.43 * size;
  const exhaust = {
    x: x - Math.sin(angle) * tail,
    y: y + Math.cos(angle) * tail,
    size: 0.42 * size,
    angle,
  };
  return [
    inked("flame", SUN, exhaust),
    inked("rocket", paint, pose),
    patch("fuselage", FOAM, pose),
  ];
}

function mine(x: number, y: number, size: number): Layer[] {
  return [
    inked("spikes", RED, { x, y, size }),
    inked("round", IRON, { x, y, size: 0.7 * size }),
    patch("round", SUN, { x, y, size: 0.24 * size }),
  ];
}

/** Each has its own device, so that colour is not all that tells them apart. */
function medal(metal: Paint, device: IconName, size: number): Layer[] {
  return [
    inked("ribbon", RED),
    inked("disc", metal, { y: 0.15, size: 0.68 }),
    patch(device, INK, { y: 0.15, size }),
  ];
}

const POWER_UPS: Record<string, Layer[]> = {
  "rocket": rocket(RED, { x: 0.03, y: -0.03, size: 1.05, angle: DIAGONAL }),
  "mine": mine(0, 0, 1),
  "shield": [
    inked("shield", SURF),
    patch("shield", ROYAL, { size: 0.76 }),
    patch("star", WHITE, { size: 0.46 }),
  ],
  "homing-rocket": [
    inked("reticle", RED),
    ...rocket(LIME, { x: 0.03, y: -0.03, size: 0.85, angle: DIAGONAL }),
  ],
  "boost": [
    inked("blaze", FIRE),
    inked("bolt", LEMON, { y: 0.14, size: 0.58 }),
  ],
  "whirlpool": [inked("disc", VIOLET, { size: 0.96 }), patch("spiral", FOAM, { size: 0.88 })],
  "triple-rockets": [
    ...rocket(RED, { x: -0.32, y: 0.14, size: 0.56, angle: -0.38 }),
    ...rocket(RED, { x: 0.32, y: 0.14, size: 0.56, angle: 0.38 }),
    ...rocket(RED, { x: 0, y: -0.19, size: 0.6, angle: 0 }),
  ],
  "jump": [inked("spring", FOAM), inked("arrow", LIME, { y: -0.17, size: 0.74 })],
  "magnetic-mine": [
    inked("magnet", RED, { y: -0.1, size: 0.95 }),
    patch("poles", FOAM, { y: -0.1, size: 0.95 }),
    ...mine(0, 0.27, 0.5),
  ],
  "rogue-wave": [inked("wave", TEAL), patch("crest", WHITE)],
  "fake-crate": [inked("crate", ORCHID, { angle: 0.14 }), inked("snarl", LEMON, { angle: 0.14 })],
  "leader-rocket": [
    ...rocket(ROYAL, { x: 0.1, y: 0.07, size: 0.9, angle: DIAGONAL }),
    inked("crown", SUN, { x: -0.22, y: -0.29, size: 0.48, angle: -0.35 }),
  ],
};

const EMBLEMS = new Map(Object.entries({
  ...POWER_UPS,
  pebble: [inked("bottle", LIME, { angle: 0.6 })],
  dimmer: [
    patch("round", VIOLET, { y: -0.08, size: 0.5 }),
    inked("lantern", IRON),
    inked("moon", FOAM, { x: 0.27, y: 0.24, size: 0.42 }),
  ],
  freeze: [inked("snowflake", SURF)],
  smoke: [inked("cloud", shaded("#e8ecf8", "#8c96b8"))],
  chest: [
    inked("chest", shaded("#ffd23c", "#d8741c")),
    inked("round", FOAM, { y: -0.02, size: 0.26 }),
  ],
  coin: [inked("disc", SUN, { size: 0.92 }), patch("star", shaded("#e07c10"), { size: 0.56 })],
  ram: [
    inked("plough", RED),
    inked("round", FOAM, { x: -0.17, y: 0.08, size: 0.16 }),
    inked("round", FOAM, { x: 0.17, y: 0.08, size: 0.16 }),
  ],
  "oil-slick": [inked("drop", IRON), patch("drop", VIOLET, { x: -0.09, y: 0.18, size: 0.3 })],
  barrier: [inked("trestle", FOAM), patch("stripes", RED)],
  stand: [inked("stand", SUN)],
  diamond: [inked("playerDiamond", TEAM_LOOKS[0].paint)],
  ring: [inked("ring", TEAM_LOOKS[1].paint)],
  ghost: [inked("ghost", FOAM)],
  gold: medal(SUN, "star", 0.46),
  silver: medal(shaded("#ffffff", "#a4b4d0"), "playerDiamond", 0.38),
  bronze: medal(shaded("#f0a060", "#b85420"), "round", 0.22),
}));
const UNKNOWN = [inked("disc", ROYAL, { size: 0.92 }), inked("star", SUN, { size: 0.66 })];

/** In an order that keeps those that look alike apart. */
export const POWER_UP_NAMES = Object.keys(POWER_UPS);

/** Centred, and about `size` across. */
export function drawEmblem(
  painter: Painter,
  name: string,
  x: number,
  y: number,
  size: number,
): void {
  for (const layer of EMBLEMS.get(name) ?? UNKNOWN) {
    const { shape, paint, angle } = layer;
    painter.icon(shape, x + layer.x * size, y + layer.y * size, layer.size * size, paint, angle);
  }
}
