// Skipjack: a classic V-hull sports runabout with tail fins and a teak bathing step.

import {
  atDepth,
  box,
  circle,
  curve,
  join,
  type Level,
  loft,
  type Mesh,
  type Model,
  steps,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
import {
  BOAT,
  boatSockets,
  helm,
  porthole,
  type Roundel,
  roundels,
  windscreen,
  withMirrorImage,
} from "./fittings.ts";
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
});

const HIPS: Vec3 = [0, 0.54, 0.3];
const PLATES: Roundel[] = [
  ...withMirrorImage({
    position: hull.side(0.46, -0.1),
    facing: [1, -0.22, -0.03],
    diameter: 0.42,
  }),
  { position: [0, 0.8, 1.27], facing: [0, 0.8, 0.65], diameter: 0.54 },
];

/** A fin that swells out of the side deck and ends in a tail light. */
function tailFin(level: Level): Mesh {
  const height = curve(0, 0.12, 0.27, 0.44);
  const rows = steps([4, 2, 1][level]).map((t): Vec3[] => {
    const [x, y, z] = hull.deck(0.84, 0.45 + 1.5 * t);
    const top = y + height(t);
    const [lean, rake] = [0.12 * t * t, 0.22 * t];
    return [
      [x + 0.12, y - 0.08, z],
      [x + lean + 0.04, top - 0.02, z + rake],
      [x + lean - 0.04, top, z + rake],
      [x - 0.2, y, z],
    ];
  });
  const coat = (_: number, column: number) => [livery.paint, livery.white, livery.paint][column];
  return join(
    loft(rows, coat, { caps: livery.white, crease: 40 }),
    level < 2 && porthole(0.095, 0.16, livery.tailLight, level).move(0.67, 0.6, 1.98),
  );
}

/** The hump behind the seat, whose slope carries the number. */
function hatch(level: Level): Mesh {
  const arch = (width: number, top: number, z: number) =>
    steps(level === 0 ? 6 : 3, 0, Math.PI).map((
      angle,
    ): Vec3 => [Math.cos(angle) * width, 0.55 + Math.sin(angle) ** 0.5 * (top - 0.55), z]);
  return loft([arch(0.36, 0.7, 0.88), arch(0.4, 0.94, 1), arch(0.4, 0.6, 1.5)], livery.paint, {
    open: true,
  });
}

function brightwork(): Mesh {
  const rail = [
    hull.deck(0.75, -0.95),
    ...[-1.1, -1.5, -1.85].map((z): Vec3 => {
      const [x, y] = hull.deck(0.75, z);
      return [x, y + 0.11, z];
    }),
    hull.deck(0.75, -2),
  ];
  return join(
    tube(rail, 0.022, 3, livery.chrome),
    loft([0, 0.1].map((z) => atDepth(circle(6, 0.07), z)), livery.chrome, { caps: livery.navy })
      .move(0.34, 0.3, 1.95),
  ).mirrored();
}

export const skipjack: Model = {
  ...BOAT,
  sockets: boatSockets(HIPS, [[0, 0.36, 2]], PLATES),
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
        hatch(level),
        box(0.46, 0.08, 0.36, livery.teak, level === 0 ? 0.03 : 0).move(0.5, 0.17, 2.08).mirrored(),
      ],
      level === 0 && brightwork(),
    ),
};
