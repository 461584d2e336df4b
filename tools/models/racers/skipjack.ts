// Skipjack: a classic V-hull sports runabout with tail fins, a teak deck and a burgee.

import {
  add,
  box,
  curve,
  join,
  lathe,
  type Level,
  type Mesh,
  type Model,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
import { pennant } from "../parts/flags.ts";
import { chromeTube, headlamps, navigationLights, porthole } from "./brightwork.ts";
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

const hull = new Hull({
  sternZ: 1.95,
  bowZ: -2.3,
  halfBeam: curve(0.8, 0.89, 0.91, 0.89, 0.78, 0.52, 0),
  keel: curve(-0.26, -0.3, -0.3, -0.27, -0.05),
  chine: curve(-0.04, -0.04, 0, 0.1, 0.3),
  sheer: curve(0.42, 0.5, 0.56, 0.62, 0.68),
  crown: curve(0.12, 0.2, 0.22, 0.2, 0.03),
  cockpit: { aftZ: 0.85, foreZ: -0.5 },
}, {
  rail: livery.chrome,
  deck: livery.teak,
  stripes: livery.teak,
  coaming: livery.leather,
  transom: livery.paint,
});

const HIPS: Vec3 = [0, 0.64, 0.3];
const PLATES: Roundel[] = [
  ...withMirrorImage({
    position: hull.side(0.46, -0.1),
    facing: [1, -0.22, -0.03],
    diameter: 0.42,
  }),
  { position: [0, 0.79, 1.42], facing: [0, 0.78, 0.62], diameter: 0.5 },
];

/** A fin that sweeps up from a bullet-shaped tail light. */
function tailFin(level: Level): Mesh {
  const bullet: Vec2[] = level === 0
    ? [[0, -1.5], [0.11, -1.1], [0.17, -0.5], [0.15, 0]]
    : [[0, -1.5], [0.18, 0]];
  const outline: Vec2[] = level === 0
    ? [[0, 0.08], [0.2, 0.52], [-0.08, 0.5], [-0.6, 0.27], [-1.3, 0.06]]
    : [[0, 0], [0.2, 0.54], [-1.3, 0.06]];
  return join(
    fin(outline, 0.07, livery.paint, livery.white, level).turnZ(-18),
    level < 2 &&
      [
        lathe(bullet, [10, 4][level], livery.paint).turnX(90),
        porthole(0.125, 0.07, livery.tailLight, level),
      ],
  ).turnX(2).move(0.68, 0.57, 2.02);
}

function bathingStep(level: Level): Mesh {
  if (level > 0) return box(0.46, 0.08, 0.36, livery.teak);
  return join(
    [-0.1, 0.02, 0.14].map((z) =>
      box(0.48 - 0.4 * Math.max(0, z), 0.05, 0.1, livery.teak).move(0, 0, z)
    ),
  );
}

function bowRails(): Mesh {
  const rail = [
    hull.deck(0.75, -0.95),
    ...[-1.1, -1.35].map((z): Vec3 => {
      const [x, y] = hull.deck(0.75, z);
      return [x, y + 0.11, z];
    }),
    hull.deck(0.75, -1.5),
  ];
  return chromeTube(rail, 0.022).mirrored();
}

function burgee(): Mesh {
  const foot = hull.deck(0, -2.1);
  const top = add(foot, [0, 0.4, 0.04]);
  return join(
    chromeTube([foot, top], 0.016),
    pennant(0.36, 0.2, livery.white, 0).turnY(-80).move(...top),
  );
}

export const skipjack: Model = {
  ...BOAT,
  sockets: boatSockets(HIPS, [[0, 0.33, 2]], PLATES),
  build: (level) =>
    join(
      hull.build(level),
      helm(HIPS, level),
      roundels(PLATES, level),
      windscreen(
        (across) => hull.deck(across * 0.78, -0.95 + 0.85 * Math.abs(across) ** 2.6),
        0.36,
        level,
      ),
      tailFin(level).mirrored(),
      level < 2 && [
        hump(PLATES[2], 0.52, level),
        bathingStep(level).move(0.5, 0.17, 2.08).mirrored(),
      ],
      level === 0 &&
        [
          bowRails(),
          burgee(),
          headlamps(add(hull.deck(0.55, -1.75), [0, 0.07, 0]), 0.095),
          navigationLights(add(hull.deck(0.9, -0.45), [0, 0.04, 0])),
        ],
    ),
};
