// A town's roads as one-way streets from junction to junction. Nothing in it changes.

import type { Point } from "../../scene/mod.ts";
import { clamp, length } from "../exact.ts";
import type { Track } from "../track/track.ts";
import { makeSpawn, type Spawn } from "./spawns.ts";
import { junctionsOf } from "./town.ts";

export class Street {
  /** Where it starts. */
  readonly x: number;
  readonly z: number;
  readonly aheadX: number;
  readonly aheadZ: number;
  readonly metres: number;
  /** The same road, the other way. */
  back: Street = this;
  /** Those that start where it ends, `back` among them. */
  onward: Street[] = [];

  constructor(readonly index: number, from: Point, to: Point) {
    [this.x, this.z] = from;
    this.metres = length(to[0] - from[0], to[1] - from[1]);
    this.aheadX = (to[0] - from[0]) / this.metres;
    this.aheadZ = (to[1] - from[1]) / this.metres;
  }

  xAt(metres: number): number {
    return this.x + this.aheadX * metres;
  }

  zAt(metres: number): number {
    return this.z + this.aheadZ * metres;
  }

  /** To its nearest point to a position. */
  metresAlong(position: Float64Array): number {
    const along = (position[0] - this.x) * this.aheadX + (position[2] - this.z) * this.aheadZ;
    return clamp(along, 0, this.metres);
  }

  metresFrom(position: Float64Array): number {
    const along = this.metresAlong(position);
    return length(position[0] - this.xAt(along), position[2] - this.zAt(along));
  }
}

const KNOWN = new WeakMap<Track, Streets>();

export class Streets {
  readonly all: Street[] = [];
  /** One way of each road. */
  readonly roads: Street[] = [];
  readonly spawns: Record<"attack" | "defend", Spawn[]>;

  static of(track: Track): Streets {
    return KNOWN.getOrInsertComputed(track, () => new Streets(track));
  }

  private constructor({ data }: Track) {
    const { roads, spawns: { attack, defend } } = data.town!;
    this.spawns = { attack: attack.map(makeSpawn), defend: defend.map(makeSpawn) };
    const junctions = junctionsOf(roads);
    const leaving = junctions.map(({ at, neighbours }) =>
      neighbours.map((to) => {
        const street = new Street(this.all.length, at, junctions[to].at);
        this.all.push(street);
        return street;
      })
    );
    junctions.forEach(({ neighbours }, from) =>
      neighbours.forEach((to, way) => {
        const street = leaving[from][way];
        street.onward = leaving[to];
        street.back = leaving[to][junctions[to].neighbours.indexOf(from)];
        if (from < to) this.roads.push(street);
      })
    );
  }

  nearest(position: Float64Array): Street {
    const { roads } = this;
    let nearest = roads[0], least = Infinity;
    for (let index = 0; index < roads.length; index++) {
      const metres = roads[index].metresFrom(position);
      if (metres >= least) continue;
      least = metres;
      nearest = roads[index];
    }
    return nearest;
  }
}
