// Ferret: a dune buggy, with a narrow tub, a tall cage, bare springs and its engine in the open.

import {
  box,
  circle,
  curve,
  join,
  lathe,
  type Level,
  type Mesh,
  panel,
  RIGHT,
  steps,
  tube,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery } from "../palette.ts";
import { chromeTube } from "../racers/brightwork.ts";
import { withMirrorImage } from "../racers/fittings.ts";
import { type Design, ROUND_LENS } from "./car.ts";
import { Coachwork } from "./coachwork.ts";
import { bar, exhaust, hoop, roundLamps, scoop, wing } from "./trim.ts";

const { paint, white, navy, steel, chrome } = livery;

const tub = new Coachwork({
  tailZ: 1,
  noseZ: -1.7,
  halfWidth: curve(0.52, 0.64, 0.6, 0.44, 0.3),
  floor: curve(0.36, 0.28, 0.28, 0.32, 0.44),
  belt: curve(0.92, 0.82, 0.82, 0.78, 0.62),
  crown: curve(0.1, 0.1, 0.16, 0.14, 0.08),
  wells: [{ aftZ: 0.55, foreZ: -0.66, floorY: 0.5, floor: livery.rubber }],
});

/** A wishbone and a coil-over, to the right-hand hub at `z`. */
function suspension(z: number, level: Level): Mesh {
  const hub: Vec3 = [0.66, 0.38, z];
  const coils = steps(8).map((t): Vec3 => [0.62 - 0.26 * t, 0.44 + 0.5 * t, z]);
  return join(
    tube([[0.25, 0.42, z - 0.3], hub, [0.25, 0.42, z + 0.25]], 0.045, 3, steel),
    level === 0 &&
      tube(
        coils,
        coils.map((_, turn) => turn % 2 ? 0.085 : 0.055),
        5,
        (turn) => turn % 2 ? navy : bright.yellow,
      ),
  );
}

function engine(level: Level): Mesh {
  const block = box(0.66, 0.44, 0.6, steel, level === 0 ? 0.07 : 0).move(0, 0.62, 1.28);
  if (level > 0) return block;
  const trumpet = lathe([[0.07, 0], [0.07, 0.14], [0.12, 0.22], [0, 0.17]], 6, chrome);
  return join(
    block,
    join(
      trumpet.move(0.16, 0.82, 1.2),
      chromeTube([[0.3, 0.62, 1.2], [0.42, 0.46, 1.4], [0.36, 0.44, 1.66]], 0.055, 5),
      exhaust([0.36, 0.44, 1.82], 0.085, level),
    ).mirrored(),
  );
}

function cage(level: Level): Mesh {
  const stay: Vec3[] = [[0.5, 0.86, -0.8], [0.44, 1.5, -0.3], [0.44, 1.62, 0.55], [0.5, 1.2, 1.2]];
  return join(
    hoop([0.56, 0.8, 0.6], [0.48, 1.64, 0.55], white, level, 0.06),
    level < 2 && bar([...stay, [0.46, 0.62, 1.62], [0, 0.6, 1.66]], white, level).mirrored(),
  );
}

function pennant(): Mesh {
  const flag: Vec2[] = [[0, 0], [0.55, 0.15], [0, 0.32]];
  return join(
    tube([[0, 0, 0], [0, 0.7, 0.06], [0, 1.3, 0.22]], 0.014, 3, navy),
    panel(flag, bright.orange).twoSided().turnY(-130).move(0, 0.98, 0.16).softened(0.5),
  ).swaying(([, y]) => 0.1 * y).move(-0.52, 1.1, 1.25);
}

export const ferret: Design = {
  length: 3.5,
  width: 1.8,
  tyre: { radius: 0.38, width: 0.42, rimShare: 0.52, spokes: bright.yellow, treadMetres: 0.05 },
  hips: [0, 0.68, 0.1],
  plates: [
    { position: [0, 0.86, 1.62], facing: [0, 0.25, 1], diameter: 0.46 },
    ...withMirrorImage({ position: [0.64, 0.58, 0.05], facing: RIGHT, diameter: 0.4 }),
  ],
  headlight: [0.36, 0.96, -1.3],
  tailLights: { outline: ROUND_LENS, places: [[0.47, 0.92, 1.5]] },
  build: (level) =>
    join(
      tub.build(level),
      cage(level),
      engine(level),
      wing(0.8, 0.42, level).move(0, 1.22, 1.16),
      level < 2 && [
        [-1.085, 1.085].map((z) => suspension(z, level).mirrored()),
        roundLamps([0.36, 0.96, -1.3], 0.14, level),
        bar([[0.3, 0.42, -1.5], [0.44, 0.5, -1.82], [0, 0.5, -1.88]], navy, level).mirrored(),
        bar(
          [[0.56, 0.36, -0.55], [0.86, 0.4, -0.35], [0.86, 0.4, 0.35], [0.56, 0.36, 0.55]],
          paint,
          level,
        )
          .mirrored(),
      ],
      level === 0 && [
        pennant(),
        scoop(0.3, 0.08, 0.4, navy).move(...tub.top(0, -1.2)),
        panel(circle(8, 0.1), navy).turnY(180).move(0, 0.57, -1.71),
      ],
    ),
};
