// The end of a cup: its best three boats on a floating podium, on the starting grid.

import { quat, vec3 } from "gl-matrix";
import type { Track } from "../game/mod.ts";
import type { Camera } from "../render/mod.ts";
import {
  type Body,
  EVERYONE,
  type GameEvent,
  type Quat,
  type Scene,
  type Thing,
  type Vec3,
} from "../scene/mod.ts";
import { fieldOfView, lowestEye } from "./cameras/framing.ts";

export const PODIUM_MODELS = ["podium", "trophy"];

/** Where the podium's model holds each place's boat, and the trophy over the winner's. */
const STEPS: Vec3[] = [[0, 3.3, 0], [-4.5, 2.6, 0], [4.5, 2.1, 0]];
const TROPHY: Vec3 = [0, 5.9, 0];

/** Far enough that the camera, looking back up the course, has the start's gantry behind it. */
const POINTS_BEHIND_LINE = 6;

/** Each boat is turned a little from head on, to show its side. */
const POSE_RADIANS = [0.5, 0.6, -0.6];

const SHOT = { metres: 18, heightMetres: 5.2, aimMetres: 3.3, swayRadians: 0.3, degrees: 45 };
const CONFETTI_EVERY_SECONDS = 0.9;

export class Podium {
  readonly #track: Track;
  readonly #site: Track["route"]["points"][number];
  readonly #seats: number[];
  #confettiAt = 0;

  /** `seats` are in the cup's order. */
  constructor(track: Track, seats: number[]) {
    this.#track = track;
    this.#site = track.route.points[0];
    for (let back = 0; back < POINTS_BEHIND_LINE; back++) this.#site = this.#site.previous;
    this.#seats = seats.slice(0, STEPS.length);
  }

  stage(scene: Scene, aspect: number): { scene: Scene; events: GameEvent[]; shot: Camera } {
    const { x, z, aheadX, aheadZ } = this.#site;
    const origin: Vec3 = [x, this.#track.waterHeight(x, z, scene.seconds, scene.sea), z];
    const facing = Math.atan2(aheadX, aheadZ);
    const turn = (radians: number) =>
      quat.setAxisAngle([0, 0, 0, 1], [0, 1, 0], facing + radians) as Quat;
    const place = (at: Vec3) =>
      vec3.add([0, 0, 0], vec3.transformQuat([0, 0, 0], at, turn(0)), origin) as Vec3;
    const thing = (id: number, body: Body, paint: Thing["paint"] = [1, 1, 1]): Thing => (
      { id, body, paint, scale: 1, velocity: [0, 0, 0], opacity: 1, trail: null, marker: null }
    );

    const things = [
      thing(-1, { model: "podium", position: origin, rotation: turn(0), parts: [] }),
      thing(-2, {
        model: "trophy",
        position: place(TROPHY),
        rotation: turn(scene.seconds),
        parts: [],
      }),
      ...this.#seats.map((seat, step) => {
        const { body, colour } = scene.racers[seat];
        const parts = body.parts.map((part) => ({ ...part, rotation: [0, 0, 0, 1] as Quat }));
        return thing(-3 - step, {
          ...body,
          parts,
          position: place(STEPS[step]),
          rotation: turn(Math.PI + POSE_RADIANS[step]),
        }, colour);
      }),
    ];
    // The racers cruise on after a race, so they are sunk out of sight.
    const racers = scene.racers.map((racer) => ({
      ...racer,
      body: { ...racer.body, position: [0, -1e4, 0] as Vec3 },
    }));

    const events: GameEvent[] = [];
    if (scene.seconds >= this.#confettiAt) {
      this.#confettiAt = scene.seconds + CONFETTI_EVERY_SECONDS;
      events.push({ tick: 0, kind: "finish", seat: EVERYONE, position: place(TROPHY), amount: 0 });
    }

    const sway = SHOT.swayRadians * Math.sin(scene.seconds / 3);
    const eye = place([
      SHOT.metres * Math.sin(sway),
      SHOT.heightMetres,
      SHOT.metres * Math.cos(sway),
    ]);
    eye[1] = Math.max(eye[1], lowestEye(this.#track, scene, eye[0], eye[2]));
    const shot = {
      eye,
      target: place([0, SHOT.aimMetres, 0]),
      up: [0, 1, 0] as Vec3,
      fieldOfViewRadians: fieldOfView(SHOT.degrees, aspect),
    };
    return { scene: { ...scene, racers, things }, events, shot };
  }
}
