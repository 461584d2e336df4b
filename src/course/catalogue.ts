// Which courses there are, and what a course's name stands for.

import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { LARGEST_SEED, type Mode } from "../game/mod.ts";
import { Failure, nameKey } from "../scene/mod.ts";
import type { Course } from "./course.ts";
import { type CourseSummary, loadCourse, readCourse, summariseCourse } from "./load.ts";
import { folderStore, memoryStore } from "./parts.ts";

const BUILT_IN_FOLDER = fileURLToPath(new URL("../../assets/courses", import.meta.url));
const RANDOM_NAME = /^random:(?:(sea|land):)?(\d{1,10})$/;

const RACES: Mode[] = ["race", "trial", "elimination"];
const GENERATED_MODES = { sea: RACES, land: RACES.concat("rally") };

/** By folder. The player's are read afresh, since they may be edited at any time. */
const builtInSummaries = new Map<string, CourseSummary>();

export interface ListedCourse extends CourseSummary {
  /** What `openCourse` takes. */
  name: string;
  folder: string;
  isBuiltIn: boolean;
  /** Why its `course.json` cannot be read. It then has no modes, and its name for a title. */
  trouble?: string;
}

export function builtInCourses(): string[] {
  return coursesIn(BUILT_IN_FOLDER);
}

/** The built-in courses, then those in the player's folder. No picture is decoded. */
export function listCourses(playersFolder?: string): ListedCourse[] {
  const all = namedCourses(playersFolder);
  return all.map((course) => {
    // One of the player's that has a built-in one's name can be opened only by its path.
    const isHidden = course !== all.find(({ name }) => nameKey(name) === nameKey(course.name));
    return { ...course, name: isHidden ? course.folder : course.name, ...summaryOf(course) };
  });
}

/** The folder of a built-in course or the player's, named in any letter case, or else of a path. */
export function findCourse(nameOrPath: string, playersFolder?: string): string | undefined {
  const named = namedCourses(playersFolder)
    .find(({ name }) => nameKey(name) === nameKey(nameOrPath));
  return named?.folder ?? (existsSync(nameOrPath) ? nameOrPath : undefined);
}

/** Whether it asks for a generated course, well or badly. */
export function isRandomCourse(name: string): boolean {
  return /^random:/i.test(name);
}

/** Takes what `findCourse` does, and also `random:SEED`, `random:sea:SEED` and `random:land:SEED`. */
export async function openCourse(nameOrPath: string, playersFolder?: string): Promise<Course> {
  if (isRandomCourse(nameOrPath)) return await generate(nameOrPath);
  const folder = findCourse(nameOrPath, playersFolder);
  if (folder) return loadCourse(folder);
  const names = namedCourses(playersFolder).map(({ name }) => name).join(", ");
  throw new Failure(
    `There is no course called ${nameOrPath}. Give a folder, random:SEED, or one of ${names}.`,
  );
}

/** Without loading or generating it, so a seed that is left to choose the kind is taken for sea. */
export function outlineCourse(
  nameOrPath: string,
  playersFolder?: string,
): Pick<Course, "kind" | "modes"> | undefined {
  const random = RANDOM_NAME.exec(nameOrPath.toLowerCase());
  if (random) {
    const kind = random[1] === "land" ? "land" : "sea";
    return { kind, modes: GENERATED_MODES[kind] };
  }
  const folder = findCourse(nameOrPath, playersFolder);
  return folder ? summaryOf({ name: nameOrPath, folder }) : undefined;
}

async function generate(asked: string): Promise<Course> {
  const [, kind, digits] = RANDOM_NAME.exec(asked.toLowerCase()) ?? [], seed = Number(digits);
  if (!(seed <= LARGEST_SEED)) {
    throw new Failure(
      `${asked} is not a generated course. Write random:SEED, random:sea:SEED or ` +
        `random:land:SEED, with a whole number from 0 to ${LARGEST_SEED}.`,
    );
  }
  const { generateCourse } = await import("./generate/mod.ts");
  const { encodeCourse } = await import("./write.ts");
  const name = kind ? `random:${kind}:${seed}` : `random:${seed}`;
  const draft = generateCourse(seed, kind as "sea" | "land" | undefined);
  return readCourse(name, memoryStore(encodeCourse(draft), name));
}

function namedCourses(playersFolder?: string) {
  const roots = [BUILT_IN_FOLDER, playersFolder ?? []].flat().filter((root) => existsSync(root));
  return roots.flatMap((root) =>
    coursesIn(root).map((name) => (
      { name, folder: join(root, name), isBuiltIn: root === BUILT_IN_FOLDER }
    ))
  );
}

function coursesIn(root: string): string[] {
  const names = [...Deno.readDirSync(root)].map(({ name }) => name);
  return names.filter((name) => existsSync(join(root, name, "course.json"))).sort();
}

function summaryOf(
  { name, folder }: Pick<ListedCourse, "name" | "folder">,
): CourseSummary & { trouble?: string } {
  try {
    const summarise = () => summariseCourse(folderStore(folder));
    const isBuiltIn = dirname(folder) === BUILT_IN_FOLDER;
    return isBuiltIn ? builtInSummaries.getOrInsertComputed(folder, summarise) : summarise();
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { title: name, kind: "sea", modes: [], lapMetres: 0, trouble: error.message };
  }
}
