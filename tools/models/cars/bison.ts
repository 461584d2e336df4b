// Bison: a tall pick-up with horns on its bonnet, twin stacks, and a spare wheel in its bed.

import {
  AHEAD,
  box,
  chamfered,
  curve,
  join,
  type Level,
  type Mesh,
  RIGHT,
  symmetric,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery } from "../palette.ts";
import { chromeTube, porthole } from "../racers/brightwork.ts";
import { withMirrorImage } from "../racers/fittings.ts";
import type { Design } from "./car.ts";
import { Coachwork } from "./coachwork.ts";
import { bar, bumper, glazing, grille, hoop, mirrors, roundLamps, scoop } from "./trim.ts";
import { type Tyre, wheel } from "./wheels.ts";

const { paint, white, navy, chrome } = livery;

const TYRE: Tyre = { radius: 0.46, width: 0.48, rimShare: 0.52, spokes: chrome, treadMetres: 0.06 };

const shell = new Coachwork({
  tailZ: 2.18,
  noseZ: -2.12,
  halfWidth: curve(0.9, 0.9, 0.92, 0.9, 0.84),
  floor: curve(0.6, 0.48, 0.4, 0.44, 0.48),
  belt: curve(1.24, 1.22, 1.2, 1.22, 1.14),
  crown: curve(0.04, 0.04, 0.1, 0.2, 0.14),
  wells: [
    { aftZ: 1.98, foreZ: 0.6, floorY: 0.98, floor: livery.teak },
    { aftZ: 0.35, foreZ: -0.85, floorY: 0.82, floor: livery.rubber },
  ],
});

function rollBar(level: Level): Mesh {
  return join(
    hoop([0.8, 1.2, 0.5], [0.72, 1.74, 0.46], white, level, 0.075),
    level < 2 && [
      bar([[0.68, 1.7, 0.48], [0.78, 1.24, 1.6]], white, level, 0.06).mirrored(),
      roundLamps([0.58, 1.92, 0.42], 0.11, level),
    ],
  );
}

function stack(): Mesh {
  const path: Vec3[] = [[0.98, 0.7, 0.5], [0.98, 1.72, 0.5], [0.98, 1.86, 0.6], [0.98, 1.9, 0.72]];
  return join(chromeTube(path, 0.08, 6), porthole(0.07, 0.03, navy, 0).move(0.98, 1.9, 0.72));
}

function horn(): Mesh {
  const path: Vec3[] = [[0, 0, 0], [0.34, 0, -0.02], [0.56, 0.1, -0.1], [0.6, 0.32, -0.16]];
  return tube(path, [0.085, 0.08, 0.055, 0], 5, livery.leather, { crease: 180 });
}

export const bison: Design = {
  length: 4.6,
  width: 2.1,
  tyre: TYRE,
  arches: { coat: paint, lip: navy, rootX: 0.78, swellMetres: 0.13 },
  hips: [0, 1.02, -0.1],
  plates: [
    { position: [0, 0.96, 2.18], facing: [0, 0.05, 1], diameter: 0.48 },
    ...withMirrorImage({ position: [0.93, 0.85, -0.15], facing: RIGHT, diameter: 0.54 }),
  ],
  headlight: [0.58, 0.96, -2.12],
  tailLights: { outline: chamfered(0.17, 0.3, 0.05), places: [[0.66, 0.98, 2.18]] },
  build: (level) =>
    join(
      shell.build(level),
      rollBar(level),
      glazing(symmetric([shell.top(0.92, -1.02), [0.7, 1.76, -0.78]]), AHEAD, paint, level),
      bumper(0.88, 0.11, chrome, level).move(0, 0.62, 2.24),
      bumper(0.98, 0.13, chrome, level).turnY(180).move(0, 0.54, -2.2),
      level < 2 && [
        wheel({ ...TYRE, radius: 0.42, width: 0.3 }, level).turnZ(90).turnX(22).move(
          0.1,
          1.24,
          1.3,
        ),
        grille(0.76, 0.42, 5, level).turnY(180).move(0, 0.94, -2.12),
        roundLamps([0.58, 0.96, -2.1], 0.14, level),
        tube([[-0.8, 0.46, 1.43], [0.8, 0.46, 1.43]], 0.08, 4, navy),
      ],
      level === 0 && [
        stack().mirrored(),
        horn().move(...shell.top(0, -1.98)).mirrored(),
        box(0.2, 0.4, 0.32, bright.yellow, 0.04).move(-0.52, 1.2, 0.82),
        scoop(0.56, 0.13, 0.5, navy).move(...shell.top(0, -1.65)),
        mirrors([1.08, 1.42, -0.85]),
      ],
    ),
};
