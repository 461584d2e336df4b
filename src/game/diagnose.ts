// Describes the simulation's insides for the debug overlay.

import { colourFromHex, type Diagnostics, type Vec3 } from "../scene/mod.ts";
import type { Outline } from "./physics/outline.ts";
import { Solid } from "./physics/solids.ts";
import type { Race } from "./race/race.ts";

const HULL = colourFromHex("#ffffff");
const SOLID = colourFromHex("#ff3030");
const LINE = colourFromHex("#ffe600");
const LINE_POINTS = 24;
const LINE_HEIGHT_METRES = 0.4;

export function diagnose(simulation: Race): Diagnostics {
  const { racers, track } = simulation;
  const drivers = racers.map(({ seat }) => simulation.botDriving(seat));
  const hulls = racers.map(({ hull, vehicle: { position, heading } }) =>
    loop(hull.outline(position, heading), () => position[1], HULL)
  );
  const solids = track.data.solids.map((data) => new Solid(data)).flatMap((solid) => [
    loop(solid.outline, (x, z) => solid.topAt(x, z), SOLID),
    loop(solid.outline, () => 0, SOLID),
  ]);
  const ways = drivers.flatMap((driver) => driver ? [driver.lineAhead(LINE_POINTS)] : []).map((
    way,
  ) => ({
    points: way.map(([x, z]): Vec3 => [x, LINE_HEIGHT_METRES, z]),
    colour: LINE,
    closed: false,
  }));
  return {
    lines: [...hulls, ...ways, ...solids],
    botStates: drivers.map((driver) => driver?.state ?? null),
  };
}

function loop(
  outline: Outline,
  heightAt: (x: number, z: number) => number,
  colour: typeof HULL,
): Diagnostics["lines"][number] {
  const points = Array.from({ length: outline.length / 2 }, (_, corner): Vec3 => {
    const [x, z] = outline.subarray(2 * corner);
    return [x, heightAt(x, z), z];
  });
  return { points, colour, closed: true };
}
