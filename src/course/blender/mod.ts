// Turns a scene that Blender has exported into a course. `docs/blender.md` has the marks.

import { parse } from "node:path";
import type { CourseKind, Heightfield } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";
import type { Course } from "../course.ts";
import { FieldFailure } from "../json_file.ts";
import { readCourse } from "../load.ts";
import { memoryStore } from "../parts.ts";
import { COURSE_VERSION, type WrittenCourseFile } from "../schema.ts";
import { type Draft, encodeCourse } from "../write.ts";
import { heistOf } from "./heist_marks.ts";
import { MarkedScene } from "./marked_scene.ts";
import { gatesOf } from "./race_marks.ts";
import { openScene } from "./scene_file.ts";
import { SceneryMaker } from "./scenery.ts";
import { smashOf } from "./smash_marks.ts";
import { surveyTerrain } from "./terrain.ts";

export { formerCourse } from "./former_course.ts";

/** Water lies at 0, so a scene that is built up from there is raised to this. */
const DRY_METRES = 1;
const ROUNDING_METRES = 0.01;
const LONGEST_TITLE = 40;
/** The fields of `course.json` that the scene's own custom properties set. */
const SCENE_PROPERTIES = ["title", "kind", "weather", "time"];

export interface Import {
  /** It has passed the loader, and its `files` are ready to write. */
  course: Course;
  /** What the author should know, though it did not stop the import. */
  notes: string[];
}

/** `settings` are fields of `course.json` to use where the scene has no say. */
export async function importScene(
  path: string,
  settings: Partial<WrittenCourseFile>,
): Promise<Import> {
  const scene = new MarkedScene(await openScene(path), path);
  if (!scene.objects.some(({ properties }) => properties.size > 0)) {
    throw scene.failure(
      "no object has a custom property.\n" +
        'Mark them as docs/blender.md shows, and export with Include > "Custom Properties" ticked',
    );
  }
  const draft = await draftOf(scene, settings), { name } = parse(path);
  try {
    return {
      course: readCourse(name, memoryStore(encodeCourse(draft), path)),
      notes: [...scene.notes],
    };
  } catch (error) {
    throw error instanceof FieldFailure ? scene.retell(error, draft.file) : error;
  }
}

async function draftOf(scene: MarkedScene, settings: Partial<WrittenCourseFile>): Promise<Draft> {
  const { terrain, ground, isPainted } = surveyTerrain(scene);
  const [lowest, highest] = raiseClearOfWater(terrain, scene);
  const [gates, smash, heist] = [gatesOf(scene), smashOf(scene), heistOf(scene)];
  if (!gates && !smash && !heist) scene.only("start", "for a race");
  const maker = new SceneryMaker(scene);
  await maker.make();
  const file: WrittenCourseFile = {
    $schema: settings.$schema,
    version: COURSE_VERSION,
    title: [...parse(scene.path).name].slice(0, LONGEST_TITLE).join(""),
    kind: kindFor(gates?.map(({ at }) => at as Point) ?? [], terrain),
    ...settings,
    ...settingsOf(scene),
    terrain: scene.credit(scene.marked("terrain")[0], {
      size: terrain.sizeMetres,
      lowest: Math.min(-1, Math.floor(lowest)),
      highest: Math.max(0, Math.ceil(highest)),
    }),
    gates,
    crates: scene.entries("crate", ({ at }) => at),
    mines: scene.entries("mine", ({ at }) => at),
    smash,
    heist,
    ...maker.written,
  };
  return { file, terrain, ground: isPainted ? ground : undefined, models: maker.files };
}

/** Gives the lowest and highest heights, as they are afterwards. */
function raiseClearOfWater({ heights }: Heightfield, scene: MarkedScene): [number, number] {
  const lowest = heights.reduce((a, b) => Math.min(a, b));
  const highest = heights.reduce((a, b) => Math.max(a, b));
  const lift = lowest > -ROUNDING_METRES && lowest < DRY_METRES ? DRY_METRES : 0;
  heights.forEach((_, cell) => heights[cell] += lift);
  for (const { matrix } of scene.objects) matrix[13] += lift;
  return [lowest + lift, highest + lift];
}

function kindFor(gates: Point[], terrain: Heightfield): CourseKind {
  const afloat = gates.filter((at) => terrain.heightAt(...at) < 0).length;
  return afloat > gates.length / 2 ? "sea" : "land";
}

function settingsOf({ properties }: MarkedScene): Partial<WrittenCourseFile> {
  return Object.fromEntries(
    SCENE_PROPERTIES.filter((name) => properties.has(name)).map((name) => {
      const text = String(properties.get(name)).trim();
      return [name, name === "title" ? text : text.toLowerCase()];
    }),
  );
}
