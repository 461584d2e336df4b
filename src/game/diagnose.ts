// Describes the simulation's insides for the debug overlay.

import { colourFromHex, type Diagnostics, type Point, type Vec3 } from "../scene/mod.ts";
import { footingUnder } from "./items/footing.ts";
import type { Outline } from "./physics/outline.ts";
import type { Race } from "./race/race.ts";
import type { Track } from "./track/track.ts";
import type { Craft } from "./vehicle/craft.ts";

const HULL = colourFromHex("#ffffff");
const SOLID = colourFromHex("#ff3030");
const LINE = colourFromHex("#ffe600");
const LINE_POINTS = 24;
const LINE_HEIGHT_METRES = 0.4;
const LINE_CLIMB_METRES = 1.5;

type Line = Diagnostics["lines"][number];

export function diagnose(simulation: Race): Diagnostics {
  const { racers, track } = simulation;
  const drivers = racers.map(({ seat }) => simulation.botDriving(seat));
  const ways = drivers.flatMap((driver, seat) =>
    driver ? [way(driver.lineAhead(LINE_POINTS), racers[seat].vehicle.position[1], track)] : []
  );
  return {
    lines: [...racers.map(hullLine), ...ways, ...solidLines(track)],
    botStates: drivers.map((driver) => driver?.state ?? null),
  };
}

export function hullLine({ hull, vehicle: { position, heading } }: Craft): Line {
  return loop(hull.outline(position, heading), () => position[1], HULL);
}

/** The top and the foot of each. */
export function solidLines({ solids, terrain }: Track): Line[] {
  return solids.all.flatMap((solid) => {
    const foot = (x: number, z: number) => Math.max(0, solid.bottom, terrain.heightAt(x, z));
    return [
      loop(solid.outline, (x, z) => Math.max(solid.topAt(x, z), solid.bottom), SOLID),
      loop(solid.outline, foot, SOLID),
    ];
  });
}

/** It follows the surface on from a vehicle at height `y`, and so over a bridge or under it. */
export function way(places: Point[], y: number, track: Track): Line {
  const points = places.map(([x, z]): Vec3 => {
    y = footingUnder(track, [x, y + LINE_CLIMB_METRES, z]);
    return [x, y + LINE_HEIGHT_METRES, z];
  });
  return { points, colour: LINE, closed: false };
}

export function loop(
  outline: Outline,
  heightAt: (x: number, z: number) => number,
  colour: typeof HULL,
): Line {
  const points = Array.from({ length: outline.length / 2 }, (_, corner): Vec3 => {
    const [x, z] = outline.subarray(2 * corner);
    return [x, heightAt(x, z), z];
  });
  return { points, colour, closed: true };
}
