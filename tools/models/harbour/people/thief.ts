// The thief: masked, striped, in a bobble hat and a scarf of the seat's colour, with a bag of swag.

import {
  ball,
  between,
  coat,
  join,
  lathe,
  loft,
  type Mesh,
  type Model,
  steps,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../../kit/mod.ts";
import { arcade, bright, livery } from "../../palette.ts";
import { arms, type Build, eye, legs, skeleton, trunk } from "./figure.ts";
import { THIEF_CLIPS } from "./thief_clips.ts";

const BUILD: Build = { shoulder: 0.23, hip: 0.11 };
const HEAD_Y = 1.4;
const GRIP: Vec3 = [0.18, 1.22, 0];
/** Where the scarf is knotted, bends and ends. */
const SCARF: Vec3[] = [[-0.13, 1.17, 0.1], [-0.13, 1.17, 0.44], [-0.13, 1.17, 0.8]];

const { white, ink } = bright, { paint, skin } = livery;
const TROUSERS = coat("#5058a0");
const SACKING = coat("#bc8c4c");

function head(): Mesh {
  const profile: Vec2[] = [[0, -0.24], [0.19, -0.18], [0.265, -0.05], [0.27, 0.1]];
  const hat: Vec2[] = [[0.27, 0.08], [0.305, 0.1], [0.29, 0.18], [0.2, 0.29], [0, 0.33]];
  const tie = (y: number) => tube([[0, 0.02, 0.25], [y, y, 0.42]], [0.02, 0.055], 3, ink);
  const grin = steps(3, -0.7, 0.5).map((angle): Vec3 => [
    0.245 * Math.sin(angle),
    -0.135 + 0.09 * angle * angle,
    -0.235 * Math.cos(angle),
  ]);
  return join(
    lathe(profile, 10, (row) => row === 2 ? ink : skin, { crease: 180 }),
    eye(0.066, white, ink).turnY(-22).move(0.1, 0.02, -0.245).mirrored(),
    tube([[0, -0.04, -0.22], [0, -0.06, -0.32], [0, -0.05, -0.39]], [0.055, 0.05, 0], 5, skin),
    tube(grin, [0.006, 0.02, 0.02, 0.006], 3, livery.mouth),
    tie(0.06),
    tie(-0.08),
    join(
      lathe(hat, 10, (row) => row < 2 ? livery.deepPaint : paint, { crease: 180 }),
      ball(0.085, 6, 3, white).move(0, 0.36, 0.03),
    ).turnX(13).move(0, 0, 0.01),
  ).move(0, HEAD_Y, -0.02).carriedBy("head");
}

function jersey(): Mesh {
  const profile: Vec2[] = [
    [0, 0.58],
    [0.21, 0.64],
    [0.205, 0.72],
    [0.205, 0.79],
    [0.22, 0.87],
    [0.24, 0.95],
    [0.255, 1.03],
    [0.24, 1.11],
    [0.1, 1.19],
  ];
  const knit = (row: number) => row < 2 ? TROUSERS : stripe(row, white, ink);
  return trunk(lathe(profile, 8, knit, { crease: 180 }).scale(1, 1, 0.8));
}

function scarf(): Mesh {
  const [knot, bend, end] = SCARF;
  const rows = steps(4).map((share) =>
    [-1, 1].map((side): Vec3 => {
      const [x, y, z] = between(knot, end, share), half = side * (0.06 + 0.05 * share);
      return [x + half, y + 0.5 * half, z];
    })
  );
  return join(
    lathe([[0.17, 1.09], [0.25, 1.16], [0.17, 1.24]], 8, paint, { crease: 180 }).carriedBy("chest"),
    loft(rows, (row) => row === 3 ? white : paint, { open: true, facing: UP }).twoSided()
      .softened(0.6)
      .carriedBy(([, , z]) =>
        z < bend[2] - 0.05 ? ["scarf"] : z > bend[2] + 0.05 ? ["scarf-end"] : ["scarf", "scarf-end"]
      ),
  );
}

function swag(): Mesh {
  const path: Vec3[] = [
    [0.2, 1.2, -0.27],
    [0.2, 1.21, -0.12],
    [0.2, 1.23, 0.08],
    [0.17, 1.15, 0.25],
    [0.14, 1.02, 0.38],
    [0.12, 0.85, 0.44],
    [0.11, 0.73, 0.45],
  ];
  return join(
    tube(path, [0.08, 0.035, 0.06, 0.19, 0.26, 0.22, 0], 8, SACKING),
    lathe([[0.12, -0.04], [0.11, 0.015], [0, 0.03]], 7, arcade.gold).turnX(48).move(
      0.15,
      1.19,
      0.54,
    ),
  ).carriedBy("bag");
}

export const thief: Model = {
  budgets: [1000],
  shadeReachMetres: 0.06,
  rig: {
    bones: [
      ...skeleton(BUILD),
      { name: "bag", parent: "chest", at: GRIP },
      { name: "scarf", parent: "chest", at: SCARF[0] },
      { name: "scarf-end", parent: "scarf", at: SCARF[1] },
    ],
    clips: THIEF_CLIPS,
  },
  build: () =>
    join(
      head(),
      jersey(),
      scarf(),
      swag(),
      arms(BUILD, [0.09, 0.08, 0.07, 0.065, 0.06], (row) => stripe(row, ink, white), skin),
      legs(BUILD, [0.11, 0.09, 0.075, 0.07, 0.05], (row) => row < 3 ? TROUSERS : white, ink),
    ),
};
