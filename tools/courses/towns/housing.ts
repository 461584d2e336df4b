// Lines a town's blocks with houses, and fills in behind them.

import { vec2 } from "gl-matrix";
import type { PropName } from "../../../src/course/mod.ts";
import type { Point } from "../../../src/scene/mod.ts";
import {
  bearingOf,
  blockAt,
  HOUSE_METRES,
  metresFromEdge,
  moved,
  pairsOf,
  partWay,
  rightOf,
  towards,
} from "./blocks.ts";
import { furnishDoor } from "./furniture.ts";
import type { Site } from "./site.ts";

const HOUSE_DEPTH_METRES = 8;
const HOUSES_PER_LAMP = 3;

/** A plot is one of a grid, and lies within this range behind the fronts. */
const PLOT = {
  apartMetres: 12,
  leastMetres: 14,
  mostMetres: 42,
  treeShare: { near: 0.22, far: 0.04 },
};

export function buildHouses(site: Site): void {
  const built: PropName[] = [];
  for (const { outline } of site.blocks.filter(({ ground }) => !ground)) {
    for (const front of pairsOf(outline)) buildRow(site, ...front, built);
  }
  fillBehind(site);
}

/** The houses are scaled to fill it exactly. None is like either of the last two `built`. */
function buildRow(site: Site, from: Point, to: Point, built: PropName[]): void {
  const metres = vec2.distance(from, to);
  const count = Math.max(1, Math.round(metres / HOUSE_METRES));
  const scale = metres / count / HOUSE_METRES, depth = scale * HOUSE_DEPTH_METRES;
  const inward = rightOf(towards(from, to));
  const heading = (bearingOf(inward) + 180) % 360;
  const stray = [from, to].map((end) => moved(end, inward, depth)).find((back) =>
    !blockAt(back, site.blocks)
  );
  if (stray) throw new Error(`A house juts into the street at ${stray.map(Math.round)}`);
  for (let index = 0; index < count; index++) {
    const door = partWay(from, to, (index + 0.5) / count);
    const model = site.pick(
      site.plan.style.houses.filter((house) => !built.slice(-2).includes(house)),
    );
    built.push(model);
    site.put(model, moved(door, inward, depth / 2), heading, scale, 2);
    furnishDoor(site, door, inward);
    if (index % HOUSES_PER_LAMP === 1) {
      site.put("street-lamp", moved(partWay(from, to, index / count), inward, -0.5), heading);
    }
  }
}

/** Houses and trees in the middles of blocks, and up the hills, show over the roofs. */
function fillBehind(site: Site): void {
  const { terrainMetres, landmarks, style: { houses, density, countryTree } } = site.plan;
  const { apartMetres, leastMetres, mostMetres, treeShare } = PLOT;
  const edge = apartMetres * Math.floor(0.45 * terrainMetres / apartMetres);
  for (let z = -edge; z <= edge; z += apartMetres) {
    for (let x = -edge; x <= edge; x += apartMetres) {
      const at: Point = [x, z];
      const block = blockAt(at, site.blocks);
      const isTaken = landmarks.some((landmark) => vec2.distance(landmark.at, at) < leastMetres);
      if (!block || block.ground || isTaken) continue;
      const behind = metresFromEdge(at, block.outline);
      if (behind < leastMetres) continue;
      const heading = 90 * Math.round(bearingOf(towards(at, [0, 0])) / 90) +
        site.pick([-12, 0, 12]);
      if (behind < mostMetres && site.random() < density) {
        site.put(site.pick(houses), at, heading % 360, 1, 0);
      } else if (site.random() < treeShare[behind < mostMetres ? "near" : "far"]) {
        site.put(countryTree, moved(at, [1, 1], 4 * site.random()), 0, 1.4, 0);
      }
    }
  }
}
