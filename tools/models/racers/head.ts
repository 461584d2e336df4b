// The pilot's head: a grin in an open, winged helmet whose visor is raised. It is built as a unit
// ball, with the face towards -Z.

import {
  AHEAD,
  blend,
  circle,
  type Coat,
  type Face,
  join,
  type Level,
  loft,
  type Mesh,
  panel,
  polygon,
  radians,
  steps,
  times,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery } from "../palette.ts";

const { paint, white, navy, skin } = livery;

/** Degrees from the middle towards each ear, and up from straight ahead, at each level. */
const BANDS = [[-90, -68, -44, -12, 12, 44, 68, 90], [-90, -44, -12, 12, 44, 90], [
  -90,
  -25,
  25,
  90,
]];
const SEAMS = [
  [-56, -30, -3, 24, 48, 73, 98, 123, 148, 173, 200, 232, 268],
  [-56, -16, 24, 70, 115, 160, 205, 250],
  [-50, 24, 96, 168, 240],
];
const OPENING = { across: 44, chin: -56, brow: 24 };

/** Keeps the face bright when the sun is behind it. */
const FACE_SOFTNESS = 0.55;

function onHead([across, up]: Vec2, radius = 1): Vec3 {
  const [aside, ring] = [Math.sin(radians(across)), Math.cos(radians(across))];
  return times([aside, ring * Math.sin(radians(up)), -1.06 * ring * Math.cos(radians(up))], radius);
}

/** Its bands run from brow to nape, so that the middle one is a stripe. */
function shell(level: Level): Mesh {
  const [bands, seams] = [BANDS[level], SEAMS[level]];
  const coatOf = (band: number, seam: number) => {
    const isBetweenCheeks = bands[band] >= -OPENING.across && bands[band] < OPENING.across;
    if (isBetweenCheeks && seams[seam] < OPENING.brow) return skin;
    return bands[band] === -12 ? white : paint;
  };
  const rings = bands.map((across) => seams.map((up) => onHead([across, up])));
  const ball = loft(rings, coatOf, { crease: 180 });
  const isSkin = ({ finish }: Face) => finish === skin.finish;
  return join(ball.keep((face) => !isSkin(face)), ball.keep(isSkin).softened(FACE_SOFTNESS));
}

/** A mark on the face. Each `layer` lies over those before it. */
function mark(outline: readonly Vec2[], coat: Coat, layer = 0): Mesh {
  return polygon(outline.map((place) => onHead(place, 1.015 + 0.02 * layer)), coat, AHEAD);
}

function oval([across, up]: Vec2, width: number, height: number, corners: number): Vec2[] {
  return circle(corners).map(([x, y]) => [across + x * width / 2, up + y * height / 2]);
}

function features(): Mesh {
  const tip = onHead([0, -16], 1.16);
  const bridge = ([[0, -7], [7, -21], [-7, -21]] as const).map((place) => onHead(place));
  return join(
    join(
      mark(oval([18, -2], 20, 25, 8), bright.white),
      mark(oval([16.5, -2], 14, 20, 8), bright.ink, 1),
      mark(oval([14, 2], 5, 6, 3), bright.white, 2),
      mark([[0, -30], [17, -26], [11, -39], [0, -43]], livery.mouth, 1),
      mark([[0, -30], [15, -27], [0, -35]], bright.white, 2),
    ).mirrored(),
    loft([bridge, bridge.map(() => tip)], blend(skin, bright.coral, 0.35), { crease: 180 }),
  ).softened(FACE_SOFTNESS);
}

/** It pivots at the ears. */
function visor(level: Level): Mesh {
  const spans = steps(level === 0 ? 6 : 2, -72, 72);
  const edge = (up: number, flare: number) =>
    spans.map((across) => onHead([across, up], 1.04 + flare * Math.cos(radians(across))));
  const lip = edge(17, 0.3);
  const shield = loft([edge(52, 0.04), lip], navy, { open: true })
    .recolour(({ position }) => lip.includes(position) ? navy : livery.glass);
  return level === 0 ? shield.twoSided() : shield;
}

/** Spread wide, as it is what tells the pilot from astern. */
function wing(level: Level): Mesh {
  const feathers: Vec2[] = [
    [0, 0],
    [0.5, -0.12],
    [0.78, 0.16],
    [0.58, 0.22],
    [0.95, 0.56],
    [
      0.66,
      0.54,
    ],
    [0.92, 1.05],
    [0.12, 0.5],
  ];
  const outline = level === 0 ? feathers : [feathers[0], feathers[2], feathers[6]];
  return panel(outline, white).twoSided().turnY(-48).move(0.88, 0.02, 0).softened(0.5);
}

export function head(level: Level): Mesh {
  return join(
    shell(level),
    level < 2 && [visor(level), wing(level).mirrored()],
    level === 0 && features(),
  );
}
