// Builds a town from the outlines of its blocks: level ground, quay walls, and rows of houses.

import type { Dresser, Scatter } from "../../src/course/generate/mod.ts";
import type { PropName } from "../../src/course/mod.ts";
import { clamp, length, lerp, Marker, smoothstep } from "../../src/game/mod.ts";
import type { Point } from "../../src/scene/mod.ts";

/** What lines the edge from a corner to the next. An `inland` edge has no quay, and a `bend` is
 * the outside of a canal's corner. */
type Frontage = "houses" | "open" | "inland" | "bend";

/** Clockwise on the map. Each corner is cut off by `cutMetres`, so that boats glance off it. */
export type Block = [x: number, z: number, frontage?: Frontage, cutMetres?: number][];

/** It starts at its place, and the land is on its right. */
interface Edge {
  start: Marker;
  metres: number;
  frontage: Frontage;
}

interface Lining extends Pick<Scatter, "models" | "room" | "suits"> {
  everyMetres: number;
  inland: number;
  turn: number;
}

export const STREET_METRES = 1.3;
/** Behind the houses the ground rises, so that a gap between them shows more town. */
const GARDENS = { fromMetres: 18, toMetres: 64, riseMetres: 15 };
const CUT_METRES = 9;
const QUAYS = [{ model: "quay", metres: 16 }, { model: "quay-corner", metres: 6 }] as const;
const QUAY_DEPTH_METRES = 7;
const TERRACE = { metres: 24, depthMetres: 9, setBackMetres: 5 };
export const TERRACES: PropName[] = ["terrace-ochre", "terrace-azure", "terrace-rose"];

export class Town {
  readonly #blocks: Edge[][];

  constructor(blocks: Block[]) {
    this.#blocks = blocks.map((block) => edgesOf(withCutCorners(block)));
  }

  /** How far a place is from the nearest edge. Negative outside every block. */
  metresInside(x: number, z: number): number {
    return Math.max(...this.#blocks.map((edges) => metresInside(edges, x, z)));
  }

  /** The ground climbs from `bed` to the street out of sight, under the quay, and on to the gardens. */
  heightAt(x: number, z: number, bed: number): number {
    const inside = this.metresInside(x, z);
    const street = lerp(bed, STREET_METRES, clamp(inside / (QUAY_DEPTH_METRES - 1), 0, 1));
    return Math.max(
      bed,
      street + GARDENS.riseMetres * smoothstep(GARDENS.fromMetres, GARDENS.toMetres, inside),
    );
  }

  build(dresser: Dresser): void {
    const edges = this.#blocks.flat();
    for (const edge of edges) if (edge.frontage !== "inland") lineWithQuays(dresser, edge);
    for (const edge of edges) {
      if (edge.frontage === "bend") placeTerrace(dresser, edge, edge.metres / 2, 1);
    }
    for (const edge of edges) if (edge.frontage === "houses") this.#lineWithHouses(dresser, edge);
  }

  /** Sets props in turn along every quay, `inland` of its edge and turned from facing the water. */
  line(dresser: Dresser, { models, everyMetres, inland, turn, room, suits }: Lining): void {
    let count = 0;
    for (const edge of this.#blocks.flat().filter(({ frontage }) => frontage !== "inland")) {
      for (
        let along = everyMetres * (0.2 + 0.5 * dresser.random());
        along < edge.metres - 6;
        along += everyMetres
      ) {
        const at = placeOn(edge, along, inland);
        if (!suits(dresser.survey(at)) || !dresser.isFree(at, 0.5)) continue;
        dresser.place(models[count++ % models.length], at, facingWater(edge) + turn, 1, room);
      }
    }
  }

  #lineWithHouses(dresser: Dresser, edge: Edge): void {
    const { metres, depthMetres, setBackMetres } = TERRACE;
    const room = depthMetres / 2;
    for (let along = 0; along < edge.metres; along++) {
      // A smaller terrace closes a gap that a whole one would not fit.
      const scale = [1, 0.85].find((scale) =>
        [room, metres / 2, metres - room].every((into) => {
          const at = placeOn(edge, along + into * scale, setBackMetres + room);
          return this.metresInside(...at) > setBackMetres + room - 1 &&
            dresser.isFree(at, room - 1);
        })
      );
      if (!scale) continue;
      placeTerrace(dresser, edge, along + metres / 2 * scale, scale);
      along += Math.ceil(metres * scale) - 1;
    }
  }
}

