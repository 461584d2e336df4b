// Loads a course. Built-in and hand-edited ones, and those inside replays, load the one way.

import { basename, resolve } from "node:path";
import { modesFor, Route } from "../game/mod.ts";
import { type Course, courseOf, outlineOf } from "./course.ts";
import { readGates } from "./gates.ts";
import { readGround } from "./ground/painting.ts";
import { readHeights } from "./heightmap.ts";
import { decodeImage, findImage } from "./images/decode.ts";
import { checkHeist } from "./heist_section.ts";
import { JsonFile } from "./json_file.ts";
import { checkOwnModels, partOfModel, readHulls } from "./models/own_models.ts";
import { type CourseFiles, folderStore, PartReader, type PartStore } from "./parts.ts";
import { checkAfloat, checkPlacement } from "./placement.ts";
import { COURSE_VERSION, CourseFile } from "./schema.ts";
import { checkTown } from "./smash_section.ts";
import { standingFaults } from "./standing_room.ts";

const MOST_MEGABYTES = { json: 4, picture: 32, model: 32 };

export function loadCourse(folder: string): Course {
  return readCourse(basename(resolve(folder)), folderStore(folder), folder);
}

export function readCourse(name: string, store: PartStore, folder?: string): Course {
  const parts = new PartReader(store);
  const { file, heights, painting, modelParts, ...plan } = gatherParts(parts), { written } = plan;
  const hulls = readHulls(written, file);
  checkPlacement(written, hulls.kinds, file);
  const models = checkOwnModels(written, modelParts, file);
  const terrain = readHeights(decodeImage(heights), written.terrain);
  checkAfloat(written, terrain, file);
  const ground = painting && readGround(decodeImage(painting));
  const origin = { name, folder, models, files: parts.files };
  const course = courseOf(origin, { ...plan, ...hulls, terrain, ground });
  if (written.smash) checkTown(written.smash, course.track, file);
  if (written.heist) checkHeist(written.heist, course.track, file);
  // Sea courses with such faults have always loaded, and must go on doing so.
  const [fault] = written.kind === "sea" ? [] : standingFaults(course.track);
  if (fault) throw file.failure(["gates", fault.gate, "at"], fault.problem);
  return course;
}

/** What `loadCourse` would give as `files`, without the cost of decoding them. */
export function readCourseFiles(folder: string): CourseFiles {
  const parts = new PartReader(folderStore(folder));
  gatherParts(parts);
  return parts.files;
}

/** What lists and lobbies say of a course. */
export interface CourseSummary extends Pick<Course, "title" | "kind" | "modes"> {
  /** Zero where there is no race. */
  lapMetres: number;
  goldSeconds?: number;
}

/** No picture is decoded. */
export function summariseCourse(store: PartStore): CourseSummary {
  const { written, gates } = readCourseFile(new PartReader(store)), { title, kind } = written;
  const lapMetres = Math.round(new Route(gates).lapMetres);
  const modes = modesFor(outlineOf(written, gates));
  return {
    title,
    kind,
    modes,
    lapMetres,
    ...written.medals && { goldSeconds: written.medals.gold },
  };
}

function gatherParts(parts: PartReader) {
  const plan = readCourseFile(parts);
  return {
    ...plan,
    heights: findImage(parts, "height", MOST_MEGABYTES.picture) ??
      parts.read("height.png", MOST_MEGABYTES.picture),
    painting: findImage(parts, "ground", MOST_MEGABYTES.picture),
    modelParts: plan.written.models.map(({ file }) =>
      parts.read(partOfModel(file), MOST_MEGABYTES.model)
    ),
  };
}

/** `course.json`, checked as far as it can be without the pictures. */
export function readCourseFile(parts: PartReader) {
  const { path, bytes } = parts.read("course.json", MOST_MEGABYTES.json);
  const file = new JsonFile(path, bytes);
  if (file.version > COURSE_VERSION) {
    throw file.failure(["version"], `is ${file.version}, which needs a newer Spindrift`);
  }
  const written = file.check(CourseFile);
  return { file, written, gates: readGates(written, file) };
}
