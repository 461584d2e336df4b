// The guard: portly, moustached, in a greatcoat and a cocked hat, with a lantern in his right hand.

import {
  add,
  ball,
  box,
  circle,
  coat,
  join,
  lathe,
  loft,
  type Mesh,
  type Model,
  tube,
  UP,
  type Vec2,
  type Vec3,
  type Vertex,
} from "../../kit/mod.ts";
import { arcade, bright, livery } from "../../palette.ts";
import { armJoints, arms, type Build, eye, legs, named, skeleton, trunk } from "./figure.ts";
import { GUARD_CLIPS } from "./guard_clips.ts";

const BUILD: Build = { shoulder: 0.33, hip: 0.17 };
const HEAD_Y = 1.38;

const { white, ink } = bright, { gold } = arcade, { skin } = livery;
const GREATCOAT = coat("#f0f0f0", "paint");
const WHISKERS = coat("#6b3518");
const FELT = coat("#221c2c");
const NOSE = coat("#ff8a70");
const FLAME = coat("#ffd970", "glow");

/** Its brim is turned up between three corners, one of them in front. */
function hat(): Mesh {
  const brim = (out: number, up: number) =>
    circle(12).map(([x, z], index): Vec3 => {
      const corner = [1, 0.3, 0, 0.3][index % 4];
      const reach = 0.2 + out * (0.07 + 0.2 * corner);
      return [x * reach, up * (0.2 - 0.13 * corner), z * reach];
    });
  const rings = [brim(0, 0), brim(0.62, 0.6), brim(1.05, 1.05)];
  return join(
    loft(rings, (row) => row === 0 ? FELT : gold, { facing: UP }).twoSided().turnY(105),
    lathe([[0.21, 0], [0.18, 0.17], [0, 0.23]], 8, FELT, { crease: 180 }),
    tube([[-0.2, 0.14, -0.08], [-0.22, 0.33, 0], [-0.2, 0.38, 0.2]], [0.03, 0.09, 0], 4, white),
  );
}

function head(): Mesh {
  const whisker: Vec3[] = [[0, -0.07, -0.25], [0.12, -0.11, -0.25], [0.24, -0.07, -0.2], [
    0.29,
    0.02,
    -0.18,
  ]];
  return join(
    lathe([[0.14, -0.21], [0.26, -0.11], [0.245, 0.03], [0.2, 0.17]], 9, skin, { crease: 180 }),
    ball(0.075, 6, 3, NOSE).move(0, -0.01, -0.27),
    join(
      eye(0.048, white, ink).turnY(-20).move(0.09, 0.06, -0.21),
      tube(whisker, [0.035, 0.062, 0.04, 0], 4, WHISKERS),
    ).mirrored(),
    tube(
      [[-0.25, 0.03, -0.03], [-0.17, 0.02, 0.17], [0.17, 0.02, 0.17], [0.25, 0.03, -0.03]],
      0.08,
      4,
      WHISKERS,
      { caps: WHISKERS },
    ),
    hat().turnX(10).move(0, 0.14, 0.02),
  ).move(0, HEAD_Y, -0.03).carriedBy("head");
}

function greatcoat(): Mesh {
  const profile: Vec2[] = [
    [0, 0.55],
    [0.42, 0.53],
    [0.43, 0.58],
    [0.43, 0.69],
    [0.435, 0.78],
    [0.42, 0.93],
    [0.34, 1.1],
    [0.19, 1.21],
    [0.24, 1.28],
  ];
  const bands = [FELT, gold, GREATCOAT, white, GREATCOAT, GREATCOAT, GREATCOAT, FELT];
  const button = (y: number, z: number) => ball(0.04, 4, 2, gold).move(0.11, y, z).mirrored();
  const epaulette = lathe([[0.15, -0.07], [0.13, 0.01], [0, 0.04]], 6, gold).turnZ(-20);
  // The knees push its hem ahead of them.
  const skirt = ({ position: [x, y, z], bones }: Vertex) => ({
    bones: y < 0.6 && z < -0.1 ? ["hips", named("thigh", x)] : bones,
  });
  return trunk(join(
    lathe(profile, 10, (row) => bands[row], { crease: 80 }).scale(1, 1, 0.94),
    box(0.17, 0.14, 0.05, gold).move(0, 0.73, -0.4),
    button(0.9, -0.385),
    button(1.03, -0.335),
    epaulette.move(0.33, 1.2, 0).mirrored(),
  )).edit(skirt);
}

/** It hangs from the origin. */
function lantern(): Mesh {
  const profile: Vec2[] = [[0, -0.5], [0.13, -0.5], [0.11, -0.45], [0.17, -0.2], [0.1, -0.17], [
    0,
    -0.08,
  ]];
  return join(
    lathe(profile, 6, (row) => row === 2 || row === 3 ? FLAME : ink, { crease: 20 }),
    tube([[0, -0.1, 0], [0, 0, 0]], 0.02, 3, ink),
  );
}

export const guard: Model = {
  budgets: [1000],
  shadeReachMetres: 0.06,
  rig: { bones: skeleton(BUILD), clips: GUARD_CLIPS },
  build: () =>
    join(
      head(),
      greatcoat(),
      arms(BUILD, [0.12, 0.11, 0.1, 0.11, 0.125], (row) => row < 4 ? GREATCOAT : gold, white),
      legs(BUILD, [0.15, 0.13, 0.1, 0.11, 0.08], (row) => row < 3 ? white : ink, ink),
      lantern().move(...add(armJoints(BUILD.shoulder)[2], [0, 0, -0.05])).carriedBy("right-hand"),
    ),
};
