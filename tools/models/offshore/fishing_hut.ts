// A red fishing hut on a stone footing, with a drying rack. Its doors face -Z.

import { coat, join, lights, type Model, panel, shade, steps } from "../kit/mod.ts";
import { bright, masonry, nature, timber } from "../palette.ts";
import { block, gabledRoof, girder, walls } from "../parts/building.ts";
import { lifebuoy, patch } from "../parts/carpentry.ts";
import { LAMPLIGHT, lantern } from "../parts/lamps.ts";

const BOARDS = coat("#d23a2a", "wood");
const SLATE = coat("#4a5866", "tiles");

const framedWindow = (proud: number) =>
  join(
    patch(1.7, 1.7, proud + 0.06, bright.white),
    patch(1.25, 1.25, proud + 0.12, masonry.window),
  );

const dryingRack = () =>
  join(
    girder([1.3, -2, 2.5], [0, 3.6, 2.5], 0.1, timber.beam).mirrored().backed(),
    girder([0, 3.4, -3], [0, 3.4, 3], 0.1, timber.beam),
    steps(5, -2, 2).map((z) =>
      panel([[z, 3.4], [z - 0.25, 2.5], [z, 1.9], [z + 0.25, 2.5]], nature.feather).turnY(90)
        .swaying(([, y]) => 0.2 * (3.4 - y)).twoSided()
    ),
  );

export const fishingHut: Model = {
  budgets: [260, 70, 30],
  shadeReachMetres: 0,
  grounded: true,
  sockets: [...lights(LAMPLIGHT, [[0, 4.4, -6]]), {
    name: "smoke",
    position: [-1.6, 8.6, 2],
    scale: 0.7,
  }],
  build: (level) =>
    join(
      level < 2
        ? walls(7, 10, [-4, 0.8, 4.4], [masonry.granite, BOARDS])
        : walls(7, 10, [-3, 4.4], [BOARDS]),
      gabledRoof(7, 10, 3.4, SLATE, BOARDS).move(0, 4.4, 0),
      level < 2 && [
        patch(3.4, 3.1, 5.06, bright.white).move(0, 2.2, 0),
        patch(2.8, 2.8, 5.12, shade(masonry.copper, 0.5)).move(0, 2.1, 0),
        framedWindow(5).move(0, 5.6, 0).backed(),
        [-2.4, 2.4].map((z) => framedWindow(3.5).move(z, 2.8, 0).turnY(90).mirrored()),
      ],
      level === 0 && [
        patch(0.35, 3.6, 5.05, bright.white).move(3.33, 2.6, 0).mirrored().backed(),
        block(0.9, 0.9, 5, 8.6, masonry.granite).move(1.6, 0, -2),
        lantern(0).scale(0.7).move(0, 4.2, 5.4),
        lifebuoy(6, 3).move(2.4, 2.6, 5.15),
        dryingRack().move(6.2, 0, 1),
      ],
    ).turnY(180),
};
