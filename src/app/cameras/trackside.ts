import { vec3 } from "gl-matrix";
import { clamp, type Track } from "../../game/mod.ts";
import type { Camera } from "../../render/mod.ts";
import type { Point, Racer, Scene, Vec3 } from "../../scene/mod.ts";
import { fieldOfView, lowestEye } from "./framing.ts";

const POINTS_BETWEEN_POSTS = 24;
const HEIGHTS_METRES = [3.2, 7, 4.5];

/** It cuts early, to watch a boat come for longer than it watches it go. */
const LEAD_SECONDS = 0.7;

/** It zooms to keep about this much in the picture, from bottom to top. */
const FRAME_METRES = 13;
const FIELD_OF_VIEW_DEGREES = { least: 12, most: 55 };

/** On land it stands in the racer's way, at the first of these places from which it has a view. */
const STANDS = [
  { ahead: 34, aside: 5, above: 3 },
  { ahead: 34, aside: -5, above: 4.5 },
  { ahead: 20, aside: 3, above: 3.5 },
  { ahead: 10, aside: -2, above: 4 },
  { ahead: -8, aside: 0, above: 4 },
  { ahead: -2, aside: 0, above: 2 },
];

/** It keeps a stand until the racer is hidden, or is this far off and going away. */
const KEPT_METRES = { going: 24, coming: 45 };
const SIGHT_STEPS = 8;

/**
 * Cameras on posts beside the route, of which the nearest follows the racer. On land, where hills
 * and houses stand between and there may be no route, one camera is set down again and again.
 */
export class TracksideCamera {
  readonly #track: Track;
  readonly #posts: Point[];
  #stand: Vec3 | undefined;

  constructor(track: Track) {
    this.#track = track;
    const points = (track.data.kind ?? "sea") === "sea" ? track.route.points : [];
    this.#posts = points.filter(({ index }) => index % POINTS_BETWEEN_POSTS === 2)
      .map((point, post) => point.beside(post % 2 ? point.roomTo + 2 : point.roomFrom - 2));
  }

  follow(scene: Scene, seat: number, aspect: number): Camera {
    const racer = scene.racers[seat], [x, y, z] = racer.body.position;
    const isAtSea = this.#posts.length > 0;
    const target: Vec3 = [x, (isAtSea ? 0.6 * y : y) + 1, z];
    const eye = isAtSea ? this.#postFor(racer, scene) : this.#standFor(racer, target, scene);
    const { least, most } = FIELD_OF_VIEW_DEGREES;
    const degrees = clamp(FRAME_METRES / vec3.distance(eye, target) * 180 / Math.PI, least, most);
    return { eye, target, up: [0, 1, 0], fieldOfViewRadians: fieldOfView(degrees, aspect) };
  }

  #postFor({ body: { position }, motion: { velocity } }: Racer, scene: Scene): Vec3 {
    const [soonX, , soonZ] = vec3.scaleAndAdd([0, 0, 0], position, velocity, LEAD_SECONDS);
    const distances = this.#posts.map(([x, z]) => Math.hypot(x - soonX, z - soonZ));
    const post = distances.indexOf(Math.min(...distances));
    const [x, z] = this.#posts[post];
    const height = HEIGHTS_METRES[post % HEIGHTS_METRES.length];
    return [x, Math.max(height, lowestEye(this.#track, scene, x, z)), z];
  }

  #standFor({ body, motion: { velocity } }: Racer, target: Vec3, scene: Scene): Vec3 {
    const kept = this.#stand;
    if (kept && this.#sees(kept, target)) {
      const toStand = vec3.subtract([0, 0, 0], kept, target);
      const most = KEPT_METRES[vec3.dot(toStand, velocity) < 0 ? "going" : "coming"];
      if (vec3.length(toStand) < most) return [...kept];
    }
    const heading = vec3.transformQuat([0, 0, 0], [0, 0, -1], body.rotation);
    const [east, , south] = vec3.normalize(heading, vec3.add(heading, heading, velocity));
    const stands = STANDS.map(({ ahead, aside, above }): Vec3 => {
      const x = target[0] + east * ahead - south * aside;
      const z = target[2] + south * ahead + east * aside;
      const lowest = lowestEye(this.#track, scene, x, z, body.position[1]);
      return [x, Math.max(lowest, body.position[1]) + above, z];
    });
    this.#stand = stands.find((stand) => this.#sees(stand, target)) ?? stands.at(-1)!;
    return [...this.#stand];
  }

  #sees(eye: Vec3, target: Vec3): boolean {
    const { terrain, solids } = this.#track;
    for (let step = 1; step < SIGHT_STEPS; step++) {
      const [x, y, z] = vec3.lerp([0, 0, 0], eye, target, step / SIGHT_STEPS);
      if (terrain.heightAt(x, z) > y) return false;
    }
    return solids.cast(eye, target) === 1;
  }
}
