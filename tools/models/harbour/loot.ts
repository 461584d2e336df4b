// What a thief picks up, throws, is caught in and comes for.

import {
  atDepth,
  ball,
  box,
  circle,
  type Coat,
  coat,
  extrude,
  jitter,
  join,
  lathe,
  loft,
  type Mesh,
  panel,
  repeat,
  shade,
  steps,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, livery, timber } from "../palette.ts";
import { lantern } from "../parts/lamps.ts";
import { harbour, prop, slab, unshaded } from "./style.ts";

const GOLD = coat("#ffd83c", "glow");
const OLD_GOLD = coat("#e0901c", "glow");
const ICE = coat("#a8ecff", "glow");
const LACQUER = coat("#d03848", "wood");
const CHEST = { width: 1.5, depth: 1, height: 0.62 };

/** Leans a pick-up back, so that it shows its face to a camera above however it is spun. */
const TILT_DEGREES = 62;

const spikes = (points: number, outer: number, inner: number): Vec2[] => {
  const rim = circle(2 * points).map(([x, y], at): Vec2 => {
    const radius = at % 2 ? inner : outer;
    return [x * radius, y * radius];
  });
  return [[0, 0], ...rim, rim[0]];
};

export const coin = unshaded(130, () => {
  const profile: Vec2[] = [[0.33, 0], [0.31, 0.06], [0.24, 0.06], [0, 0.04]];
  return join(
    lathe(profile, 10, (row) => row === 1 ? GOLD : shade(OLD_GOLD, row ? 1.1 : 0.7)).turnX(90),
    panel(spikes(5, 0.2, 0.09), arcade.whiteLight).move(0, 0, 0.065),
  ).backed().turnX(TILT_DEGREES);
});

/** A gleam with four rays, which faces up. */
const gleam = (size: number) =>
  panel(spikes(4, size, 0.2 * size), arcade.whiteLight).turnX(-90).swaying(() => 0.06);

function coffer(): Mesh {
  const { width, depth, height } = CHEST;
  return join(
    slab(width, depth, 0, height, LACQUER),
    slab(width + 0.08, depth + 0.08, height - 0.1, height + 0.01, OLD_GOLD),
    slab(0.16, depth + 0.06, 0, height, OLD_GOLD).move(width / 2 - 0.06, 0, 0).mirrored(),
    box(0.3, 0.34, 0.12, GOLD).move(0, height - 0.12, -depth / 2 - 0.03),
    repeat(7, (at) =>
      lathe([[0.12, 0.02], [0.11, 0.07], [0, 0.07]], 5, at % 2 ? GOLD : OLD_GOLD)
        .move(0, 0, -0.95 - 0.2 * jitter(at)).turnY(38 * at - 114)),
  );
}

/** Its hinge is along X, at the origin. */
function lid(): Mesh {
  const edges = [-0.76, -0.6, -0.1, 0.1, 0.6, 0.76];
  const hoops = edges.map((x) =>
    steps(5, 0, Math.PI).map((angle): Vec3 => [
      x,
      0.44 * Math.sin(angle),
      0.51 * (Math.cos(angle) - 1),
    ])
  );
  const ruby = ball(0.12, 5, 2, coat("#40f0c0", "glow")).smooth(0).move(0, 0.46, -0.55);
  return join(
    loft(hoops, (row, side) => row % 2 ? shade(LACQUER, side % 2 ? 1 : 0.8) : GOLD, {
      caps: LACQUER,
    }),
    ruby,
  );
}

const hinged = (degrees: number) => lid().turnX(degrees).move(0, CHEST.height, CHEST.depth / 2);

export const chest = prop(340, () => [
  coffer(),
  hinged(0),
  gleam(0.3).move(0.7, 1.15, -0.4),
  gleam(0.18).move(-0.6, 1.25, -0.1),
]);

