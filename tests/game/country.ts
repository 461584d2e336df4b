// Small land courses, built in code: a road painted along a ring of gates.

import {
  botSeats,
  FLEETS,
  type GateData,
  makeSea,
  type MatchSetup,
  Race,
  Route,
  type Skill,
  type SolidData,
  Track,
} from "../../src/game/mod.ts";
import { GROUND_NAMES, type GroundName, type Point } from "../../src/scene/mod.ts";
import { box, ring } from "./fixtures.ts";

const SIZE_METRES = 512;
const SAMPLES = 257;
const CELL_METRES = SIZE_METRES / (SAMPLES - 1);
export const LEVEL = 3;
export const ROAD_HALF_WIDTH = 7;

interface Country {
  gates: GateData[];
  kind?: "land" | "amphibious";
  road?: GroundName;
  height?: (x: number, z: number) => number;
  /** Over the grass and the road. */
  paint?: (x: number, z: number, isRoad: boolean) => GroundName | undefined | false;
  solids?: SolidData[];
  crates?: Point[];
}

export function makeCountry(parts: Country): Track {
  const { road = "asphalt", height = () => LEVEL, paint = () => undefined, ...rest } = parts;
  const isRoad = new Uint8Array(SAMPLES * SAMPLES);
  const lineOf = (metres: number) => Math.round((metres + SIZE_METRES / 2) / CELL_METRES);
  const metresOf = (line: number) => line * CELL_METRES - SIZE_METRES / 2;
  for (const { x, z } of new Route(parts.gates).points) {
    for (let row = lineOf(z) - 4; row <= lineOf(z) + 4; row++) {
      for (let column = lineOf(x) - 4; column <= lineOf(x) + 4; column++) {
        const [east, south] = [metresOf(column) - x, metresOf(row) - z];
        const squared = east * east + south * south;
        if (squared <= ROAD_HALF_WIDTH * ROAD_HALF_WIDTH) isRoad[row * SAMPLES + column] = 1;
      }
    }
  }
  const placeOf = (at: number): Point => [metresOf(at % SAMPLES), metresOf(at / SAMPLES | 0)];
  const cells = isRoad.map((paved, at) =>
    GROUND_NAMES.indexOf(paint(...placeOf(at), paved === 1) || (paved ? road : "grass"))
  );
  return new Track({
    kind: "land",
    sizeMetres: SIZE_METRES,
    samples: SAMPLES,
    heights: Float32Array.from(isRoad, (_, at) => height(...placeOf(at))),
    ground: { cells, samples: SAMPLES },
    sea: makeSea(0.2, 180),
    solids: [],
    ...rest,
  });
}

/** Clockwise, with a long straight, a hairpin, an S and some square corners. */
// deno-fmt-ignore
export const CIRCUIT = ring([
  [-180, 40, 0], [-180, -140, 0], [-140, -180, 90], [140, -180, 90], [160, -160, 180],
  [140, -140, 270], [20, -120, 225], [20, -40, 135], [120, 20, 135], [160, 120, 180],
  [110, 170, 270], [0, 130, 270], [-130, 180, 270], [-180, 130, 0],
], 22);

/** A figure of eight, whose road going east crosses the one going north on a bridge at the origin. */
// deno-fmt-ignore
export const EIGHT = ring([
  [0, 70, 0], [0, -100, 0], [-70, -170, 270], [-150, -80, 180], [-90, 0, 90], [0, 0, 90],
  [100, 0, 90], [170, 90, 180], [80, 200, 270], [0, 140, 0],
], 22);

export const DECK_HEIGHT = LEVEL + 6;

export const BRIDGE: SolidData[] = [
  { ...box(0, 0, 40, 14, DECK_HEIGHT), bottom: DECK_HEIGHT - 1 },
  ...[-1, 1].map((side): SolidData => (
    { ...box(side * 40, 0, 40, 14, LEVEL + 3), slope: [-side * 6 / 40, 0] }
  )),
];

export function drivers(track: Track, count: number, skill: Skill = "expert", seed = 1) {
  return botSeats(count, skill, seed, [], FLEETS[track.data.kind!]);
}

/** One lap of a race, for one expert, unless told otherwise. */
export function heat(track: Track, setup: Partial<MatchSetup> = {}): Race {
  const seats = drivers(track, 1);
  return new Race(
    { mode: "race", course: "test", seed: 1, laps: 1, items: [], seats, ...setup },
    track,
  );
}
