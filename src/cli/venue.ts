// Settles the mode and the course, where a command's options give one, both or neither.

import { type Course, findCourse, isRandomCourse, listCourses, openCourse } from "../course/mod.ts";
import { courseKindFor, FLEETS, type VehicleName } from "../game/mod.ts";
import { type Choices, FORMATS, isSuited, type Replay } from "../match/mod.ts";
import { coursesFolder } from "../app/folders/mod.ts";
import { Failure } from "../scene/mod.ts";
import { UsageError } from "./errors.ts";
import type { MatchOptions, PlayerOptions } from "./options.ts";

type Mode = Choices["mode"];

export async function chooseVenue(
  { mode: asked, course: name, vehicle: vehicles = [] }: MatchOptions & Partial<PlayerOptions>,
  ghost?: Replay,
  rival?: Replay,
): Promise<{ mode: Mode; course: Course }> {
  const replay = ghost ?? rival;
  const wanted = asked ??
    (ghost && (FORMATS[ghost.setup.mode].hasGhost ? ghost.setup.mode : "trial"));
  const course = name === undefined && replay
    ? replay.course
    : await openNamed(name ?? usualCourse(wanted ?? "race", vehicles[0]), wanted);
  if (
    replay && replay.playHash !== course.facing(replay.conditions.direction).playHash &&
    course !== replay.course
  ) {
    throw new UsageError(
      `That replay was not raced on this ${course.name}. Leave out --course to use the replay's own.`,
    );
  }
  const mode = wanted ?? course.modes[0];
  if (!isSuited(mode, course.modes)) {
    const names = coursesFor(mode).map(({ name }) => name).join(", ");
    throw new UsageError(
      `${course.name} is not a course for ${FORMATS[mode].noun}. Choose from ${names}.`,
    );
  }
  const stranger = vehicles.find((vehicle) => courseKindFor(vehicle) !== course.kind);
  if (stranger && !FORMATS[mode].isOnFoot) {
    throw new UsageError(
      `The ${stranger} cannot be driven on ${course.name}. Choose from ${
        FLEETS[course.kind].join(", ")
      }.`,
    );
  }
  return { mode, course };
}

export async function openNamed(name: string, mode?: Mode): Promise<Course> {
  // A seed alone may give either kind, unless the mode needs land.
  const needsLand = mode === "rally" && /^random:\d/i.test(name);
  try {
    return await openCourse(needsLand ? name.replace(":", ":land:") : name, coursesFolder());
  } catch (error) {
    const isMisnamed = isRandomCourse(name) || !findCourse(name, coursesFolder());
    throw error instanceof Failure && isMisnamed ? new UsageError(error.message) : error;
  }
}

/** The mode's own, unless that cannot be driven in the vehicle. */
function usualCourse(mode: Mode, vehicle?: VehicleName): string {
  const { usualCourse: usual } = FORMATS[mode];
  const names = vehicle
    ? coursesFor(mode).filter(({ kind }) => kind === courseKindFor(vehicle)).map(({ name }) => name)
    : [];
  return names.includes(usual) ? usual : names[0] ?? usual;
}

function coursesFor(mode: Mode) {
  return listCourses().filter(({ modes }) => isSuited(mode, modes));
}
