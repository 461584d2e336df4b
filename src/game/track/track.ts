import type { Point, Sea } from "../../scene/mod.ts";
import { Heightfield } from "../physics/heightfield.ts";
import { type SolidData, Solids } from "../physics/solids.ts";
import { surgeHeight, waveHeight } from "../waves.ts";
import type { Conditions } from "../weather/conditions.ts";
import type { LevelData } from "../heist/level.ts";
import { Sight } from "../heist/sight.ts";
import { Walls } from "../heist/space/walls.ts";
import type { TownData } from "../smash/town.ts";
import { type GroundData, GroundMap } from "./ground_map.ts";
import { type GateData, Route } from "./route.ts";
import { isOpenWater, surveyRoom } from "./survey.ts";

/** Which decides what is driven there. */
export const COURSE_KINDS = ["sea", "land", "amphibious"] as const;
export type CourseKind = typeof COURSE_KINDS[number];

/** A place, and a compass direction to face. */
export interface Spot {
  at: Point;
  heading: number;
}

/** The part of a course that affects play, as plain data that can be sent to another thread. */
export interface TrackData {
  /** A sea course unless it says otherwise. */
  kind?: CourseKind;
  sizeMetres: number;
  samples: number;
  heights: Float32Array;
  ground?: GroundData;
  sea: Sea;
  solids: SolidData[];
  /** None where there is no race. */
  gates: GateData[];
  town?: TownData;
  level?: LevelData;
  /** Both are left out of a match without power-ups. */
  crates?: Point[];
  mines?: Point[];
  /** The lap times that earn medals in a time trial. */
  medalLapSeconds?: { gold: number; silver: number; bronze: number };
  /** Its usual weather and time, and the direction that it is laid out in. */
  usual?: Conditions;
}

/** A course as the simulation sees it. It never changes. */
export class Track {
  readonly terrain: Heightfield;
  readonly ground: GroundMap;
  readonly solids: Solids;
  readonly route: Route;
  readonly sea: Sea;
  /** What lanterns light, where there is a heist. */
  readonly sight?: Sight;

  /** `like` is a track with the same solids, which need not then be sorted again. */
  constructor(readonly data: TrackData, like?: Track) {
    this.terrain = new Heightfield(data.heights, data.samples, data.sizeMetres);
    this.ground = new GroundMap(data.sizeMetres, data.ground);
    this.solids = like?.solids ?? new Solids(data.solids, data.sizeMetres);
    this.route = new Route(data.gates);
    this.sea = data.sea;
    this.sight = data.level && new Sight(new Walls(this, data.level));
    surveyRoom(this);
  }

  get isAtSea(): boolean {
    return (this.data.kind ?? "sea") === "sea";
  }

  /** Whether a place off the route is a sound one to cut across. In a road race, none is. */
  isOpenAt(x: number, z: number): boolean {
    return this.isAtSea && isOpenWater(this, x, z);
  }

  waterHeight(x: number, z: number, seconds: number, sea = this.sea): number {
    return waveHeight(sea, x, z, this.terrain.heightAt(x, z), seconds) +
      surgeHeight(sea.surges, x, z);
  }
}
