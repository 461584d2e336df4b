// What the menus show of a course. Making one takes several frames' time, so a Worker does it.

import { loadPicture, openCourse } from "../../../course/mod.ts";
import type { Conditions, CourseKind, Direction } from "../../../game/mod.ts";
import { Failure, type Sprite } from "../../../scene/mod.ts";
import { Chart, pictureSprites } from "../../../ui/mod.ts";

export interface PreviewRequest {
  name: string;
  playersFolder: string;
  direction?: Direction;
  /** The map's texels to a layout unit. */
  density: number;
}

export interface Preview {
  /** Missing if the course cannot be loaded. */
  course?: {
    name: string;
    title: string;
    kind: CourseKind;
    playHash: string;
    usual: Conditions;
    medalLapSeconds?: Record<"gold" | "silver" | "bronze", number> | null;
    /** In several sizes, as `drawPicture` takes them. */
    map: Sprite[];
  };
  picture?: Sprite[];
  /** What is wrong with the course, or with its picture. */
  trouble?: string;
}

/** Standing in for the picture, the map is drawn about this many times its usual size. */
const STAND_IN_SCALE = 2;

export async function makePreview(request: PreviewRequest): Promise<Preview> {
  const { playersFolder, direction, density } = request;
  const preview: Preview = {};
  try {
    const course = await openCourse(request.name, playersFolder);
    const { name, title, kind, playHash, usual, map, track, folder } = course.facing(direction);
    const chart = new Chart(map), { medalLapSeconds } = track.data;
    const densities = new Set([density, Math.ceil(density / 2)]);
    const sprites = [...densities].map((each) => chart.sprite(each));
    preview.course = { name, title, kind, playHash, usual, medalLapSeconds, map: sprites };
    try {
      const pixels = folder ? loadPicture(folder) : undefined;
      preview.picture = pixels && pictureSprites(pixels);
    } finally {
      if (!preview.picture) sprites.unshift(chart.sprite(STAND_IN_SCALE * density));
    }
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    preview.trouble = error.message;
  }
  return preview;
}
