// What a car would find at a place: how high it stands, on what, and whether it can be there at all.

import { type Ground, GROUNDS } from "../../scene/mod.ts";
import { DECK, topSpeedOn } from "../car/limits.ts";
import { CARS, OTTER } from "../car/specs.ts";
import { WADING_METRES } from "../car/wading.ts";
import { length } from "../exact.ts";
import { Floor, KERB_METRES } from "../physics/floor.ts";
import { contains } from "../physics/outline.ts";
import { GROUND_BY_INDEX } from "./ground_map.ts";
import type { Track } from "./track.ts";

/** A car climbs a little more than this, but not on a line that anyone would choose. */
const STEEPEST_DRIVEN_SLOPE = 0.55;
const HEADROOM_METRES = 2.2;

/** A wave on top of this much water would sink a car, and the amphibian floats in it. */
const DEEPEST_FORD_METRES = 0.7 * WADING_METRES;

/** One is moved from place to place, so that looking allocates nothing. */
export class Footing {
  y = 0.5;
  /** Nothing where the water is too deep for wheels. */
  ground: Ground | undefined = undefined;
  /** Metres of rise for each metre, the steepest way. */
  slope = 0.5;
  /** How fast one gets along here, as a share of the pace on asphalt. At 0, it is no place to be. */
  pace = 0.5;

  readonly #track: Track;
  readonly #floor = new Floor();
  readonly #paces: Map<Ground | undefined, number>;

  constructor(track: Track) {
    this.#track = track;
    this.#paces = pacesOn(track);
  }

  /** Where there is more than one level, it takes the one that a car at height `y` would be on. */
  stand(x: number, y: number, z: number): this {
    const { terrain, solids, ground } = this.#track, floor = this.#floor;
    floor.x = x;
    floor.y = y;
    floor.z = z;
    floor.find(terrain, solids.near(x, z));
    const isDeep = floor.height < -DEEPEST_FORD_METRES;
    if (floor.height < 0) this.ground = isDeep ? undefined : GROUNDS.water;
    else this.ground = floor.solid ? GROUND_BY_INDEX[DECK] : ground.at(x, z);
    this.y = Math.max(floor.height, -DEEPEST_FORD_METRES);
    this.slope = isDeep ? 0 : length(floor.slopeX, floor.slopeZ);
    this.pace = this.slope > STEEPEST_DRIVEN_SLOPE ? 0 : this.#paces.get(this.ground)!;
    return this;
  }

  get isOnRamp(): boolean {
    return this.#floor.solid?.isRamp ?? false;
  }

  /** Whether any solid that it can neither ride over nor pass under is this near. */
  isWalled(metres: number): boolean {
    const { x, z } = this.#floor, { y } = this;
    const solids = this.#track.solids.near(x, z);
    for (let index = 0; index < solids.length; index++) {
      const solid = solids[index];
      if (solid.bottom >= y + HEADROOM_METRES || !contains(solid.outline, x, z, metres)) continue;
      // The far side of a boulder is as much in the way as its middle.
      const top = solid.isRamp ? solid.topAt(x, z) : solid.topAt(solid.x, solid.z);
      if (top > y + KERB_METRES + this.slope * metres) return true;
    }
    return false;
  }
}

/** Top speed counts for most, but a way with little grip is slow round every bend. */
function pacesOn({ data: { kind } }: Track): Map<Ground | undefined, number> {
  const spec = kind === "amphibious" ? OTTER.ashore : CARS.hare;
  const best = topSpeedOn(spec, GROUNDS.asphalt);
  const paces = new Map<Ground | undefined, number>(
    Object.values(GROUNDS).map((
      ground,
    ) => [
      ground,
      Math.min(1, topSpeedOn(spec, ground) / best) * Math.sqrt(Math.sqrt(ground.grip)),
    ]),
  );
  const afloat = kind === "amphibious" ? OTTER.afloat.topSpeedMetresPerSecond / best : 0;
  return paces.set(GROUNDS.lava, 0).set(undefined, afloat);
}
