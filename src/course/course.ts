// A course that has been read and checked, and laying it out in either direction.

import type { TownData } from "../game/mod.ts";
import type { Point } from "../scene/mod.ts";
import {
  type Conditions,
  type CourseKind,
  type Direction,
  type GateData,
  type GroundData,
  type Heightfield,
  makeSea,
  type Mode,
  modesFor,
  type SolidData,
  Track,
  type TrackData,
} from "../game/mod.ts";
import type { CourseMap } from "../scene/mod.ts";
import { buildingsOf } from "./buildings.ts";
import { gateEnds } from "./gates.ts";
import type { Kinds } from "./models/own_models.ts";
import type { CourseFiles } from "./parts.ts";
import { playHash } from "./play_hash.ts";
import { placeProps, type Prop, sceneryFor, solidsOf } from "./props.ts";
import { reverseGates, reverseScenery } from "./reverse.ts";
import type { CourseFile, Look } from "./schema.ts";

export interface Course {
  /** Its folder's name, or `random:SEED`. */
  name: string;
  /** Where it was loaded from, if that was a folder. */
  folder?: string;
  title: string;
  kind: CourseKind;
  look: Look;
  /** Those that can be played on it. */
  modes: Mode[];
  /** Its usual weather and time, and the direction that it is laid out in. */
  usual: Conditions;
  track: Track;
  props: Prop[];
  map: CourseMap;
  /** The files of its own models, by the names that its props use. */
  models: Map<string, Uint8Array>;
  /** All that it was read from. */
  files: CourseFiles;
  /** Of all that affects play in this direction, and nothing else. */
  readonly playHash: string;
  /** The same course laid out in a direction, forward unless told. */
  facing(direction?: Direction): Course;
}

/** What a course's files say. */
export interface Contents {
  written: CourseFile;
  /** The forward ones, with their defaults filled in. */
  gates: GateData[];
  terrain: Heightfield;
  ground?: GroundData;
  kinds: Kinds;
  /** The solids that belong to no model. */
  walls: SolidData[];
}

export function courseOf(
  origin: Pick<Course, "name" | "folder" | "models" | "files">,
  contents: Contents,
): Course {
  const { title, kind, look, weather, time } = contents.written;
  const laidOut = new Map<Direction, Course>();
  const facing = (direction: Direction = "forward") =>
    laidOut.getOrInsertComputed(direction, (): Course => {
      const usual = { weather, time, direction };
      const { track, props } = layOut(contents, usual);
      let hash: string | undefined;
      return {
        ...origin,
        title,
        kind,
        look,
        modes: modesFor(track.data),
        usual,
        track,
        props,
        map: mapOf(track),
        facing,
        get playHash() {
          return hash ??= playHash(contents, direction);
        },
      };
    });
  return facing();
}

/** The part of a track that needs no picture, which is enough to tell what modes suit it. */
export function outlineOf(written: CourseFile, gates: GateData[]): TrackData {
  const { kind, terrain, sea, smash, heist, crates, mines } = written;
  return {
    kind,
    sizeMetres: terrain.size,
    samples: 0,
    heights: new Float32Array(),
    sea: makeSea(sea.swell, sea.heading),
    solids: [],
    gates,
    town: smash,
    level: heist,
    crates,
    mines,
  };
}

function layOut(contents: Contents, usual: Conditions) {
  const { written, gates: forward, terrain, ground, walls } = contents;
  const isReverse = usual.direction === "reverse";
  const gates = isReverse ? reverseGates(forward) : forward;
  const listed = sceneryFor(written, usual.direction);
  const scenery = isReverse ? reverseScenery(listed, contents) : listed;
  const props = placeProps(scenery, gates, contents);
  const track = new Track({
    ...outlineOf(written, gates),
    heights: terrain.heights,
    samples: terrain.samples,
    ground,
    solids: [
      ...props.filter(({ kind }) => !kind.isBuilding).flatMap(solidsOf),
      ...buildingsOf(props),
      ...walls,
    ],
    medalLapSeconds: isReverse ? written.reverseMedals : written.medals,
    usual,
  });
  return { track, props };
}

function mapOf({ data, route }: Track): CourseMap {
  const { heights, samples, sizeMetres, ground, solids, gates, town, level } = data;
  const outlines = solids.map(({ corners }) => corners);
  return {
    heights,
    samples,
    sizeMetres,
    ground,
    walls: town ? wallsOfTown(outlines, town) : level && outlines,
    legs: route.legs.map(({ points, to }) => [...points, to].map(({ x, z }) => [x, z])),
    gates: gates.map(gateEnds),
  };
}

/** A map is as large as its walls, so those of the suburbs, where nobody drives, are left off. */
function wallsOfTown(outlines: Point[][], { roads }: TownData): Point[][] {
  const junctions = roads.flat();
  const bounds = [0, 1].map((axis) => {
    const metres = junctions.map((junction) => junction[axis]);
    return [Math.min(...metres) - SUBURB_METRES, Math.max(...metres) + SUBURB_METRES];
  });
  const isInside = (corner: Point) =>
    bounds.every(([least, most], axis) => corner[axis] > least && corner[axis] < most);
  return outlines.filter((corners) => corners.every(isInside));
}

/** Beyond the outermost road. */
const SUBURB_METRES = 22;
