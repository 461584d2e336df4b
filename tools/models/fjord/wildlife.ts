// Penguins, seals and a sounding whale. Each is larger than life, and faces -Z.

import {
  atHeight,
  ball,
  blend,
  circle,
  coat,
  curve,
  jitter,
  join,
  lathe,
  lerp,
  type Level,
  loft,
  type Mesh,
  type Model,
  panel,
  polygon,
  progress,
  repeat,
  spline,
  steps,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { bright } from "../palette.ts";
import { frost } from "./frost.ts";

const PLUMAGE = coat("#1c2438");
const PELT = { back: coat("#66758c", "gloss"), belly: coat("#c9d0d8", "gloss") };
const WHALE = { back: coat("#22344e", "gloss"), belly: coat("#e4edf2", "gloss") };
const WADDLE_METRES = 0.14;

function penguin(level: Level): Mesh {
  if (level > 0) {
    return join(
      lathe([[0.55, 0], [0, 2.1]], 3, PLUMAGE).turnY(-30).move(0, 0, 0.2),
      panel([[-0.42, 0], [0.42, 0], [0, 1.6]], bright.white).turnY(180).move(0, 0, -0.3).softened(
        0.6,
      ),
    );
  }
  const feathers = (row: number, column: number) => {
    if (column !== 3 && column !== 4) return PLUMAGE;
    return [bright.white, bright.white, PLUMAGE, PLUMAGE][row];
  };
  const body = lathe([[0.34, 0], [0.52, 0.55], [0.28, 1.4], [0.29, 1.72], [0, 1.92]], 6, feathers, {
    crease: 180,
  })
    .recolour(({ position, colour }) =>
      colour[0] > 0.5 && position[1] > 1 ? bright.yellow : { ...PLUMAGE, colour }
    );
  return join(
    body,
    tube([[0, 1.64, -0.2], [0, 1.58, -0.68]], [0.11, 0], 3, bright.orange),
    polygon([[0.28, 1.35, 0], [0.95, 0.85, 0], [0.44, 0.85, 0]], PLUMAGE).twoSided().mirrored(),
    polygon([[0.15, 0.1, -0.2], [0.04, 0.03, -0.66], [0.42, 0.03, -0.6]], bright.orange, UP)
      .mirrored(),
  );
}

/** They hop with the spectators, and look every way. */
export function huddle(count: number, level: Level): Mesh {
  return join(
    repeat(
      count,
      (index) =>
        penguin(level).scale(index % 3 === 2 ? 0.65 : 1).turnY(55 * jitter(index, count))
          .move(1.25 * (index - (count - 1) / 2), 0, 1.2 * (index % 2) - 0.6),
    ),
  )
    .swaying(() => WADDLE_METRES).finished("crowd");
}

export const penguins: Model = {
  budgets: [320, 24],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) => huddle(6, level),
};

/** It lies on the origin with its head and tail raised. */
export function seal(level: Level): Mesh {
  const spine = spline([0, 1.55, -2.1], [0, 1.5, -1.45], [0, 0.75, -0.9], [0, 0.55, 0.3], [
    0,
    0.4,
    1.4,
  ], [0, 0.85, 2.1]);
  const girth = curve(0.1, 0.45, 0.68, 0.7, 0.4, 0.1);
  const along = steps(level === 0 ? 7 : 3);
  const body = tube(along.map(spine), along.map(girth), level === 0 ? 6 : 4, PELT.back, {
    crease: 180,
  })
    .recolour(({ normal }) => blend(PELT.belly, PELT.back, progress(-0.5, 0.6, normal[1])));
  return join(
    body,
    level === 0 && join(
      polygon([[0.5, 0.6, -0.9], [1.45, 0.05, -0.7], [0.6, 0.2, -0.1]], PELT.back).twoSided(),
      polygon([[0, 0.7, 1.9], [0.75, 1.35, 2.6], [0.05, 1.15, 2.6]], PELT.back).twoSided(),
      lathe([[0.1, 0], [0, 0.09]], 4, PLUMAGE).aim([0, -0.7, 1]).turnY(-35).move(0.2, 1.78, -1.72),
    ).mirrored(),
    level === 0 && ball(0.14, 3, 2, PLUMAGE).move(0, 1.55, -2.1),
  );
}

const FLUKE_METRES = 6.5;

/** The right one, from the notch to its swept-back tip. */
function fluke(level: Level): Mesh {
  const [leading, trailing] = [curve(-1.2, -0.3, 0.7, 1.9, 4), curve(2.1, 3.1, 3.1, 3.2, 4)];
  const rings = steps([8, 4, 2][level]).map((t): Vec3[] => {
    const [x, thick] = [t * FLUKE_METRES, 0.55 * (1 - t)];
    const [middle, curl] = [lerp(leading(t), trailing(t), 0.35), -1.1 * t * t];
    return [[x, leading(t), curl], [x, middle, curl + thick], [x, trailing(t), curl], [
      x,
      middle,
      curl - thick,
    ]];
  });
  return loft(
    rings,
    (row, column) => column === 2 && row < rings.length - 2 ? WHALE.belly : WHALE.back,
    { crease: 100 },
  );
}

export const whaleTail: Model = {
  budgets: [280, 150, 40],
  sockets: [{ name: "mist", position: [0, 0.5, 2], scale: 6 }],
  shadeReachMetres: 0,
  grounded: true,
  build(level) {
    const spine = spline([0, -2, 3.6], [0, 2, 1.5], [0, 5, 0.3], [0, 8.2, -0.3]);
    const along = steps([5, 3, 1][level]);
    const stream = (x: number) =>
      panel([[x - 0.16, 9.6], [x, 3.5 + 2.5 * jitter(x)], [x + 0.16, 9.6]], frost.rime).move(
        0,
        0,
        -1.7,
      ).twoSided().softened(0.8);
    const surge = circle(14).map(([x, z], index): Vec3 => [3.6 * x, index % 2 ? 0.3 : 1.5, 4 * z]);
    return join(
      join(
        tube(along.map(spine), along.map(curve(2.6, 1.7, 1, 0.55)), [8, 6, 4][level], WHALE.back, {
          crease: 180,
        }),
        fluke(level).mirrored().turnX(-24).move(0, 7.4, 0),
        level === 0 && [-4.6, -3.3, -1.8, 2.2, 3.1, 4.4].map(stream),
      ).swaying(([, y]) => Math.max(0, 0.08 * y)),
      level < 2 &&
        loft([atHeight(circle(14, 2.2), -0.6), surge], frost.snow).twoSided().softened(0.8).move(
          0,
          0,
          2.2,
        ),
    );
  },
};
