// Hare: a rally hatchback with boxy arches and a roof wing, whose pilot looks out over the roof.

import {
  AHEAD,
  ASTERN,
  chamfered,
  curve,
  join,
  type Level,
  loft,
  type Mesh,
  polygon,
  reflected,
  RIGHT,
  symmetric,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
import { fin, withMirrorImage } from "../racers/fittings.ts";
import type { Design } from "./car.ts";
import { Coachwork } from "./coachwork.ts";
import { bumper, exhaust, glazing, grille, mirrors, roundLamps, scoop, wing } from "./trim.ts";

const { paint, white, navy } = livery;

const shell = new Coachwork({
  tailZ: 1.88,
  noseZ: -1.88,
  halfWidth: curve(0.72, 0.8, 0.8, 0.78, 0.72),
  floor: curve(0.46, 0.28, 0.24, 0.26, 0.3),
  belt: curve(1.02, 1.02, 0.98, 0.92, 0.78),
  crown: curve(0.08, 0.08, 0.1, 0.13, 0.1),
  wells: [{ aftZ: 1.4, foreZ: -0.62, floorY: 0.6, floor: livery.rubber }],
});

/** The feet and heads of the right side's three pillars. */
const FEET = [-0.88, 0.6, 1.76].map((z) => shell.top(0.95, z));
const HEADS: Vec3[] = [[0.62, 1.46, -0.38], [0.64, 1.52, 0.58], [0.6, 1.48, 1.3]];

function cabin(level: Level): Mesh {
  const across = (pillar: number) => symmetric([FEET[pillar], HEADS[pillar]]);
  const side = (from: number) => [FEET[from], FEET[from + 1], HEADS[from + 1], HEADS[from]];
  const edge = (inset: number, lift: number) =>
    HEADS.map(([x, y, z]): Vec3 => [x - inset, y + lift, z]);
  const [, middle, rear] = edge(0.14, 0.06);
  const rails = loft([HEADS, edge(0.05, 0.05), edge(0.14, 0.06)], white, {
    open: true,
    facing: UP,
  });
  return join(
    glazing(across(0), AHEAD, paint, level),
    glazing(across(2), ASTERN, paint, level),
    [0, 1].map((pillar) => glazing(side(pillar), RIGHT, paint, level).mirrored()),
    level < 2 && rails.mirrored(),
    polygon([middle, rear, reflected(rear), reflected(middle)], paint, UP),
    level < 2 && polygon(symmetric([HEADS[2], rear]), paint, ASTERN),
  );
}

export const hare: Design = {
  length: 4,
  width: 1.8,
  tyre: { radius: 0.38, width: 0.36, rimShare: 0.62, spokes: white, treadMetres: 0.02 },
  arches: { coat: paint, lip: navy, rootX: 0.66, swellMetres: 0.13 },
  hips: [0, 0.78, 0.12],
  plates: [
    { position: [0, 0.87, 1.88], facing: [0, 0.08, 1], diameter: 0.44 },
    ...withMirrorImage({ position: [0.81, 0.67, 0], facing: RIGHT, diameter: 0.5 }),
  ],
  headlight: [0.48, 0.68, -1.88],
  tailLights: { outline: chamfered(0.28, 0.16, 0.05), places: [[0.47, 0.9, 1.88]] },
  build: (level) =>
    join(
      shell.build(level),
      cabin(level),
      wing(0.84, 0.46, level).move(0, 1.56, 1.42),
      bumper(0.76, 0.1, white, level).move(0, 0.52, 1.92),
      bumper(0.84, 0.1, white, level).turnY(180).move(0, 0.38, -1.94),
      level < 2 && [
        fin([[1.2, 1.44], [1.62, 1.16], [1.78, 1.62], [1.48, 1.57]], 0.05, navy, navy, level)
          .move(0.6, 0, 0).mirrored(),
        grille(0.56, 0.2, 5, level).turnY(180).move(0, 0.66, -1.88),
        roundLamps([0.48, 0.68, -1.86], 0.13, level),
      ],
      exhaust([0.36, 0.38, 2.08], 0.075, level).mirrored(),
      level === 0 && [
        roundLamps([0.17, 0.5, -2.02], 0.1, level),
        scoop(0.44, 0.1, 0.5, navy).move(...shell.top(0, -1.45)),
        mirrors([0.96, 1.14, -0.6]),
      ],
    ),
};
