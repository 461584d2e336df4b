import { generateCourse } from "../../course/generate/mod.ts";
import { loadCourse } from "../../course/mod.ts";
import { encodeCourse } from "../../course/write.ts";
import { randomSeed } from "../../match/mod.ts";
import { Failure } from "../../scene/mod.ts";
import type { OutputOptions } from "../options.ts";
import {
  groundPalette,
  isVacant,
  printMade,
  SCHEMA_PATH,
  writeForAuthor,
} from "./course_folder.ts";

interface NewOptions extends OutputOptions {
  kind: "sea" | "land";
  seed?: number;
}

export function newCourse(folder: string, options: NewOptions): void {
  if (!isVacant(folder)) throw new Failure(`${folder} is not empty. Name a new folder.`);
  const { kind, seed = randomSeed() } = options;
  const draft = generateCourse(seed, kind), { size, lowest, highest } = draft.file.terrain;
  const waterLevel = Math.round(255 * -lowest / (highest - lowest));
  const readMe = `A course for Spindrift. Edit these while a time trial runs on it, and it reloads.

course.json   The gates, scenery and weather. A place is [x, z] in metres from the middle, with
              x east and z south. The terrain is ${size} m a side, so they go to ${
    size / 2
  } each way.
height.png    North is at the top. Black is ${lowest} m and white is ${highest} m. Water fills all
              below 0 m, which is grey ${waterLevel} of 255.
ground.png    What the land is made of, painted in the colours below. It may be left out.
ground.gpl    The same colours as a palette for GIMP, Krita, Inkscape or Aseprite.

${groundPalette().split("#\n")[1]}`;
  const text = new TextEncoder();
  writeForAuthor(folder, {
    ...encodeCourse({ ...draft, file: { $schema: SCHEMA_PATH, ...draft.file } }),
    "ground.gpl": text.encode(groundPalette()),
    "README.txt": text.encode(readMe),
  });
  printMade(options, folder, loadCourse(folder), { seed });
}
