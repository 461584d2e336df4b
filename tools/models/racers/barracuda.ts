// Barracuda: a long racing catamaran with forked bows, twin motors and a rear wing.

import {
  add,
  type Coat,
  curve,
  join,
  type Level,
  loft,
  type Mesh,
  type Model,
  polygon,
  RIGHT,
  steps,
  symmetric,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
import { headlamps, navigationLights } from "./brightwork.ts";
import {
  BOAT,
  boatSockets,
  fin,
  hump,
  type Roundel,
  roundels,
  withMirrorImage,
} from "./fittings.ts";
import { helm, windscreen } from "./helm.ts";
import { Hull } from "./hull.ts";

const SPONSON_X = 0.68;

const sponson = new Hull({
  sternZ: 2.2,
  bowZ: -2.65,
  halfBeam: curve(0.3, 0.33, 0.33, 0.27, 0),
  keel: curve(-0.26, -0.3, -0.3, -0.22, 0.12),
  chine: curve(-0.08, -0.08, -0.06, 0.02, 0.22),
  sheer: curve(0.36, 0.44, 0.47, 0.44, 0.36),
  crown: curve(0.1, 0.14, 0.15, 0.12, 0.02),
}, { isSlender: true, rail: livery.navy });

/** The pod rides clear of the water between the sponsons. */
const pod = new Hull({
  sternZ: 2.1,
  bowZ: -1.85,
  halfBeam: curve(0.5, 0.62, 0.68, 0.66, 0.56, 0.38, 0),
  keel: curve(0.14, 0.14, 0.16, 0.3),
  chine: curve(0.16, 0.16, 0.2, 0.34),
  sheer: curve(0.42, 0.52, 0.54, 0.42),
  crown: curve(0.1, 0.2, 0.28, 0.22, 0.02),
  cockpit: { aftZ: 0.85, foreZ: -0.45 },
}, {
  isSlender: true,
  topsides: livery.navy,
  rail: livery.navy,
  coaming: livery.navy,
  transom: livery.navy,
});

const HIPS: Vec3 = [0, 0.6, 0.3];
const PLATES: Roundel[] = [
  ...withMirrorImage({
    position: add(sponson.side(0.5, 0.2), [SPONSON_X, 0, 0]),
    facing: [1, -0.09, 0],
    diameter: 0.38,
  }),
  { position: [0, 0.62, 2.1], facing: [0, 0.4, 0.92], diameter: 0.52 },
];

function wing(level: Level): Mesh {
  const { paint, white } = livery;
  const spans = [[0, 0.3, 0.62, 0.98], [0, 0.98], [0, 0.98]][level];
  const rows = spans.map((x): Vec3[] => {
    const [y, z] = [1.2 + 0.03 * x * x, 1.72 + 0.12 * x];
    const foil: Vec3[] = [[x, y, z], [x, y + 0.05, z + 0.18], [x, y - 0.05, z + 0.56], [
      x,
      y - 0.06,
      z + 0.2,
    ]];
    return level === 2 ? [foil[0], foil[2]] : foil;
  });
  const blade = loft(
    rows,
    (row) => row === 1 ? paint : white,
    level === 2 ? { open: true, facing: UP } : {},
  );
  const outline: Vec2[] = [[1.85, 1.15], [1.1, 0.42], [2, 0.36], [2.42, 1.2], [2.55, 1.52], [
    2.05,
    1.46,
  ]];
  const upright = fin(
    level === 2 ? [outline[1], outline[2], outline[4]] : outline,
    0.07,
    paint,
    white,
    level,
  )
    .warp(([x, y, z]) => [x + 0.8 + 0.22 * (y - 0.4), y, z]);
  return join(blade, upright).mirrored();
}

/** A strip of light along the wing's trailing edge. */
function tailLight(): Mesh {
  return tube([[0.3, 1.155, 2.32], [0.62, 1.165, 2.36]], 0.035, 4, livery.tailLight);
}

/** The fish's grin, painted on the right bow. Outlines are of [z, rise] pairs. */
function jaws(): Mesh {
  const daub = (outline: readonly Vec2[], coat: Coat, proud: number) =>
    polygon(outline.map(([z, rise]) => sponson.side(rise, z)), coat, RIGHT).move(proud, 0, 0);
  const gums = steps(5, -2.35, -0.95);
  const lip = (z: number) => 0.16 + 0.42 * ((z - gums[0]) / 1.75) ** 3;
  return join(
    gums.slice(1).map((aft, index) => {
      const fore = gums[index];
      const [top, middle] = [[[fore, 0.7], [aft, 0.7]] as const, (fore + aft) / 2];
      return [
        daub([...top, [aft, lip(aft)], [fore, lip(fore)]], livery.navy, 0.012),
        daub([...top, [middle, lip(middle) + 0.1]], livery.white, 0.024),
      ];
    }),
  ).move(SPONSON_X, 0, 0);
}

export const barracuda: Model = {
  ...BOAT,
  sockets: boatSockets(HIPS, [[0.62, 0.3, 2.22], [-0.62, 0.3, 2.22]], PLATES),
  build: (level) =>
    join(
      sponson.build(level).move(SPONSON_X, 0, 0).mirrored(),
      level < 2 ? pod.build(level) : polygon(
        symmetric([2.1, -0.5, -1.85].map((z) => pod.deck(1, z))),
        livery.paint,
        UP,
      ),
      helm(HIPS, level),
      roundels(PLATES, level),
      wing(level),
      level < 2 && [
        windscreen(
          (across) => pod.deck(across * 0.76, -1 + 0.95 * Math.abs(across) ** 2.4),
          0.3,
          level,
        ),
        hump(PLATES[2], 1.1, level),
      ],
      level === 0 && [
        join(jaws(), tailLight()).mirrored(),
        headlamps(add(pod.deck(0.7, -1.4), [0, 0.06, 0]), 0.1),
        navigationLights([1.04, 1.52, 2.25]),
      ],
    ),
};
