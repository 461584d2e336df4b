// Boats at their moorings: a rowing dinghy, a yacht, a gondola and a trawler.

import {
  add,
  ASTERN,
  atHeight,
  between,
  chamfered,
  type Coat,
  curve,
  join,
  lerp,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  polygon,
  reflected,
  steps,
  stripe,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, livery, masonry, timber } from "../palette.ts";
import { block, girder } from "../parts/building.ts";
import { lifebuoy, patch, post } from "../parts/carpentry.ts";
import { bunting, pennant } from "../parts/flags.ts";
import { LAMPLIGHT, lantern } from "../parts/lamps.ts";

/** The right half of a round-bilged hull, as rows from stern to stem that rise from the keel. */
function roundBilge(
  overall: number,
  beam: number,
  freeboard: number,
  stations: number,
  rises: readonly number[],
): Vec3[][] {
  const halfBeam = curve(0.62, 0.95, 1, 0.74, 0);
  const sheer = curve(1, 0.9, 1, 1.35);
  return steps(stations).map((t) =>
    rises.map((rise): Vec3 => [
      beam / 2 * halfBeam(t) * rise ** 0.35,
      freeboard * lerp(-0.5, sheer(t), rise),
      overall * (0.5 - t + 0.12 * (1 - rise) * t ** 3),
    ])
  );
}

function shell(rows: readonly Vec3[][], strakes: readonly Coat[]): Mesh {
  const [[, foot, z], [, head]] = [rows[0][0], rows[0].at(-1)!];
  return join(
    loft(rows, (_, column) => strakes[column], { open: true, facing: [1, -1, 0] }),
    polygon([[0, foot, z], ...rows[0], [0, head, z]], strakes.at(-1)!, ASTERN),
  ).mirrored();
}

/** A deck or floor, from its right edge. */
function lid(edge: readonly Vec3[], paint: Coat): Mesh {
  return loft(edge.map((point) => [point, reflected(point)]), paint, { open: true, facing: UP });
}

export const dinghy: Model = {
  budgets: [300, 90],
  shadeReachMetres: 0.4,
  build(level) {
    const rows = roundBilge(
      3.4,
      1.5,
      0.52,
      [6, 3][level],
      level === 0 ? [0, 0.45, 0.75, 1] : [0, 0.45, 1],
    );
    const gunwale = rows.map((row) => row.at(-1)!);
    const lining = shell(rows.map((row) => [row[1], row.at(-1)!]), [timber.plank]).insideOut();
    const oar = join(
      tube([[0.15, 0.62, 0], [1.35, 0.32, 0.7]], 0.035, 3, timber.plank),
      polygon([[1.3, 0.34, 0.66], [1.85, 0.3, 1], [1.8, 0.06, 0.96]], bright.red).twoSided(),
    );
    return join(
      shell(
        rows,
        level === 0 ? [bright.blue, bright.white, bright.coral] : [bright.blue, bright.coral],
      ),
      lining,
      // The floor is above the waterline, to keep the sea from showing inside.
      lid(rows.map((row) => row[1]).map(([x, , z]) => [x * 1.15, 0.17, z]), timber.beam),
      [[1.36, -0.35], [1.32, 0.9]].map(([width, z]) =>
        patch(width, 0.32, 0, timber.canvas).turnX(-90).move(0, 0.38, z)
      ),
      level === 0 &&
        [
          tube([[0, gunwale[0][1], gunwale[0][2]], ...gunwale], 0.055, 3, bright.white).mirrored(),
          oar.mirrored(),
        ],
    );
  },
};

/** Sails and boom swing more the further out they reach. */
const leeway = ([x]: Vec3) => 0.16 * Math.abs(x);

/** A sail between three corners, bellied out to +X and striped from foot to head. */
function sail(tack: Vec3, clew: Vec3, head: Vec3, cloths: readonly Coat[], level: Level): Mesh {
  const rows = steps([5, 3, 1][level]).map((rise) =>
    steps(level === 0 ? 2 : 1).map((aft) => {
      const point = between(between(tack, clew, aft), head, rise);
      const belly = Math.sin(Math.PI * (0.15 + 0.85 * rise));
      return add(point, [0.45 * belly * Math.sin(aft * 2.4), 0, 0.3 * aft * belly]);
    })
  );
  return loft(rows, (row) => stripe(row, ...cloths), { open: true }).swaying(leeway).twoSided()
    .softened(0.6);
}

