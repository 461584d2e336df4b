// Mamba: a low wedge with swollen haunches, a fanged mouth, four pipes and a tall wing.

import { chamfered, curve, join, panel, RIGHT, steps } from "../kit/mod.ts";
import { arcade, livery } from "../palette.ts";
import { headlamps } from "../racers/brightwork.ts";
import { fin, hump, withMirrorImage } from "../racers/fittings.ts";
import { windscreen } from "../racers/helm.ts";
import { type Design, ROUND_LENS } from "./car.ts";
import { Coachwork } from "./coachwork.ts";
import { bumper, exhaust, grille, hoop, mirrors, scoop, wing } from "./trim.ts";

const { paint, white, navy, chrome } = livery;

const shell = new Coachwork({
  tailZ: 2.12,
  noseZ: -2.18,
  halfWidth: curve(0.84, 0.8, 0.78, 0.8, 0.82, 0.7),
  floor: curve(0.46, 0.26, 0.18, 0.18, 0.18, 0.2),
  belt: curve(0.9, 0.9, 0.76, 0.74, 0.7, 0.48),
  crown: curve(0.06, 0.1, 0.14, 0.17, 0.12, 0.08),
  wells: [{ aftZ: 0.66, foreZ: -0.58, floorY: 0.42, floor: livery.rubber }],
}, navy);

const ENGINE_COVER = { position: [0, 0.96, 1.6], facing: [0, 0.7, 0.7], diameter: 0.4 } as const;

export const mamba: Design = {
  length: 4.4,
  width: 1.9,
  tyre: { radius: 0.38, width: 0.4, rimShare: 0.72, spokes: arcade.gold, treadMetres: 0 },
  arches: { coat: paint, lip: paint, rootX: 0.56, swellMetres: 0.07 },
  hips: [0, 0.56, 0.2],
  plates: [
    { position: [0, 0.74, 2.14], facing: [0, 0.12, 1], diameter: 0.4 },
    ...withMirrorImage({ position: [0.79, 0.54, 0], facing: RIGHT, diameter: 0.42 }),
  ],
  headlight: [0.52, 0.62, -2],
  tailLights: { outline: ROUND_LENS, places: [[0.67, 0.76, 2.13], [0.39, 0.76, 2.13]] },
  build: (level) =>
    join(
      shell.build(level),
      wing(1, 0.52, level).move(0, 1.3, 1.8),
      bumper(0.86, 0.05, navy, level).turnY(180).move(0, 0.2, -2.26),
      level < 2 && [
        hump(ENGINE_COVER, 0.9, level),
        windscreen(
          (across) => shell.top(across * 0.84, -1 + 0.9 * Math.abs(across) ** 2.4),
          0.34,
          level,
        ),
        fin([[1.5, 0.9], [1.95, 0.88], [2.2, 1.38], [1.92, 1.32]], 0.06, navy, navy, level)
          .move(0.56, 0, 0).mirrored(),
        panel(chamfered(1.44, 0.3, 0.06), navy).move(0, 0.73, 2.135),
        grille(0.8, 0.17, 0, level).turnY(180).move(0, 0.36, -2.18),
      ],
      level === 0 && [
        hoop([0.42, 0.86, 0.74], [0.32, 1.26, 0.78], chrome, level, 0.045),
        [0.14, 0.36].map((x) => exhaust([x, 0.44, 2.28], 0.075, level).mirrored()),
        steps(2, -0.52, 0.52).map((x) =>
          fin([[1.7, 0.3], [2.2, 0.28], [2.12, 0.52]], 0.03, navy, navy, level).move(x, 0, 0)
        ),
        panel([[-0.05, 0], [0.05, 0], [0, -0.17]], white).turnY(180).move(0.25, 0.44, -2.22)
          .mirrored(),
        scoop(0.26, 0.14, 0.6, paint).move(...shell.top(0.72, 0.75)).mirrored(),
        headlamps([0.5, 0.66, -2], 0.15),
        mirrors([0.92, 0.96, -0.45]),
      ],
    ),
};
