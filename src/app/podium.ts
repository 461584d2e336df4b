// The end of a cup: its best three vehicles on a podium, on the starting grid.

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
import { tween } from "../ui/mod.ts";
import { fieldOfView, lowestEye } from "./cameras/framing.ts";

export const PODIUM_MODELS = ["podium", "trophy"];

/** Where the podium's model holds each place's boat, and the trophy over the winner's. */
const STEPS: Vec3[] = [[0, 3.3, 0], [-4.5, 2.6, 0], [4.5, 2.1, 0]];
const TROPHY: Vec3 = [0, 5.9, 0];

/** Far enough that the camera, looking back up the course, has the start's gantry behind it. */
const POINTS_BEHIND_LINE = 6;

/** Each boat is turned a little from head on, to show its side. */
const POSE_RADIANS = [0.5, 0.6, -0.6];

/** The boats drop on to their steps, the winner's last, and then the trophy appears. */
const DROP_METRES = tween(14, 0, { seconds: 0.9, easing: "bounce" });
const DROP_DELAY_SECONDS = [1.2, 0.6, 0];
const TROPHY_SCALE = tween(0.01, 1, { seconds: 0.6, delaySeconds: 2.1, easing: "back" });

/** The camera comes down to the podium, and then sways from side to side. */
const SHOT = { aimMetres: 3.3, degrees: 45 };
const APPROACH = tween<Vec3>([0, 10, 26], [0, 5.2, 18], { seconds: 2.4 });
const SWAY_RADIANS = tween(-0.3, 0.3, { seconds: 9, easing: "inOut", loop: "mirror" });
const CONFETTI_EVERY_SECONDS = 0.9;

export class Podium {
  readonly #track: Track;
  readonly #site: Track["route"]["points"][number];
  readonly #seats: number[];
  #startedAt?: number;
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
    const age = scene.seconds - (this.#startedAt ??= scene.seconds);
    const water = this.#track.waterHeight(x, z, scene.seconds, scene.sea);
    const origin: Vec3 = [x, Math.max(water, this.#track.terrain.heightAt(x, z)), z];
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
      {
        ...thing(-2, { model: "trophy", position: place(TROPHY), rotation: turn(age), parts: [] }),
        scale: TROPHY_SCALE(age),
      },
      ...this.#seats.map((seat, step) => {
        const { body, colour } = scene.racers[seat];
        const parts = body.parts.map((part) => ({ ...part, rotation: [0, 0, 0, 1] as Quat }));
        const [x, y, z] = STEPS[step];
        return thing(-3 - step, {
          ...body,
          parts,
          position: place([x, y + DROP_METRES(age - DROP_DELAY_SECONDS[step]), z]),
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

    const eye = place(vec3.rotateY([0, 0, 0], APPROACH(age), [0, 0, 0], SWAY_RADIANS(age)) as Vec3);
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
