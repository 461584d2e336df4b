// A camera with a picture's size: where things show, whether they do, and how big.

import { mat4, vec3, vec4 } from "gl-matrix";
import type { Vec3, Viewport } from "../scene/mod.ts";

export interface Camera {
  eye: Vec3;
  target: Vec3;
  up: Vec3;
  /** From the bottom of the picture to the top. */
  fieldOfViewRadians: number;
  /** The racer that it follows, if that cannot be told from where it is. */
  seat?: number;
}

export const NEAR_METRES = 0.4;
const SKY_DIP_RADIANS = 0.5;
const LEVEL_SINE = 0.01;
const LEAST_MIRROR_METRES = 0.3;
const MIRROR_DEPTH_PER_RISE = 0.25;

export class View {
  readonly eye: Vec3;
  readonly right: Vec3;
  readonly up: Vec3;
  /** Depth runs from 1 at the near plane to 0 at infinity, where floats are finest. */
  readonly worldToClip = mat4.create();
  /** A metre, seen from a metre away, as a share of the picture's height. */
  readonly magnification: number;
  /** The left, right, bottom and top planes, facing inwards. */
  readonly #planes = new Float64Array(16);

  constructor(readonly camera: Camera, readonly viewport: Viewport) {
    const { width, height } = viewport;
    const worldToEye = mat4.lookAt(mat4.create(), camera.eye, camera.target, camera.up);
    const focal = 1 / Math.tan(camera.fieldOfViewRadians / 2);
    // deno-fmt-ignore
    const projection = mat4.fromValues(
      focal * height / width, 0, 0, 0,
      0, focal, 0, 0,
      0, 0, 0, -1,
      0, 0, NEAR_METRES, 0,
    );
    const m = mat4.multiply(this.worldToClip, projection, worldToEye);
    this.eye = camera.eye;
    this.right = [worldToEye[0], worldToEye[4], worldToEye[8]];
    this.up = [worldToEye[1], worldToEye[5], worldToEye[9]];
    this.magnification = focal / 2;

    [[0, 1], [0, -1], [1, 1], [1, -1]].forEach(([row, sign], index) => {
      const plane = [0, 4, 8, 12].map((column) => m[column + 3] + sign * m[column + row]);
      const size = vec3.length(plane);
      this.#planes.set(plane.map((part) => part / size), 4 * index);
    });
  }

  /** What the calm sea shows, upside down: this view from below it, cut off at its surface. */
  mirrored(): View {
    const { eye, target, up, fieldOfViewRadians } = this.camera;
    const lift = Math.max(0, LEAST_MIRROR_METRES - eye[1]);
    const view = new View({
      eye: [eye[0], -eye[1] - lift, eye[2]],
      target: [target[0], -target[1] - lift, target[2]],
      up: [-up[0], up[1], -up[2]],
      fieldOfViewRadians,
    }, this.viewport);
    // The sea becomes the near plane: depth is 1 there, and falls with height.
    const m = view.worldToClip;
    for (let column = 0; column < 16; column += 4) m[column + 2] = m[column + 3];
    m[6] -= MIRROR_DEPTH_PER_RISE;
    return view;
  }

  /** Whether the top of the picture may reach the horizon. */
  get seesSky(): boolean {
    return this.up[1] > Math.cos(this.camera.fieldOfViewRadians / 2 + SKY_DIP_RADIANS) ||
      this.camera.target[1] > this.eye[1] || Math.abs(this.right[1]) > LEVEL_SINE;
  }

  seesSphere(x: number, y: number, z: number, radius: number): boolean {
    return this.metresInside(x, y, z) >= -radius;
  }

  /** How far a point is from the nearest edge of the view, and below 0 if it is outside. */
  metresInside(x: number, y: number, z: number): number {
    const planes = this.#planes;
    let least = Infinity;
    for (let at = 0; at < 16; at += 4) {
      const inside = planes[at] * x + planes[at + 1] * y + planes[at + 2] * z + planes[at + 3];
      least = Math.min(least, inside);
    }
    return least;
  }

  /** An upright box, by its middle and half its sides. */
  seesBox(x: number, y: number, z: number, halfWidth: number, halfHeight: number): boolean {
    const planes = this.#planes;
    for (let at = 0; at < 16; at += 4) {
      const a = planes[at], b = planes[at + 1], c = planes[at + 2];
      const reach = (Math.abs(a) + Math.abs(c)) * halfWidth + Math.abs(b) * halfHeight;
      if (a * x + b * y + c * z + planes[at + 3] < -reach) return false;
    }
    return true;
  }

  metresTo(x: number, y: number, z: number): number {
    const { eye } = this;
    return Math.sqrt((x - eye[0]) ** 2 + (y - eye[1]) ** 2 + (z - eye[2]) ** 2);
  }

  /** Pixels from the top left, and metres ahead. A point behind the eye keeps its own side. */
  project(point: Vec3): { x: number; y: number; depth: number } {
    const [x, y, , depth] = vec4.transformMat4([0, 0, 0, 0], [...point, 1], this.worldToClip);
    const half = 0.5 / Math.max(Math.abs(depth), 1e-3);
    const { x: left, y: top, width, height } = this.viewport;
    return { x: left + (0.5 + x * half) * width, y: top + (0.5 - y * half) * height, depth };
  }
}
