// Checks where a course puts things. Within these limits, loading it and stepping a race on it take
// time in proportion to its size.

import type { JSONPath } from "jsonc-parser";
import type { Heightfield } from "../game/mod.ts";
import type { Point } from "../scene/mod.ts";
import type { JsonFile } from "./json_file.ts";
import type { Kinds } from "./models/own_models.ts";
import type { CourseFile } from "./schema.ts";

/** A boat, and the survey of each metre of route, tests every solid that is near it. */
const CROWD = { squareMetres: 32, mostSolids: 48, mostOnFoot: 200 };

const AFLOAT = ["crates", "mines"] as const;

export function checkPlacement(course: CourseFile, kinds: Kinds, file: JsonFile): void {
  const { terrain, gates = [], scenery } = course;
  if (terrain.lowest > terrain.highest) {
    throw file.failure(["terrain", "lowest"], "must not be above terrain.highest: swap them");
  }
  const edge = terrain.size / 2;
  const checkPlace = ([x, z]: Point, ...field: JSONPath) => {
    if (Math.abs(x) <= edge && Math.abs(z) <= edge) return;
    throw file.failure(field, `is off the terrain: keep x and z from ${-edge} to ${edge}`);
  };
  gates.forEach(({ at, next }, index) => {
    checkPlace(at, "gates", index, "at");
    next?.forEach(({ via }, branch) =>
      via.forEach((at, bend) => checkPlace(at, "gates", index, "next", branch, "via", bend))
    );
  });
  for (const list of AFLOAT) course[list].forEach((at, index) => checkPlace(at, list, index));

  const { squareMetres } = CROWD;
  const mostSolids = course.heist ? CROWD.mostOnFoot : CROWD.mostSolids;
  const crowds = new Map<string, number>();
  scenery.forEach(({ model, at }, index) => {
    checkPlace(at, "scenery", index, "at");
    if (!kinds[model].colliders) return;
    const square = at.map((metres) => Math.floor(metres / squareMetres)).join();
    const crowd = (crowds.get(square) ?? 0) + 1;
    crowds.set(square, crowd);
    if (crowd <= mostSolids) return;
    throw file.failure(
      ["scenery", index, "at"],
      `makes more than ${mostSolids} solid things in a ${squareMetres} m square: spread them out`,
    );
  });
}

export function checkAfloat(course: CourseFile, terrain: Heightfield, file: JsonFile): void {
  if (course.kind !== "sea") return;
  const dry = course.gates?.findIndex(({ at }) => terrain.heightAt(...at) >= 0) ?? -1;
  if (dry >= 0) throw file.failure(["gates", dry, "at"], "is on land: move it into the water");
  for (const list of AFLOAT) {
    const index = course[list].findIndex((at) => terrain.heightAt(...at) >= 0);
    if (index >= 0) throw file.failure([list, index], "is on land: move it into the water");
  }
}
