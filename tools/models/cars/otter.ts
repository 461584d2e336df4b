// Otter: a launch on wheels, with a screw under its stern, a lifebelt, a snorkel and whiskers.

import {
  add,
  atDepth,
  circle,
  curve,
  join,
  type Level,
  type Mesh,
  panel,
  repeat,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery } from "../palette.ts";
import { chromeTube, headlamps, navigationLights } from "../racers/brightwork.ts";
import { withMirrorImage } from "../racers/fittings.ts";
import { windscreen } from "../racers/helm.ts";
import { Hull } from "../racers/hull.ts";
import { type Design, ROUND_LENS } from "./car.ts";
import { bumper, hoop } from "./trim.ts";

const { paint, white, navy, chrome } = livery;

/** The hull is drawn about its waterline, and lifted on to the wheels. */
const WATERLINE_Y = 0.5;

const hull = new Hull({
  sternZ: 2.05,
  bowZ: -2.4,
  halfBeam: curve(0.84, 0.9, 0.92, 0.92, 0.86, 0.66, 0),
  keel: curve(-0.14, -0.24, -0.24, -0.22, 0.1),
  chine: curve(-0.08, -0.16, -0.16, -0.1, 0.2),
  sheer: curve(0.56, 0.54, 0.54, 0.58, 0.66),
  crown: curve(0.08, 0.1, 0.16, 0.18, 0.02),
  cockpit: { aftZ: 0.75, foreZ: -0.6 },
}, { deck: livery.teak, rail: navy });

function ring(radius: number, sides: number): Vec3[] {
  const points = atDepth(circle(sides, radius), 0);
  return [...points, points[0]];
}

function screw(): Mesh {
  const blade = panel([[0, 0], [0.08, 0.1], [0, 0.17], [-0.06, 0.11]], bright.yellow).turnY(25);
  return join(
    tube(ring(0.2, 8), 0.04, 3, navy, { crease: 180 }),
    repeat(3, (index) => blade.turnZ(120 * index)),
    tube([[0, 0, 0.04], [0, 0, -0.3]], 0.04, 3, chrome),
  );
}

function lifebelt(level: Level): Mesh {
  const sides = level === 0 ? 12 : 8;
  const coatOf = (row: number) => Math.floor(row * 8 / sides) % 2 ? white : livery.lifeJacket;
  return tube(ring(0.33, sides), 0.09, level === 0 ? 5 : 3, coatOf, { crease: 180 });
}

function deckGear(): Mesh {
  const snorkel: Vec3[] = [[0.62, 0.55, 1.2], [0.62, 1.25, 1.2], [0.62, 1.4, 1.1], [
    0.62,
    1.42,
    0.9,
  ]];
  const nose = hull.deck(0, -2.2);
  return join(
    tube(snorkel, [0.07, 0.07, 0.08, 0.12], 6, bright.yellow, { caps: navy }),
    [-0.1, 0.08, 0.26].map((sweep) =>
      chromeTube([nose, add(nose, [0.6, 0.14 - sweep / 3, sweep])], 0.014).mirrored()
    ),
    headlamps(add(hull.deck(0.62, -1.75), [0, 0.08, 0]), 0.13),
    navigationLights([0.56, 1.3, 0.88]),
    screw().move(0.45, -0.14, 2.2).mirrored(),
  );
}

export const otter: Design = {
  length: 4.4,
  width: 2,
  tyre: { radius: 0.38, width: 0.38, rimShare: 0.56, spokes: livery.lifeJacket, treadMetres: 0.04 },
  arches: { coat: paint, lip: white, rootX: 0.5, swellMetres: 0.06 },
  hips: [0, 0.92, 0.2],
  plates: [
    { position: [0, 1.1, 2.04], facing: [0, 0.42, 0.9], diameter: 0.48 },
    ...withMirrorImage({ position: [0.86, 0.7, 0], facing: [1, -0.18, 0], diameter: 0.42 }),
  ],
  headlight: [0.5, 1, -2.2],
  tailLights: { outline: ROUND_LENS, places: [[0.62, 0.86, 2.07]] },
  build: (level) =>
    join(
      join(
        hull.build(level),
        level < 2 && [
          windscreen(
            (across) => hull.deck(across * 0.74, -1.05 + 0.8 * Math.abs(across) ** 2.4),
            0.36,
            level,
          ),
          hoop([0.66, 0.58, 0.92], [0.58, 1.26, 0.88], white, level),
        ],
        level === 0 && deckGear(),
      ).move(0, WATERLINE_Y, 0),
      level < 2 && lifebelt(level).turnX(-25).move(0, 1.1, 2.04),
      bumper(0.76, 0.07, navy, level).move(0, 0.6, 2.1),
    ),
};