function placeTerrace(dresser: Dresser, edge: Edge, middle: number, scale: number): void {
  const { metres, depthMetres, setBackMetres } = TERRACE;
  const room = depthMetres / 2;
  const model = TERRACES[dresser.placed.length % TERRACES.length];
  dresser.place(
    model,
    placeOn(edge, middle, setBackMetres + room * scale),
    facingWater(edge),
    scale,
    0,
  );
  for (const side of [-1, 0, 1]) {
    const along = middle + side * (metres / 2 - room) * scale;
    dresser.claim(placeOn(edge, along, setBackMetres + room), room - 0.5);
  }
}

function lineWithQuays(dresser: Dresser, edge: Edge): void {
  const { model, metres } = QUAYS.find(({ metres }) => metres <= edge.metres) ?? QUAYS[1];
  const count = Math.ceil(edge.metres / metres);
  for (let index = 0; index < count; index++) {
    const along = count > 1
      ? lerp(metres / 2, edge.metres - metres / 2, index / (count - 1))
      : edge.metres / 2;
    // Neighbours overlap, so no two lie in quite the same plane.
    const stagger = index % 2;
    dresser.place(
      model,
      placeOn(edge, along, 0.1 * stagger),
      facingWater(edge),
      1 + 0.02 * stagger + 0.01 * Number(model !== "quay"),
      0.5,
    );
  }
}

function placeOn({ start }: Edge, along: number, inland: number): Point {
  const [x, z] = start.beside(inland);
  return [x + start.aheadX * along, z + start.aheadZ * along];
}

/** Cut corners fall on exact half degrees, and Port Lantern's records rest on how these round. */
function facingWater({ start }: Edge): number {
  return Math.round(Math.atan2(start.aheadZ, start.aheadX) * 180 / Math.PI + 360) % 360;
}

function withCutCorners(block: Block): Block {
  return block.flatMap(([x, z, frontage = "houses", cut = CUT_METRES], index): Block => {
    if (cut === 0) return [[x, z, frontage]];
    const towards = ([toX, toZ]: Block[number]): Point => {
      const share = cut / length(toX - x, toZ - z);
      return [lerp(x, toX, share), lerp(z, toZ, share)];
    };
    const [before, after] = [block.at(index - 1)!, block[(index + 1) % block.length]];
    const isHollow = (x - before[0]) * (after[1] - z) < (z - before[1]) * (after[0] - x);
    const isBend = isHollow && frontage === "houses" && (before[2] ?? "houses") === "houses";
    return [[...towards(before), isBend ? "bend" : "open"], [...towards(after), frontage]];
  });
}

function edgesOf(block: Block): Edge[] {
  return block.map(([x, z, frontage], index) => {
    const [toX, toZ] = block[(index + 1) % block.length];
    const metres = length(toX - x, toZ - z);
    return {
      start: new Marker(x, z, (toX - x) / metres, (toZ - z) / metres),
      metres,
      frontage: frontage!,
    };
  });
}

function metresInside(edges: Edge[], x: number, z: number): number {
  let nearest = Infinity, isInside = false;
  edges.forEach(({ start, metres }, index) => {
    const along = start.metresAhead(x, z);
    nearest = Math.min(nearest, length(along - clamp(along, 0, metres), start.metresRight(x, z)));
    const end = edges[(index + 1) % edges.length].start;
    const crosses = start.z > z !== end.z > z &&
      x < lerp(start.x, end.x, (z - start.z) / (end.z - start.z));
    if (crosses) isInside = !isInside;
  });
  return isInside ? nearest : -nearest;
}
