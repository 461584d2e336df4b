// What is worked out from a level. It never changes, so every attempt on a track shares it.

import type { Track } from "../track/track.ts";
import { Beat } from "./guards/beat.ts";
import type { LevelData } from "./level.ts";
import type { Sight } from "./sight.ts";
import { NavMesh } from "./space/nav_mesh.ts";
import { Pathfinder } from "./space/pathfinder.ts";
import type { Walls } from "./space/walls.ts";

const SITES = new WeakMap<Track, Site>();

export class Site {
  readonly level: LevelData;
  readonly sight: Sight;
  readonly walls: Walls;
  readonly mesh: NavMesh;
  readonly #beats: Beat[] = [];
  #paths?: Pathfinder;

  /** The track must have a level. */
  static of(track: Track): Site {
    return SITES.getOrInsertComputed(track, () => new Site(track));
  }

  private constructor(track: Track) {
    this.level = track.data.level!;
    this.sight = track.sight!;
    this.walls = this.sight.walls;
    this.mesh = new NavMesh(this.walls, this.level.start.at);
  }

  get paths(): Pathfinder {
    return this.#paths ??= new Pathfinder(this.mesh);
  }

  beatOf(guard: number): Beat {
    return this.#beats[guard] ??= new Beat(this.level.guards[guard].path, this.paths);
  }
}
