// What lies in the way of someone who follows the arrow blindly.

import { type CourseMap, GROUND_NAMES, type Point, toSegment } from "../../../scene/mod.ts";
import { clamp, mix } from "../../easing.ts";
import { heightAt } from "../map_painting.ts";

export type Hazard = "lava" | "water";

const FORESIGHT_METRES = 80;
const STEP_METRES = 4;
const DEEP_METRES = 1;
/** This near to the route, whatever is below is bridged or jumped. */
const ROAD_METRES = 8;

/** The nearest on the straight line from one place towards another. */
export function hazardBetween(
  map: CourseMap,
  from: Point,
  to: Point,
  canSwim: boolean,
): Hazard | undefined {
  const metres = Math.hypot(to[0] - from[0], to[1] - from[1]);
  for (let gone = 0; gone < Math.min(metres, FORESIGHT_METRES); gone += STEP_METRES) {
    const x = mix(from[0], to[0], gone / metres), z = mix(from[1], to[1], gone / metres);
    const sinks = !canSwim && heightAt(map, x, z) < -DEEP_METRES;
    const hazard = isLava(map, x, z) ? "lava" : sinks ? "water" : undefined;
    if (hazard && !isOnRoute(map, x, z)) return hazard;
  }
}

function isLava({ ground, sizeMetres }: CourseMap, x: number, z: number): boolean {
  if (!ground) return false;
  const { cells, samples } = ground;
  const cell = (at: number) => Math.round(clamp(at / sizeMetres + 0.5, 0, 1) * (samples - 1));
  return GROUND_NAMES[cells[cell(z) * samples + cell(x)]] === "lava";
}

function isOnRoute({ legs }: CourseMap, x: number, z: number): boolean {
  return legs.some((leg) =>
    leg.some((end, index) => index > 0 && toSegment(x, z, leg[index - 1], end) < ROAD_METRES)
  );
}