export const sailboat: Model = {
  budgets: [300, 110, 36],
  shadeReachMetres: 0.4,
  build(level) {
    const { white, blue, red, orange, yellow, ink } = bright;
    const rows = roundBilge(
      7,
      2.4,
      0.85,
      [6, 3, 2][level],
      [[0, 0.5, 0.85, 1], [0, 0.5, 1], [0, 1]][level],
    );
    const cabin = [[1.5, 3, 0.7], [1.2, 2.2, 1.35]].map(([width, depth, y]) =>
      atHeight(chamfered(width, depth, level === 0 ? 0.3 : 0), y)
    );
    return join(
      shell(rows, [[red, white, blue], [red, white], [white]][level]),
      lid(rows.map((row) => row.at(-1)!), timber.plank),
      sail(
        [0, 1.9, -0.7],
        [1.6, 2, 2.7],
        [0, 9, -0.7],
        level === 0 ? [orange, yellow, white, red, red] : [orange, yellow, red],
        level,
      ),
      sail([0, 1.3, -3.4], [1.3, 1.6, -0.9], [0, 8, -0.8], [white], level),
      level < 2 &&
        [
          loft(cabin, white, { caps: white, crease: 30 }),
          post(0, -0.7, 0.8, 9.5, 0.08, 3, timber.beam),
        ],
      level === 0 && [
        tube([[0, 1.85, -0.7], [1.7, 1.95, 2.95]], 0.07, 3, timber.beam).swaying(leeway),
        [-0.4, 0.4].map((z) =>
          patch(0.55, 0.22, 0.03, ink).turnX(-13).turnY(90).move(0.67, 1.08, z).mirrored()
        ),
        pennant(0.9, 0.4, red, level).turnY(-70).move(0, 9.5, -0.7),
      ],
    );
  },
};

const PROW_LAMP: Vec3 = [0, 2, -3.3];

export const gondola: Model = {
  budgets: [180, 30],
  shadeReachMetres: 0,
  build(level) {
    const halfBeam = curve(0, 0.6, 0.8, 0.6, 0);
    const sheer = curve(1.5, 0.62, 0.5, 0.62, 1.7);
    const rows = steps([8, 4][level]).map((t): Vec3[] => [
      [0.5 * halfBeam(t), -0.3, 7 * (0.5 - t)],
      [halfBeam(t), sheer(t), 9 * (0.5 - t)],
    ]);
    const gunwale = rows.map((row) => row[1]);
    return join(
      shell(rows, [livery.navy]),
      lid(gunwale, timber.beam),
      level === 0 && [
        tube(gunwale, 0.06, 3, arcade.gold).mirrored(),
        block(1.1, 1.8, 0.4, 0.75, bright.red).move(0, 0, 0.2),
        block(1.1, 0.3, 0.5, 1.4, bright.red).move(0, 0, 1.2),
        girder([0, 0.8, -3.3], PROW_LAMP, 0.05, arcade.gold),
        lantern(1).scale(0.5).move(...PROW_LAMP),
      ],
    );
  },
};

const MASTHEAD: Vec3 = [0, 8, -2];

export const trawler: Model = {
  budgets: [340, 110, 36],
  shadeReachMetres: 0.6,
  sockets: lights(LAMPLIGHT, [MASTHEAD]),
  build(level) {
    const { white, blue, red, orange } = bright;
    const rows = roundBilge(
      12,
      4.2,
      1.6,
      [6, 3, 2][level],
      [[0, 0.42, 0.85, 1], [0, 0.42, 1], [0, 1]][level],
    );
    return join(
      shell(rows, [[red, blue, white], [red, blue], [blue]][level]),
      lid(rows.map((row) => row.at(-1)!), timber.plank),
      block(2.6, 3, 1.3, 4.1, white).move(0, 0, 2.4),
      level < 2 && [
        block(3.1, 3.6, 4.1, 4.4, red).move(0, 0, 2.3),
        join(
          patch(2.1, 0.8, 1.55, masonry.window).around(2),
          patch(2.3, 0.8, 1.35, masonry.window).turnY(90).around(2),
        ).move(0, 3.4, 2.4),
        girder([0, 1.4, -2], MASTHEAD, 0.14, timber.beam),
        lantern(1).scale(0.7).move(...MASTHEAD),
      ],
      level === 0 && [
        girder([0, 2.5, -2], [0, 6, 1.5], 0.1, orange),
        post(0.6, 3.2, 4.4, 5.7, 0.3, 5, bright.ink),
        bunting([0, 2.2, -5.8], MASTHEAD, 0.4, 7),
        lifebuoy(6, 3).turnY(90).move(1.4, 2.3, 2.4).mirrored(),
        block(1.6, 1.8, 1.4, 2.2, orange).move(0, 0, -0.5),
      ],
    );
  },
};
