// Terraces of tall painted houses. They front -Z.

import {
  ASTERN,
  type Coat,
  coat,
  jitter,
  join,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  progress,
  repeat,
  shade,
  steps,
  stripe,
  type Vec3,
} from "../kit/mod.ts";
import { bright, masonry, nature } from "../palette.ts";
import { archedWindow, archway, block, gabledRoof, hippedRoof, walls } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { LAMPLIGHT, lantern } from "../parts/lamps.ts";

const WIDTH = 8;
const DEPTH = 9;
const SHOP_METRES = 4.2;
const STOREY_METRES = 3.3;
/** Deep enough to stand on a hillside. */
const FOOT_Y = -3;

interface House {
  wall: string;
  shutters: string;
  storeys: number;
  roof: "hipped" | "gabled";
  /** A shop has an awning of this colour. A house without one has an arcade and a balcony. */
  awning?: Coat;
}

/** Nobody is at home behind these, so they stay dark at night. */
const UNLIT = { ...masonry.window, finish: "gloss" } as const;

function casement(shutters: Coat | undefined, seed: number, level: Level): Mesh {
  const glass = jitter(seed) > -0.45 ? masonry.window : UNLIT;
  return join(
    shutters !== undefined && patch(2.3, 1.9, 0.08, shutters),
    patch(1.15, 1.9, 0.16, glass),
    level === 0 &&
      ledge(2.5, 0.35, 0.3, jitter(seed, 1) > 0.3 ? nature.leaf : bright.white).move(0, -0.95, 0),
  );
}

/** A wedge that juts from a wall, with its top at y = 0. It is seen only from below. */
function ledge(width: number, reach: number, drop: number, paint: Coat): Mesh {
  const rows = [[0, reach], [-drop, 0.05]].map((
    [y, z],
  ): Vec3[] => [[-width / 2, y, z], [width / 2, y, z]]);
  return loft(rows, paint, { open: true, facing: ASTERN }).softened(0.5);
}

/** It slopes down to +Z from the origin, and ends in a valance. */
export function awning(width: number, reach: number, cloth: Coat, level: Level): Mesh {
  const section = level === 0 ? [[0, 0], [-1, reach], [-1.4, reach]] : [[0, 0], [-1.4, reach]];
  const rows = section.map(([y, z]) =>
    steps(level === 0 ? 7 : 1, -width / 2, width / 2).map((x): Vec3 => [x, y, z])
  );
  return loft(rows, (_, column) => stripe(column, cloth, bright.white), {
    open: true,
    facing: ASTERN,
  }).softened(0.3);
}

function balcony(): Mesh {
  return join(
    block(6.4, 1, 0, 0.25, masonry.limestone).move(0, 0, 0.5),
    ledge(6.4, 1, 0.7, masonry.sandstone),
    steps(6, -3.1, 3.1).map((x) => patch(0.22, 0.9, 1, masonry.limestone).move(x, 0.6, 0)),
    patch(6.4, 0.2, 1.02, masonry.limestone).move(0, 1.1, 0),
    [-2.2, 2.2].map((x) => ledge(1.5, 0.3, 0.6, bright.pink).move(x, 1.45, 1)),
  );
}

function groundFloor({ awning: cloth, shutters }: House, level: Level): Mesh {
  if (!cloth) {
    return join(
      [-2.4, 2.4].map((x) => archedWindow(1.5, 2.5, level).move(x, 0.8, 0)),
      archway(1.8, 3.3, coat(shutters, "wood"), level).move(0, 0, 0.1),
      level === 0 && balcony().move(0, SHOP_METRES + 0.1, 0),
    );
  }
  return join(
    patch(4, 2, 0.1, masonry.window).move(-1, 1.9, 0),
    level === 0 && patch(1.3, 2.8, 0.1, coat(shutters, "wood")).move(2.4, 1.4, 0),
    awning(6.8, 2, cloth, level).move(0, SHOP_METRES + 0.1, 0),
  );
}

