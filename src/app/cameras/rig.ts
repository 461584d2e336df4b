// One view's cameras, and the choice between them.

import type { Track } from "../../game/mod.ts";
import type { Camera } from "../../render/mod.ts";
import type { GameEvent, Scene } from "../../scene/mod.ts";
import { BOOMS, ChaseCamera } from "./chase.ts";
import { cockpitCamera, withoutPilot } from "./cockpit.ts";
import { OverheadCamera, SPANS_METRES } from "./overhead.ts";
import { TracksideCamera } from "./trackside.ts";

export const DRIVING_CAMERAS = ["Chase", "Near", "Cockpit"] as const;
export const REPLAY_CAMERAS = [...DRIVING_CAMERAS, "Trackside"] as const;
export type CameraName = typeof REPLAY_CAMERAS[number];

/** On foot there is one camera, and each name stands for a height. */
const HEIGHTS = { Chase: "Middle", Near: "Low", Cockpit: "High", Trackside: "Survey" } as const;

/** A camera, and the scene as it is to be seen through it. */
export interface Shot {
  camera: Camera;
  scene: Scene;
}

export class CameraRig {
  name: CameraName = "Chase";
  isLookingBack = false;
  /** No shake, no roll, and a lens that does not change with speed. */
  isComfortable = false;
  readonly #track: Track;
  readonly #chase: ChaseCamera;
  readonly #trackside: TracksideCamera;
  readonly #overhead = new OverheadCamera();
  #isOnFoot = false;

  constructor(track: Track) {
    this.#track = track;
    this.#chase = new ChaseCamera(track);
    this.#trackside = new TracksideCamera(track);
  }

  /** What a player is told that the chosen camera is. */
  get title(): string {
    return this.#isOnFoot ? HEIGHTS[this.name] : this.name;
  }

  /** `seconds` have passed since the last call. */
  follow(
    scene: Scene,
    seat: number,
    events: readonly GameEvent[],
    seconds: number,
    aspect: number,
  ): Shot {
    this.#isOnFoot = scene.racers[seat].motion.statureMetres !== undefined;
    if (this.#isOnFoot) {
      const span = SPANS_METRES[this.isLookingBack ? "Survey" : HEIGHTS[this.name]];
      const camera = this.#overhead.follow(scene, seat, seconds, aspect, span, this.isComfortable);
      return { camera, scene };
    }
    // The chase camera keeps up even while unused, so that switching to it is a clean cut.
    const boom = this.isLookingBack ? "lookBack" : this.name === "Near" ? "near" : "chase";
    this.#chase.boom = BOOMS[boom];
    this.#chase.isComfortable = this.isComfortable;
    const chase = this.#chase.follow(scene, seat, events, seconds, aspect);
    switch (this.isLookingBack ? "Chase" : this.name) {
      case "Cockpit":
        return {
          camera: cockpitCamera(this.#track, scene, seat, aspect, this.isComfortable),
          scene: withoutPilot(scene, seat),
        };
      case "Trackside":
        return { camera: this.#trackside.follow(scene, seat, aspect), scene };
      default:
        return { camera: chase, scene };
    }
  }
}
