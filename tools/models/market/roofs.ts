// Tiled roofs, with their chimneys.

import {
  type Coat,
  DOWN,
  jitter,
  join,
  type Level,
  loft,
  type Mesh,
  panel,
  polygon,
  shade,
  steps,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { masonry, timber } from "../palette.ts";
import { block } from "../parts/building.ts";
import { bracket } from "./fronts.ts";
import { DEPTH, dropShadow, PLASTER, WIDTH } from "./house.ts";

/** Ribs of tiles from eaves at y = 0 up to a ridge along X, with a gable at each end. */
export function tiledRoof(
  width: number,
  depth: number,
  rise: number,
  tiles: Coat,
  level: Level,
): Mesh {
  const [x, z] = [width / 2 + 0.2, depth / 2 + 0.7];
  const slope = (ribs: number) =>
    loft(
      [[-0.25, z], [rise, 0]].map(([y, out]) =>
        steps(ribs, -x, x).map((along, rib): Vec3 => [along, y + 0.2 * (rib % 2), out])
      ),
      (_, rib) => shade(tiles, (rib % 2 ? 0.8 : 1) + 0.12 * jitter(rib >> 1)),
      { open: true, facing: UP, crease: 0 },
    ).shaded(({ position }) => position[1] > 1 ? 1.1 : 0.9);
  const soffit: Vec3[] = [[-x, -0.26, z], [x, -0.26, z], [x, rise - 0.1, 0], [-x, rise - 0.1, 0]];
  return join(
    slope([24, 6, 1][level]),
    slope(1).scale(1, 1, -1),
    level < 2 && polygon(soffit, shade(timber.beam, 0.7), DOWN),
    panel([[-depth / 2, 0], [depth / 2, 0], [0, rise - 0.1]], PLASTER).move(0, 0, width / 2 + 0.07)
      .turnY(90).mirrored(),
  );
}

function chimney(height: number, level: Level): Mesh {
  return join(
    level < 2 && block(0.9, 0.9, 0, height, masonry.brick),
    level === 0 && [
      block(1.2, 1.2, height - 0.35, height - 0.1, masonry.limestone),
      tube([[0, height, 0], [0, height + 0.6, 0]], [0.25, 0.18], 4, masonry.tiles),
    ],
  );
}

/** Its ridge runs along the street. */
export function eavesRoof(eaves: number, rise: number, tiles: Coat, level: Level): Mesh {
  return join(
    join(tiledRoof(WIDTH, DEPTH, rise, tiles, level), chimney(rise + 1.2, level).move(2.8, 0, 0.8))
      .move(0, 0, -DEPTH / 2),
    level === 0 && [
      steps(6, -4, 4).map((x) => bracket(0.55).move(x, -0.15, 0)),
      dropShadow(WIDTH, 1.1),
    ],
  ).move(0, eaves, 0);
}

/** Its ridge runs back from the street. */
export function gableRoof(eaves: number, rise: number, setBack: number, level: Level): Mesh {
  return join(
    tiledRoof(DEPTH, WIDTH - 1, rise, masonry.tiles, level),
    chimney(rise, level).move(2, 0, 2),
  )
    .turnY(90).move(0, eaves, -DEPTH / 2 - setBack);
}