/** It faces +Z. `end` is the side on which it has no neighbour. */
function house(plan: House, end: number, level: Level): Mesh {
  const [wall, shutters] = [coat(plan.wall, "plaster"), coat(plan.shutters, "wood")];
  const eaves = SHOP_METRES + plan.storeys * STOREY_METRES;
  const tiles = shade(masonry.tiles, 0.9 + 0.2 * jitter(eaves, end));
  const bands = level === 0 ? [FOOT_Y, 0.9, SHOP_METRES, eaves] : [FOOT_Y, eaves];
  const coats = level === 0 ? [masonry.sandstone, shade(wall, 0.85), wall] : [wall];
  const column = (seed: number, isShuttered = level === 0) =>
    join(
      repeat(plan.storeys, (storey) =>
        casement(isShuttered ? shutters : undefined, seed + storey * 7 + eaves, level).move(
          0,
          SHOP_METRES + (storey + 0.52) * STOREY_METRES,
          0,
        )),
    );
  const slits = repeat(
    plan.storeys,
    (storey) =>
      patch(5, 1.3, 0.3, masonry.window).move(0, SHOP_METRES + (storey + 0.5) * STOREY_METRES, 0),
  );
  const shell = join(
    walls(WIDTH, DEPTH, bands, coats).shaded(({ position }) =>
      0.74 + 0.26 * progress(-2, 11, position[1])
    ),
    (plan.roof === "gabled" && level < 2
      ? gabledRoof(WIDTH, DEPTH, 3.4, tiles, wall)
      : hippedRoof(WIDTH + 1, DEPTH + 1.4, 2.8, level < 2 ? 3 : 0, tiles)).move(0, eaves, 0),
    level < 2 && end !== 0 &&
      (level === 0 ? [-2, 2] : [0]).map((x) =>
        column(end + x).move(x, 0, WIDTH / 2).turnY(90 * end)
      ),
    level === 0 && end !== 0 && column(5).move(0, 0, DEPTH / 2).turnY(180),
    level === 0 && block(1, 1, eaves, eaves + 3.8, masonry.brick).move(2.3, 0, 1),
  );
  return join(
    shell.move(0, 0, -DEPTH / 2),
    level === 2 ? slits.filter((_, storey) => storey % 2 === 0) : [
      column(2, true).move(-1.9, 0, 0),
      column(3, true).move(1.9, 0, 0),
      groundFloor(plan, level),
    ],
    level === 0 &&
      (plan.roof === "hipped"
        ? ledge(WIDTH + 0.9, 0.7, 0.7, masonry.limestone).move(0, eaves, 0)
        : archedWindow(0.9, 1.3, 1).move(0, eaves + 0.4, 0)),
  );
}

function terrace(...houses: [House, House, House]): Model {
  return {
    budgets: [540, 180, 48],
    shadeReachMetres: 0,
    grounded: true,
    sockets: lights({ ...LAMPLIGHT, colour: "#ffb060" }, [[-WIDTH / 2, 5.4, -DEPTH / 2 - 0.8]]),
    build: (level) =>
      join(
        houses.map((plan, index) =>
          house(plan, index - 1, level).move((index - 1) * WIDTH, 0, index === 1 ? -0.5 : 0)
        ),
        level === 0 && lantern(level).move(WIDTH / 2, 5.4, 0.5),
      ).move(0, 0, DEPTH / 2).turnY(180),
  };
}

export const terraceOchre = terrace(
  { wall: "#ffbe3c", shutters: "#1f7a58", storeys: 3, roof: "hipped", awning: bright.red },
  { wall: "#f2624a", shutters: "#fff0d4", storeys: 4, roof: "gabled" },
  { wall: "#ffe9c0", shutters: "#2468b4", storeys: 2, roof: "hipped", awning: bright.blue },
);

export const terraceRose = terrace(
  { wall: "#ff93a0", shutters: "#23605c", storeys: 3, roof: "gabled" },
  { wall: "#fff0cc", shutters: "#c4402c", storeys: 2, roof: "hipped", awning: bright.green },
  { wall: "#ff9440", shutters: "#5a3424", storeys: 4, roof: "hipped" },
);

export const terraceAzure = terrace(
  { wall: "#5cb4e8", shutters: "#fff8e8", storeys: 2, roof: "gabled", awning: bright.orange },
  { wall: "#ffd964", shutters: "#2a56a0", storeys: 3, roof: "hipped" },
  { wall: "#66d0b0", shutters: "#fff0d4", storeys: 3, roof: "gabled", awning: bright.pink },
);
