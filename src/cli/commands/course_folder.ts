// The folder that an author works in.

import { existsSync, readdirSync } from "node:fs";
import { type Course, type CourseFiles } from "../../course/mod.ts";
import { writeCourse } from "../../course/write.ts";
import { causeOf, Failure, GROUND_NAMES, GROUNDS } from "../../scene/mod.ts";
import { UsageError } from "../errors.ts";
import type { OutputOptions } from "../options.ts";
import { print } from "../output.ts";

/** A copy lies beside `course.json`, so that editors find it with no network. */
export const SCHEMA_PATH = "./course.schema.json";
const PUBLISHED_SCHEMA = new URL("../../../assets/course.schema.json", import.meta.url);

export function isVacant(folder: string): boolean {
  if (folder === "") throw new UsageError("Give the name of a folder.");
  try {
    return !existsSync(folder) || readdirSync(folder).length === 0;
  } catch {
    throw new Failure(`${folder} is not a folder that can be read. Choose another name.`);
  }
}

export function writeForAuthor(folder: string, files: CourseFiles): void {
  writeCourse(folder, { ...files, [SCHEMA_PATH]: Deno.readFileSync(PUBLISHED_SCHEMA) });
}

export function removeFile(path: string): void {
  try {
    Deno.removeSync(path);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return;
    throw new Failure(`Cannot remove ${path}: ${causeOf(error)}. Remove it by hand.`);
  }
}

/** The swatches as a palette that GIMP, Krita, Inkscape and Aseprite open, and that people can read. */
export function groundPalette(): string {
  const rows = GROUND_NAMES.map((name) => {
    const levels = Uint8Array.from(GROUNDS[name].swatch, (part) => Math.round(255 * part));
    const columns = Array.from(levels, (level) => String(level).padStart(3));
    return `${columns.join(" ")}\t${name} #${levels.toHex()}\n`;
  });
  return `GIMP Palette\nName: Spindrift ground\n#\n${rows.join("")}`;
}

/** `more` is for programs alone, but for the folder that an author's replaced files were `kept` in. */
export function printMade(
  options: OutputOptions,
  folder: string,
  course: Course,
  more: { kept?: string } & Record<string, unknown>,
): void {
  const { title, kind, modes } = course;
  const path = /^[\w./-]+$/.test(folder) ? folder : JSON.stringify(folder);
  const named = /[/\\]/.test(folder) ? path : path.replace(/^"?/, "$&./");
  const mode = modes.includes("trial") ? "trial" : modes[0];
  print(options, { folder, title, kind, modes, ...more }, [
    ["Wrote", `${folder}: ${title}, for ${modes.join(", ")}`],
    ...more.kept ? [["Kept", `${more.kept}: the files that you had changed or added`]] : [],
    ["Check it", `spindrift course check ${named}`],
    ["Play it", `spindrift play --mode ${mode} --course ${named}`],
  ]);
}
