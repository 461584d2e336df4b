import type { CourseKind, GateData } from "../../game/mod.ts";
import type { WrittenCourseFile } from "../schema.ts";
import type { Design, Extent } from "./design.ts";
import type { Dresser } from "./dresser.ts";
import { layPowerUps } from "./power_ups.ts";

/** What `course.json` holds for a design that has been sculpted and dressed. */
export function courseFileOf(
  design: Design & { kind?: CourseKind },
  { size, lowest, highest }: Extent,
  gates: GateData[],
  { nearest, placed }: Dresser,
): WrittenCourseFile {
  const { title, kind, sea, weather, time, look, medals, reverseMedals } = design;
  const head = { version: 1, title, kind, terrain: { size, lowest, highest }, sea } as const;
  const mood = { weather, time, look, medals, reverseMedals };
  return { ...head, ...mood, gates, ...layPowerUps(design, nearest), scenery: placed };
}
