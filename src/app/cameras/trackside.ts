import { vec3 } from "gl-matrix";
import { clamp, type Track } from "../../game/mod.ts";
import type { Camera } from "../../render/mod.ts";
import type { Point, Scene, Vec3 } from "../../scene/mod.ts";
import { fieldOfView, lowestEye } from "./framing.ts";

const POINTS_BETWEEN_POSTS = 24;
const HEIGHTS_METRES = [3.2, 7, 4.5];

/** It cuts early, to watch a boat come for longer than it watches it go. */
const LEAD_SECONDS = 0.7;

/** It zooms to keep about this much in the picture, from bottom to top. */
const FRAME_METRES = 13;
const FIELD_OF_VIEW_DEGREES = { least: 12, most: 55 };

/** Cameras on posts beside the route, of which the nearest follows the racer. */
export class TracksideCamera {
  readonly #track: Track;
  readonly #posts: Point[];

  constructor(track: Track) {
    this.#track = track;
    this.#posts = track.route.points.filter(({ index }) => index % POINTS_BETWEEN_POSTS === 2)
      .map((point, post) => point.beside(post % 2 ? point.roomTo + 2 : point.roomFrom - 2));
  }

  follow(scene: Scene, seat: number, aspect: number): Camera {
    const { body: { position }, motion: { velocity } } = scene.racers[seat];
    const [soonX, , soonZ] = vec3.scaleAndAdd([0, 0, 0], position, velocity, LEAD_SECONDS);
    const distances = this.#posts.map(([x, z]) => Math.hypot(x - soonX, z - soonZ));
    const post = distances.indexOf(Math.min(...distances));
    const [x, z] = this.#posts[post];
    const height = HEIGHTS_METRES[post % HEIGHTS_METRES.length];
    const eye: Vec3 = [x, Math.max(height, lowestEye(this.#track, scene, x, z)), z];
    const target: Vec3 = [position[0], 0.6 * position[1] + 1, position[2]];
    const { least, most } = FIELD_OF_VIEW_DEGREES;
    const degrees = clamp(FRAME_METRES / vec3.distance(eye, target) * 180 / Math.PI, least, most);
    return { eye, target, up: [0, 1, 0], fieldOfViewRadians: fieldOfView(degrees, aspect) };
  }
}
