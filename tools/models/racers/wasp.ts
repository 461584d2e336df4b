// Wasp: a short jet-sprint boat with a roll hoop, feelers and a pair of banded thrusters.

import {
  add,
  ball,
  curve,
  join,
  type Level,
  type Mesh,
  type Model,
  progress,
  symmetric,
  tube,
  turned,
  type Turning,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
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
  sternZ: 1.6,
  bowZ: -1.85,
  halfBeam: curve(0.7, 0.8, 0.84, 0.82, 0.72, 0.52, 0),
  keel: curve(-0.24, -0.28, -0.28, -0.22, 0),
  chine: curve(-0.06, -0.06, -0.03, 0.04, 0.2),
  sheer: curve(0.36, 0.48, 0.52, 0.46, 0.42),
  crown: curve(0.14, 0.2, 0.24, 0.22, 0.03),
  cockpit: { aftZ: 0.55, foreZ: -0.72 },
}, {
  topsides: livery.navy,
  rail: livery.white,
  stripes: livery.paint,
  coaming: livery.navy,
  bands: livery.navy,
  transom: livery.navy,
});

const HIPS: Vec3 = [0, 0.58, 0];
const PLATES: Roundel[] = [
  ...withMirrorImage({ position: hull.side(0.48, -0.2), facing: [1, -0.22, -0.02], diameter: 0.4 }),
  { position: [0, 0.76, 1.12], facing: [0, 0.75, 0.66], diameter: 0.5 },
];

/** Turned about Y, then laid along Z. */
const THRUSTER: readonly Turning[] = [
  [0, 0.2, livery.paint, 2],
  [0.17, 0.42, livery.paint, 0],
  [0.245, 0.78, livery.navy, 0],
  [0.265, 0.98, livery.paint, 1],
  [0.265, 1.18, livery.navy, 1],
  [0.25, 1.38, livery.paint, 1],
  [0.19, 1.68, livery.paint, 2],
];

/** Banded and winged like the insect, with a glowing nozzle for a sting. */
function thruster(level: Level): Mesh {
  const body = turned(THRUSTER, [10, 5, 3][level], level).turnX(90);
  const wing = fin(
    [[1.5, 0.15], [1.85, 0.56], [1.55, 0.56], [0.85, 0.18]],
    0.05,
    livery.white,
    livery.paint,
    level,
  ).turnZ(-32);
  return join(
    body,
    level < 2 && [porthole(0.155, 0.12, livery.afterburn, level).move(0, 0, 1.68), wing],
  ).turnX(-3).move(0.6, 0.52, 0);
}

function rollCage(level: Level): Mesh {
  const half: Vec3[] = level === 0
    ? [[0.56, 0.55, 0.42], [0.56, 1.4, 0.46], [0.48, 1.67, 0.47], [0.28, 1.83, 0.48], [
      0,
      1.88,
      0.48,
    ]]
    : [[0.56, 0.55, 0.42], [0.53, 1.6, 0.47], [0.22, 1.87, 0.48]];
  const hoop = chromeTube(symmetric(half), 0.055, level === 0 ? 5 : 3);
  const stay = chromeTube([[0.53, 1.36, 0.46], [0.44, 0.55, 1.3]], 0.03);
  return join(hoop, level === 0 && join(stay, feeler()).mirrored());
}

function feeler(): Mesh {
  const path: Vec3[] = [[0.24, 1.82, 0.48], [0.32, 2.04, 0.56], [0.48, 2.12, 0.74]];
  return join(tube(path, 0.018, 3, livery.navy), ball(0.07, 5, 3, livery.paint).move(...path[2]))
    .swaying(([, , z]) => 0.05 * progress(0.5, 0.66, z));
}

export const wasp: Model = {
  ...BOAT,
  sockets: boatSockets(HIPS, [[0, 0.29, 1.65]], PLATES),
  build: (level) =>
    join(
      hull.build(level),
      helm(HIPS, level),
      roundels(PLATES, level),
      thruster(level).mirrored(),
      level < 2 && [
        windscreen(
          (across) => hull.deck(across * 0.72, -1.02 + 0.55 * Math.abs(across) ** 2.6),
          0.36,
          level,
        ),
        hump(PLATES[2], 0.55, level),
        rollCage(level),
      ],
      level === 0 &&
        [
          headlamps(add(hull.deck(0.62, -1.42), [0, 0.08, 0]), 0.12),
          navigationLights(add(hull.deck(0.92, -0.6), [0, 0.04, 0])),
        ],
    ),
};
