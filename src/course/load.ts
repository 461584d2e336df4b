// Loads a course. Built-in and hand-edited ones, and those inside replays, load the one way.

import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type Conditions, type Direction, makeSea, Track } from "../game/mod.ts";
import { causeOf, type CourseMap, Failure } from "../scene/mod.ts";
import { gateEnds, readGates } from "./gates.ts";
import { decodeHeightmap } from "./heightmap.ts";
import { JsonFile } from "./json_file.ts";
import { checkAfloat, checkPlacement } from "./placement.ts";
import { playHash } from "./play_hash.ts";
import { placeProps, type Prop, sceneryFor, solidsOf } from "./props.ts";
import { reverseGates, reverseScenery } from "./reverse.ts";
import { COURSE_VERSION, CourseFile, type Look } from "./schema.ts";

const BUILT_IN_FOLDER = fileURLToPath(new URL("../../assets/courses", import.meta.url));
const MOST_MEGABYTES = { "course.json": 4, "height.png": 32 };

type PartName = keyof typeof MOST_MEGABYTES;

/** Gives one of a course's files, and what errors should call it. It refuses one that is larger. */
export type PartReader = (part: PartName, mostBytes: number) => [path: string, bytes: Uint8Array];

export interface Course {
  /** Its folder's name. */
  name: string;
  title: string;
  look: Look;
  /** Its usual weather and time, and the direction that it is laid out in. */
  usual: Conditions;
  track: Track;
  props: Prop[];
  map: CourseMap;
  files: Record<PartName, Uint8Array>;
  /** Of all that affects play in this direction, and nothing else. */
  readonly playHash: string;
  /** The same course laid out in a direction, forward unless told. */
  facing(direction?: Direction): Course;
}

export function builtInCourses(): string[] {
  const folders = [...Deno.readDirSync(BUILT_IN_FOLDER)].filter((entry) => entry.isDirectory);
  return folders.map(({ name }) => name).sort();
}

/** The folder of a built-in course, named in any letter case, or else of the path given. */
export function findCourse(nameOrPath: string): string | undefined {
  const name = builtInCourses().find((name) => name === nameOrPath.toLowerCase());
  if (name) return join(BUILT_IN_FOLDER, name);
  return existsSync(nameOrPath) ? nameOrPath : undefined;
}

export function loadCourse(folder: string): Course {
  return readCourse(basename(resolve(folder)), (part, most) => readPart(join(folder, part), most));
}

export function readCourse(name: string, reader: PartReader): Course {
  const files = {} as Course["files"];
  const read = (part: PartName) => {
    const [path, bytes] = reader(part, MOST_MEGABYTES[part] * 1_000_000);
    files[part] = bytes;
    return [path, bytes] as const;
  };
  const file = new JsonFile(...read("course.json"));
  if (file.version > COURSE_VERSION) {
    throw file.failure(["version"], `is ${file.version}, which needs a newer Spindrift`);
  }
  const course = file.check(CourseFile);
  checkPlacement(course, file);
  const terrain = decodeHeightmap(...read("height.png"), course.terrain);
  const forward = readGates(course, terrain, file);
  checkAfloat(course, terrain, file);
  const { heights, samples, sizeMetres } = terrain;
  const { title, look, crates, mines, weather, time } = course;
  const sea = makeSea(course.sea.swell, course.sea.heading);

  const laidOut = new Map<Direction, Course>();
  const facing = (direction: Direction = "forward") =>
    laidOut.getOrInsertComputed(direction, layOut);
  const layOut = (direction: Direction): Course => {
    const isReverse = direction === "reverse";
    const gates = isReverse ? reverseGates(forward) : forward;
    const written = sceneryFor(course, direction);
    const scenery = isReverse ? reverseScenery(written, forward, terrain) : written;
    const props = placeProps(scenery, gates, terrain);
    const solids = props.flatMap(solidsOf);
    const medalLapSeconds = isReverse ? course.reverseMedals : course.medals;
    const furnishings = {
      kind: course.kind,
      town: course.smash,
      level: course.heist,
      crates,
      mines,
      medalLapSeconds,
      usual: { weather, time, direction },
    };
    const track = new Track({ heights, samples, sizeMetres, sea, solids, gates, ...furnishings });
    const map: CourseMap = {
      heights,
      samples,
      sizeMetres,
      legs: track.route.legs.map(({ points, to }) => [...points, to].map(({ x, z }) => [x, z])),
      gates: gates.map(gateEnds),
    };
    let hash: string | undefined;
    return {
      name,
      title,
      look,
      usual: furnishings.usual,
      track,
      props,
      map,
      files,
      facing,
      get playHash() {
        return hash ??= playHash(course, forward, heights, direction);
      },
    };
  };
  return facing("forward");
}

export function readPart(path: string, mostBytes: number): [string, Uint8Array] {
  try {
    const { isFile, size } = Deno.statSync(path);
    if (isFile && size <= mostBytes) return [path, Deno.readFileSync(path)];
  } catch (error) {
    const cause = causeOf(error);
    const parts = Object.keys(MOST_MEGABYTES).join(" and ");
    throw new Failure(`Cannot read ${path}: ${cause}. A course is a folder that holds ${parts}.`);
  }
  throw new Failure(`${path} must be an ordinary file of at most ${mostBytes / 1_000_000} MB.`);
}
