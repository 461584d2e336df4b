// What there is to hear of a course: what kind of place it is, and what is underfoot and overhead.

import type { AirName, Floor, Surroundings } from "../audio/mod.ts";
import type { Course, Prop, PropName } from "../course/mod.ts";
import { compassDirection, contains, type Track } from "../game/mod.ts";
import { GROUND_NAMES, type GroundName, type Vec3 } from "../scene/mod.ts";

/** The props that ring when a racer is under or beside them: how far at scale 1, and how much. */
const ROOFS: Record<string, { radiusMetres: number; echo: number }> = {
  "rock-arch": { radiusMetres: 26, echo: 1 },
  "start-arch": { radiusMetres: 18, echo: 0.45 },
  "pier": { radiusMetres: 12, echo: 0.35 },
  "wreck": { radiusMetres: 14, echo: 0.35 },
  "rock-stack": { radiusMetres: 14, echo: 0.3 },
  "sandstone-arch": { radiusMetres: 24, echo: 1 },
  "ribcage": { radiusMetres: 22, echo: 0.5 },
  "start-gantry": { radiusMetres: 18, echo: 0.35 },
} satisfies Partial<Record<PropName, unknown>>;

/** The props that are walked on, with their width and length in metres. The first lie on the rest. */
const FLOORINGS: [PropName, Floor, number, number][] = [
  ["puddle", "puddle", 2.2, 1.4],
  ["rug", "soft", 4, 3],
  ["boardwalk", "wood", 4, 4],
  ["floorboards", "wood", 4, 4],
  ["marble-floor", "marble", 4, 4],
  ["paving", "stone", 4, 4],
];

/** The rest are soft. */
const GROUND_FLOORS: Partial<Record<GroundName, Floor>> = {
  asphalt: "stone",
  cobbles: "stone",
  paving: "stone",
  ice: "stone",
  water: "puddle",
  mud: "puddle",
};

const PERCHES: string[] = [
  "pine",
  "pine-clump",
  "oak",
  "oak-clump",
  "maple",
  "birch",
  "willow",
  "reeds",
  "saguaro",
] satisfies PropName[];

/** Anything higher than this over water, as on a bridge or a quay, is not in it. */
const AFLOAT_METRES = 1.5;

export function surroundingsOf({ track, props }: Course): Surroundings {
  const { terrain, solids } = track;
  const floorings = FLOORINGS.map(([name, floor, width, length]) => (
    { floor, width, length, laid: props.filter(({ model }) => model === name) }
  ));
  const isFlock = ({ kind, model }: Prop) =>
    track.isAtSea ? kind.rests === "aloft" : PERCHES.includes(model);
  return {
    air: airOf(track),
    heightAt: (x, z) => terrain.heightAt(x, z),
    floorAt: (position) =>
      floorings.find(({ laid, width, length }) =>
        laid.some((prop) => isOver(prop, width, length, position))
      )?.floor ?? bareFloorAt(track, position),
    isCovered: (x, y, z) =>
      solids.near(x, z).some(({ bottom, outline }) => bottom > y && contains(outline, x, z)),
    roofs: props.flatMap(({ model, position, scale }) => {
      const roof = ROOFS[model];
      return roof ? [{ ...roof, position, radiusMetres: roof.radiusMetres * scale }] : [];
    }),
    flocks: props.filter(isFlock).map(({ position }) => position),
  };
}

function airOf({ data: { level, town }, isAtSea }: Track): AirName {
  return level ? "harbour" : town ? "town" : isAtSea ? "sea" : "country";
}

function bareFloorAt({ terrain, ground }: Track, [x, y, z]: Vec3): Floor {
  if (terrain.heightAt(x, z) < 0 && y < AFLOAT_METRES) return "water";
  return GROUND_FLOORS[GROUND_NAMES[ground.indexAt(x, z)]] ?? "soft";
}

function isOver({ position, heading, scale }: Prop, width: number, length: number, at: Vec3) {
  const east = (at[0] - position[0]) / scale, south = (at[2] - position[2]) / scale;
  if (Math.hypot(east, south) > width + length) return false;
  const [aheadX, aheadZ] = compassDirection(heading);
  return Math.abs(south * aheadX - east * aheadZ) <= width / 2 &&
    Math.abs(east * aheadX + south * aheadZ) <= length / 2;
}
