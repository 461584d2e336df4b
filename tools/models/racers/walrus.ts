// Walrus: a heavy rigid inflatable with fat tubes, tusks, a lamp arch and its number in a lifebuoy.

import {
  add,
  AHEAD,
  ball,
  box,
  chamfered,
  cross,
  join,
  lathe,
  type Level,
  loft,
  type Mesh,
  type Model,
  panel,
  polygon,
  progress,
  spline,
  steps,
  subtract,
  symmetric,
  times,
  tube,
  unit,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
import { lifebuoy } from "../parts/carpentry.ts";
import { chromeTube, headlamps, navigationLights } from "./brightwork.ts";
import { BOAT, boatSockets, type Roundel, roundels, withMirrorImage } from "./fittings.ts";
import { helm, windscreen } from "./helm.ts";

const TUBE_RADIUS = 0.35;
const FLOOR_Y = 0.34;

/** The middle of the right tube, from the stern to the bow. */
const collarLine = spline([0.8, 0.34, 1.75], [0.81, 0.36, 0.7], [0.8, 0.41, -0.35], [
  0.63,
  0.52,
  -1.3,
], [0, 0.64, -1.88]);

const HIPS: Vec3 = [0, 0.68, 0.3];
const PLATES: Roundel[] = [
  ...withMirrorImage({
    position: add(collarLine(0.36), [TUBE_RADIUS - 0.02, 0.06, 0]),
    facing: [1, 0.18, 0],
    diameter: 0.42,
  }),
  { position: [0, 0.78, 1.52], facing: [0, 0.45, 0.9], diameter: 0.5 },
];

function collar(level: Level): Mesh {
  const { paint, white, rubber } = livery;
  const knots =
    [[0, 0.1, 0.16, 0.55, 0.61, 0.73, 0.83, 0.92, 1], [0, 0.55, 0.76, 0.9, 1], [0, 0.7, 1]][level];
  const cone: Vec2[] = level === 0 ? [[2.27, 0], [2.25, 0.12], [2.02, 0.28]] : [[2.3, 0]];
  const path = [...cone.map(([z]): Vec3 => [0.8, 0.34, z]), ...knots.map(collarLine)];
  const radii = [
    ...cone.map(([, radius]) => radius),
    ...knots.map(() => TUBE_RADIUS * [1, 1.02, 1.1][level]),
  ];
  const bands = level === 0 ? [rubber, white, paint, paint, white, paint, white] : [paint];
  const cloth = (row: number) => bands[Math.min(row, 2 * path.length - 3 - row)] ?? paint;
  return tube(
    symmetric(path),
    [...radii, ...radii.toReversed().slice(1)],
    [12, 7, 5][level],
    cloth,
    { crease: 100 },
  );
}

/** The rubbing strake and the grab rope. */
function trim(): Mesh {
  const outside = [0, 0.3, 0.55, 0.76, 0.89, 1].map((t) => {
    const outward = unit(cross(subtract(collarLine(t + 0.01), collarLine(t)), UP));
    return add(
      collarLine(t),
      add(times(t === 1 ? AHEAD : outward, TUBE_RADIUS * 0.96), [0, -0.08, 0]),
    );
  });
  const rope = steps(6, 0.03, 0.75).map((t, index) =>
    add(collarLine(t), index % 2 ? [0.24, 0.26, 0] : [0.08, 0.35, 0])
  );
  return join(
    tube(symmetric(outside), 0.065, 3, livery.rubber),
    tube(rope, 0.024, 3, livery.leather).mirrored(),
  );
}

function rigidHull(level: Level): Mesh {
  const edge = steps([4, 2, 2][level]).map(collarLine).map(([x, , z]): Vec3 => [x, FLOOR_Y, z]);
  const rows = edge.map((
    [x, y, z],
  ): Vec3[] => [[x, y, z], [x * 0.85, -0.04 + 0.2 * progress(-1, -1.9, z), z * 0.92], [
    0,
    -0.3 + 0.3 * progress(-1, -1.9, z),
    z * 0.8,
  ]]);
  return join(
    polygon(symmetric(edge), livery.teak, UP),
    level < 2 &&
      loft(rows, livery.white, { open: true, facing: [1, -1, 0], crease: 30 }).mirrored(),
    level < 2 && box(1.3, 0.62, 0.26, livery.navy).move(0, 0.16, 1.7),
  );
}

function lampArch(level: Level): Mesh {
  const half: Vec3[] = level === 0
    ? [[0.84, 0.6, 0.95], [0.78, 1.6, 0.71], [0.7, 1.85, 0.65], [0.5, 1.98, 0.63], [0, 2.02, 0.62]]
    : [[0.84, 0.6, 0.95], [0.68, 1.93, 0.63], [0, 2.02, 0.62]];
  const beacon = lathe([[0.09, 0], [0.08, 0.14], [0, 0.2]], 6, livery.afterburn).move(
    0.42,
    2,
    0.63,
  );
  return join(
    chromeTube(symmetric(half), 0.065, level === 0 ? 6 : 3),
    level === 0 &&
      join(beacon, chromeTube([[0.77, 1.6, 0.71], [0.8, 0.6, 1.6]], 0.035)).mirrored(),
  );
}

/** A black nose between two tusks. */
function muzzle(): Mesh {
  const tusk: Vec3[] = [[0.22, 0.62, -2.04], [0.26, 0.46, -2.17], [0.29, 0.26, -2.18], [
    0.3,
    0.08,
    -2.1,
  ]];
  return join(
    tube(tusk, [0.1, 0.085, 0.06, 0], 5, livery.white, { crease: 180 }).mirrored(),
    ball(0.12, 6, 3, livery.navy).scale(1.4, 0.9, 0.9).move(0, 0.82, -2.11),
  );
}

export const walrus: Model = {
  ...BOAT,
  sockets: boatSockets(HIPS, [[0.36, 0.22, 1.86], [-0.36, 0.22, 1.86]], PLATES),
  build: (level) =>
    join(
      collar(level),
      rigidHull(level),
      helm(HIPS, level),
      roundels(PLATES, level),
      level === 2 && panel(chamfered(0.8, 0.6, 0), livery.white).move(0, 0.65, 1.5),
      level < 2 &&
        [
          box(0.86, 0.7, 0.7, livery.white, level === 0 ? 0.1 : 0).turnX(-10).move(0, 0.62, -0.72),
          box(0.8, 0.5, 0.6, livery.teak, level === 0 ? 0.07 : 0).move(0, 0.55, 1.1),
          windscreen(
            (across) => [across * 0.4, 0.93, -0.95 + 0.35 * Math.abs(across) ** 2.6],
            0.34,
            level,
          ),
          lampArch(level),
        ],
      level === 0 &&
        [
          trim(),
          muzzle(),
          headlamps([0.36, 0.97, -1.8], 0.11),
          navigationLights([0.85, 1.5, 0.75]),
          lifebuoy(16, 4).scale(0.78).aim(PLATES[2].facing).move(...PLATES[2].position),
        ],
    ),
};
