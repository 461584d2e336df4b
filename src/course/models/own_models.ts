// The models and invisible walls that a course brings with it, and the limits that keep them cheap.

import type { JSONPath } from "jsonc-parser";
import { length, type SolidData } from "../../game/mod.ts";
import { Failure, type Vec3 } from "../../scene/mod.ts";
import { middleOf, placeSolid } from "../footprint.ts";
import type { JsonFile } from "../json_file.ts";
import { KIT, type PropKind } from "../kit.ts";
import type { Part } from "../parts.ts";
import type { CourseFile } from "../schema.ts";
import { solidOfHull } from "./hull_solid.ts";
import { checkModel, type Cost } from "./model_check.ts";

/** Of the different models, each counted once. */
export const MOST_HELD = { triangles: 400_000, vertices: 800_000, entries: 40_000 };
/** Counting each model as often as it is placed. A socket may be a lamp. */
const MOST_PLACED = { triangles: 4_000_000, sockets: 2_000, hulls: 20_000 };
const MOST_DIFFERENT_HULLS = 2_000;
/** A vehicle tests every solid whose circle is near it. */
const CROWD = { squareMetres: 32, mostHulls: 128 };

/** The kit and the course's own models, by name. */
export type Kinds = Record<string, PropKind>;

export function partOfModel(name: string): string {
  return `models/${name}`;
}

/** `walls` are the solids that belong to no model. */
export function readHulls(
  written: CourseFile,
  file: JsonFile,
): { kinds: Kinds; walls: SolidData[] } {
  let count = 0;
  const solidsOf = (hulls: Vec3[][], ...field: JSONPath) =>
    hulls.map((points, index) => {
      const refuse = (problem: string) => file.failure([...field, "hulls", index], problem);
      if (++count > MOST_DIFFERENT_HULLS) {
        throw refuse(`makes more than ${MOST_DIFFERENT_HULLS} different hulls`);
      }
      const solid = solidOfHull(points);
      if (!solid) throw refuse("has no width when seen from above");
      return solid;
    });
  const kinds: Kinds = { ...KIT };
  written.models.forEach(({ file: name, rests, hulls }, index) => {
    if (name in kinds) throw file.failure(["models", index, "file"], "is listed twice");
    kinds[name] = { rests, hulls: solidsOf(hulls, "models", index) };
  });
  const walls = solidsOf(written.hulls);
  checkCrowding(written, kinds, walls, file);
  return { kinds, walls };
}

function checkCrowding(written: CourseFile, kinds: Kinds, walls: SolidData[], file: JsonFile) {
  const { squareMetres, mostHulls } = CROWD, size = written.terrain.size;
  const side = Math.ceil(size / squareMetres), crowds = new Uint8Array(side * side);
  const line = (metres: number) =>
    Math.min(side - 1, Math.max(0, Math.floor((metres + size / 2) / squareMetres)));
  let placed = 0;
  const place = ({ corners }: SolidData, field: JSONPath) => {
    if (++placed > MOST_PLACED.hulls) {
      throw file.failure(field, `makes more than ${MOST_PLACED.hulls} hulls: make fewer solid`);
    }
    const [x, z] = middleOf(corners);
    const reach = Math.max(...corners.map((corner) => length(corner[0] - x, corner[1] - z)));
    for (let row = line(z - reach); row <= line(z + reach); row++) {
      for (let column = line(x - reach); column <= line(x + reach); column++) {
        if (++crowds[row * side + column] <= mostHulls) continue;
        throw file.failure(
          field,
          `brings more than ${mostHulls} hulls near one ${squareMetres} m square: use fewer`,
        );
      }
    }
  };
  walls.forEach((wall, index) => place(wall, ["hulls", index]));
  written.scenery.forEach(({ model, at: [x, z], heading, scale }, index) => {
    if (!kinds[model]) throw file.failure(["scenery", index, "model"], "is not listed in models");
    for (const hull of kinds[model].hulls ?? []) {
      place(placeSolid(hull, { position: [x, 0, z], heading, scale }), ["scenery", index]);
    }
  });
}

/** `parts` are the files of `written.models`. Gives their bytes by name. */
export function checkOwnModels(
  written: CourseFile,
  parts: Part[],
  file: JsonFile,
): Map<string, Uint8Array> {
  const held = { triangles: 0, vertices: 0, entries: 0 }, placed = { triangles: 0, sockets: 0 };
  const used = new Set(written.scenery.map(({ model }) => model));
  const costs = new Map<string, Cost>(parts.map((part, index) => [
    written.models[index].file,
    checkModel(part, used.has(written.models[index].file), (cost) => {
      const excess = spend(held, cost, MOST_HELD);
      if (excess) throw new Failure(`${part.path} takes the course's models over ${excess}.`);
    }),
  ]));
  written.scenery.forEach(({ model }, index) => {
    const excess = costs.has(model) && spend(placed, costs.get(model)!, MOST_PLACED);
    if (excess) throw file.failure(["scenery", index], `takes what is placed over ${excess}`);
  });
  return new Map(parts.map(({ bytes }, index) => [written.models[index].file, bytes]));
}

/** Gives the limit that has been passed, if any has. */
function spend<Key extends keyof Cost>(
  spent: Record<Key, number>,
  cost: Cost,
  limits: Record<NoInfer<Key>, number>,
): string | undefined {
  const over = (Object.keys(spent) as Key[]).find((key) => (spent[key] += cost[key]) > limits[key]);
  return over && `${limits[over]} ${over}`;
}
