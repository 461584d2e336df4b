// What is bolted to a car: glazing, cages, wings, bumpers, grilles and mud flaps.

import {
  AHEAD,
  atDepth,
  between,
  blend,
  box,
  chamfered,
  type Coat,
  join,
  type Level,
  loft,
  mean,
  type Mesh,
  panel,
  polygon,
  progress,
  steps,
  symmetric,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
import { porthole } from "../racers/brightwork.ts";
import { fin } from "../racers/fittings.ts";

const { paint, white, navy, rubber, chrome } = livery;

/** A tube of a roll cage or a bull bar. */
export function bar(path: readonly Vec3[], coat: Coat, level: Level, radius = 0.055): Mesh {
  return tube(path, radius, level === 0 ? 5 : 3, coat, { crease: 180 });
}

/** A hoop across the car, from its right foot to its right shoulder, whose corner is rounded. */
export function hoop(foot: Vec3, shoulder: Vec3, coat: Coat, level: Level, radius?: number): Mesh {
  const [x, y, z] = shoulder;
  const bend: Vec3[] = [between(foot, shoulder, 0.8), [x - 0.04, y - 0.04, z], [x - 0.2, y, z]];
  return bar(symmetric([foot, ...level === 0 ? bend : [shoulder]]), coat, level, radius);
}

/** A pane in a frame. Its corners run from the foot round to the head. Near by, it is clear. */
export function glazing(corners: readonly Vec3[], facing: Vec3, frame: Coat, level: Level): Mesh {
  const middle = mean(corners);
  const inner = corners.map((corner) => between(corner, middle, 0.17));
  const heights = inner.map(([, y]) => y);
  const pane = polygon(level < 2 ? inner : corners, livery.glass, facing).recolour(({ position }) =>
    blend(
      livery.glass,
      livery.glassGlint,
      0.7 * progress(Math.min(...heights), Math.max(...heights), position[1]),
    )
  );
  if (level === 2) return pane;
  const surround = loft([corners, inner], frame, { facing });
  return level === 0 ? join(surround.twoSided(), pane.finished("glass")) : join(surround, pane);
}

/** An aerofoil with end plates, whose leading edge's middle is at the origin. */
export function wing(halfSpan: number, chord: number, level: Level): Mesh {
  const foil = (x: number): Vec3[] => {
    const [lead, trail]: Vec3[] = [[x, 0, 0], [x, 0.36 * chord, chord]];
    return level === 2
      ? [lead, trail]
      : [lead, [x, 0.08, 0.4 * chord], trail, [x, -0.04, 0.55 * chord]];
  };
  const rows = (level === 2 ? [0, 1] : [0, 0.08, 0.3, 1]).map((share) => foil(share * halfSpan));
  const blade = level === 2
    ? loft(rows, paint, { open: true, facing: UP })
    : loft(rows, (row) => row === 1 ? white : paint);
  const plate: Vec2[] = [[-0.06, -0.1], [chord, -0.1], [chord + 0.1, 0.26], [chord * 0.45, 0.2]];
  return join(
    blade.softened(0.55),
    level < 2 && fin(plate, 0.06, paint, white, level).move(halfSpan, 0, 0),
  )
    .mirrored();
}

/** Wraps round the tail, at the origin. Turn it for the nose. */
export function bumper(halfWidth: number, radius: number, coat: Coat, level: Level): Mesh {
  if (level === 2) return join();
  const corner: Vec3[] = [[halfWidth - 0.06, 0, -0.08], [halfWidth - 0.24, 0, 0]];
  const path = symmetric([[halfWidth, 0, -0.3], ...corner.slice(level)]);
  return tube(path, radius, level === 0 ? 6 : 3, coat, { caps: coat, crease: 100 });
}

/** Faces +Z. */
export function grille(width: number, height: number, slats: number, level: Level): Mesh {
  const outline = chamfered(width, height, level === 0 ? height / 4 : 0);
  const mouth = panel(outline, navy).move(0, 0, 0.012);
  if (level > 0) return mouth;
  const rim = atDepth(outline, 0.015);
  const slat = panel(chamfered(0.035, height * 0.9, 0), chrome);
  return join(
    mouth,
    tube([...rim, rim[0]], 0.025, 3, chrome),
    steps(slats + 1, -width / 2, width / 2).slice(1, -1).map((x) => slat.move(x, 0, 0.022)),
  );
}

/** A pair that look ahead, the right one at `at`. */
export function roundLamps(at: Vec3, radius: number, level: Level): Mesh {
  const back = level === 0 && panel(chamfered(2.3 * radius, 2.3 * radius, 0.68 * radius), navy);
  return join(
    porthole(radius, 0.07, livery.headlight, level).turnY(180),
    back && back.move(0, 0, 0.02),
  ).move(...at).mirrored();
}

/** Facing astern. */
export function exhaust(at: Vec3, radius: number, level: Level): Mesh {
  return join(level === 0 && porthole(radius, 0.2, navy, level).move(at[0], at[1], at[2] - 0.2));
}

/** A pair of door mirrors, the right one at `at`. */
export function mirrors(at: Vec3): Mesh {
  return join(
    box(0.2, 0.13, 0.1, paint, 0.03),
    panel(chamfered(0.14, 0.08, 0), livery.glassGlint).move(0, 0, 0.053),
    tube([[0, -0.03, 0], [-0.16, -0.14, -0.02]], 0.025, 3, rubber),
  ).move(...at).mirrored();
}

/** An air intake that opens ahead, standing on the origin. */
export function scoop(width: number, height: number, length: number, coat: Coat): Mesh {
  const ring = (size: number, z: number) =>
    atDepth(
      [[-0.5, -0.3], [-0.42, size], [0.42, size], [0.5, -0.3]].map((
        [x, y],
      ): Vec2 => [x * width, y * height]),
      z,
    );
  return join(
    loft([ring(1, 0), ring(0.9, length / 2), ring(0, length)], coat, { open: true, facing: UP }),
    polygon(ring(1, 0), navy, AHEAD),
  );
}