export const openChest = prop(480, () => [
  coffer(),
  hinged(105),
  lathe(
    [[0.5, 0], [0.36, 0.17], [0.18, 0.25], [0, 0.32]],
    9,
    (row, side) => jitter(row, side) > -0.2 ? GOLD : OLD_GOLD,
  ).scale(1.45, 1, 0.95).move(0, CHEST.height, 0),
  [arcade.pinkLight, ICE, arcade.redLight].map((stone, at) =>
    ball(0.11, 4, 2, stone).move(0.42 * (at - 1), 0.86, -0.2 + 0.1 * jitter(at))
  ),
  repeat(4, (at) => gleam(0.2 + 0.05 * at).move(0.5 * at - 0.75, 1.3 + 0.3 * jitter(at, 2), -0.3)),
]);

function bottle(): Mesh {
  const profile: Vec2[] = [[0, -0.4], [0.17, -0.4], [0.17, -0.25], [0.17, 0], [0.06, 0.18], [
    0.06,
    0.36,
  ], [0, 0.44]];
  const glass = coat("#38d070", "glow");
  return lathe(profile, 7, (row) => row === 2 ? arcade.foam : row === 5 ? timber.plank : glass)
    .shaded(({ normal: [x] }) => 0.8 + 0.3 * x);
}

/** Every pick-up stands in a ring of light, which no scenery has. */
function offered(thing: Mesh, ring: Coat): Mesh {
  return join(
    thing.turnX(TILT_DEGREES),
    lathe([[0.64, -0.4], [0.57, -0.4]], 16, ring, { facing: UP }),
  );
}

export const thrownBottle = unshaded(90, () => bottle().scale(0.7).turnX(70));

export const bottlePickup = unshaded(
  120,
  () => offered(bottle().scale(1.15).turnZ(25), coat("#50f090", "glow")),
);

export const dimmerPickup = unshaded(110, () => {
  const moon = steps(6, -2.2, 2.2).map((angle): Vec3 => [
    0.42 * Math.cos(angle),
    0.42 * Math.sin(angle),
    0,
  ]);
  const violet = coat("#b88cff", "glow");
  const crescent = tube(moon, [0, 0.07, 0.11, 0.13, 0.11, 0.07, 0], 4, violet);
  return offered(
    join(crescent, lantern(0, shade(violet, 0.4)).scale(0.5).move(-0.1, -0.05, 0)),
    violet,
  );
});

export const freezePickup = unshaded(260, () => {
  const twig: Vec2[] = [[0, 0.24], [0.15, 0.34], [0.13, 0.39], [0, 0.33]];
  const ray = extrude([[0.045, 0], [0.04, 0.44], [0, 0.52], [-0.04, 0.44], [-0.045, 0]], 0.08, ICE);
  const arm = join(ray, panel(twig, arcade.whiteLight).twoSided().mirrored());
  return offered(join(repeat(6, (at) => arm.turnZ(60 * at))), ICE);
});

export const smokePickup = unshaded(230, () =>
  offered(
    join(
      ball(0.3, 8, 5, (row) => row === 2 ? arcade.foam : arcade.violet).move(0, -0.1, 0),
      tube([[0, 0.15, 0], [0.03, 0.3, 0], [0.14, 0.36, 0]], [0.09, 0.04, 0.03], 4, harbour.rope),
      [0.1, 0.14, 0.18].map((radius, at) =>
        ball(radius, 5, 3, shade(arcade.foam, 0.7 + 0.1 * at)).move(
          0.2 + 0.13 * at,
          0.4 + 0.1 * at,
          0,
        )
      ),
    ),
    arcade.foam,
  ));

export const noiseRing = unshaded(
  130,
  () =>
    [[1, 0.972], [0.93, 0.92]].map(([outer, inner]) =>
      lathe([[outer, 0], [inner, 0]], 32, { ...livery.paint, finish: "paint-glow" }, { facing: UP })
    ),
);

export const snare = unshaded(420, () => {
  const drape: Vec2[] = [[0.9, 0.06], [0.72, 0.45], [0.55, 0.95], [0, 1.25]];
  const hoop = ([radius, y]: Vec2) => {
    const ring = atDepth(circle(8, radius), -y);
    return tube([...ring, ring[0]], 0.025, 3, harbour.rope).turnX(90);
  };
  return [
    join(
      tube(atDepth(drape, 0), 0.025, 3, harbour.rope),
      ball(0.1, 4, 2, bright.orange).move(0.9, 0.1, 0),
    )
      .turnY(22.5).around(8),
    drape.slice(0, 3).map(hoop),
  ];
});
