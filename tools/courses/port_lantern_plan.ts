// Port Lantern's street plan: its blocks, the ground under them, and what lines its canals.

import {
  type Dresser,
  type Ground,
  insideSpine,
  type Island,
  type Site,
} from "../../src/course/generate/mod.ts";
import { length, lerp, smoothstep } from "../../src/game/mod.ts";
import { TERRACES, Town } from "./town.ts";

// deno-fmt-ignore
export const TOWN = new Town([
  // The old town, and the western breakwater.
  [
    [-167, -87], [-57, -87], [-57, -197], [34, -197, "houses", 6], [94, -137, "houses", 6], [207, -137],
    [207, -43], [117, -43], [117, 64, "open", 12], [-140, 64, "open", 6], [-190, 150, "open", 0],
    [-190, 182, "open", 6], [-214, 182, "open", 6], [-214, 150, "open", 5], [-167, 66, "houses", 5],
  ],
  // The island that the short cut passes behind.
  [[-83, -185, "houses", 11], [-83, -113], [-155, -113, "houses", 11]],
  // The chapel's islet.
  [[-176, 212, "open", 6], [-104, 190, "open", 6], [-88, 232, "open", 8], [-120, 256, "open", 5], [-176, 252, "open", 8]],
  // The mainland, the docks and the eastern breakwater.
  [
    [-300, -60, "inland", 0], [-140, -330, "inland", 0], [230, -340, "inland", 0], [340, -160, "inland", 0],
    [340, 60, "open", 0], [244, 186, "open", 6], [24, 206, "open", 5], [22, 188, "open", 5], [234, 170, "open", 6],
    [290, 64], [143, 64], [143, -17], [233, -17], [233, -163], [128, -163], [128, -222, "houses", 12],
    [96, -250, "open", 6], [30, -250, "houses", 4], [8, -223, "houses", 0], [-69, -223, "houses", 6], [-193, -99, "houses", 6],
    [-193, 14, "open"], [-300, 40, "open", 0],
  ],
]);

const BED_METRES = -4.2;
export const HILL = { x: 24, z: -48, radius: 84, metres: 24 };

const BRIDGES = [[130, 20, 0], [220, -90, 0], [-14, -210, 90], [-180, -32, 0]];

/** Chevrons on the outside of each blind corner. */
const BENDS = [[123, -37, 325], [227, -23, 305], [227, -157, 215], [-63, -93, 145]];

/** The ground under the weir, by which bots and the reversed ramp know that it must be jumped. */
const WEIR: Island["spine"] = [[-132, -162, 3.4], [-118, -148, 3.4]];

export function shapeHarbour({ x, z, height }: Ground): number {
  const offshore = smoothstep(190, 330, length(x * 0.7, Math.max(0, z)));
  const bed = Math.max(height, lerp(BED_METRES, -20, offshore));
  const hill = HILL.metres * smoothstep(HILL.radius, 10, length(x - HILL.x, z - HILL.z));
  const weir = Math.min(0.6, 0.7 * insideSpine(WEIR, x, z));
  return Math.max(TOWN.heightAt(x, z, bed) + hill, weir);
}

export function buildHarbour(dresser: Dresser): void {
  for (const [x, z, heading] of BRIDGES) {
    dresser.place("bridge", [x, z], heading, 1, 0);
    for (const side of [-19, 19]) dresser.claim(heading ? [x, z + side] : [x + side, z], 4.5);
  }
  // The waterfront stands back from its quay, to leave room for the market and the crowd.
  for (let x = -110; x < 100; x += 25) {
    dresser.place(TERRACES[(x + 110) / 25 % 3], [x, 44], 180, 1, 10);
  }
  for (const x of [-22, -12, -2, 8, 18, 44, 54]) {
    dresser.place("quay-crowd", [x, 61.5], 180, 1, 2);
  }
  TOWN.build(dresser);
  for (const [x, z, heading] of BENDS) dresser.place("sign-turn", [x, z], heading, 1, 3);
  const isNear = (site: Site) => site.routeMetres < 34;
  TOWN.line(dresser, {
    models: ["quay-crowd"],
    everyMetres: 64,
    inland: 2,
    turn: 0,
    room: 3,
    suits: isNear,
  });
  TOWN.line(dresser, {
    models: ["gondola"],
    everyMetres: 62,
    inland: -1.2,
    turn: 90,
    room: 4,
    suits: (s) => isNear(s) && s.routeMetres > 11.5,
  });
}
