// Places on the map as they lie from an eye: metres ahead and to the right, on the level.

import type { View } from "../view.ts";

export class Bearings {
  #eyeX = 0;
  #eyeZ = 0;
  #rightX = 1;
  #rightZ = 0;

  aim({ eye, right }: View): void {
    const level = Math.hypot(right[0], right[2]);
    this.#eyeX = eye[0];
    this.#eyeZ = eye[2];
    this.#rightX = right[0] / level;
    this.#rightZ = right[2] / level;
  }

  ahead(x: number, z: number): number {
    return (x - this.#eyeX) * this.#rightZ - (z - this.#eyeZ) * this.#rightX;
  }

  aside(x: number, z: number): number {
    return (x - this.#eyeX) * this.#rightX + (z - this.#eyeZ) * this.#rightZ;
  }
}
