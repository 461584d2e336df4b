// A course's props in motion. None of it can affect the race, so it lives here and not in the
// simulation: floats ride the waves and are shoved aside by boats, signs spin, and gulls wheel.

import { quat, vec3 } from "gl-matrix";
import type { Course } from "../../course/mod.ts";
import type { Scene, Vec3 } from "../../scene/mod.ts";
import type { LooseProp } from "../debris/clutter.ts";
import type { Pose } from "../light/lamplighter.ts";
import type { View } from "../view.ts";
import type { Batches } from "./batches.ts";
import { type Glassy, glassy, isInTheWay } from "./foliage.ts";
import type { Fitting } from "./model_file.ts";
import { type Gaze, type Models, SMALL_MODEL_METRES } from "./models.ts";
import { isSeen, type Outlook, Patches } from "./patches.ts";
import { GULL, place, type Placed } from "./placed.ts";
import { Rooftops } from "./rooftops.ts";

const SHOVE = {
  reachMetres: 2.6,
  speedShare: 0.5,
  mooringPerSecondSquared: 3.5,
  dragPerSecond: 2.6,
  leanPerMetre: 0.16,
};

/** Stone is painted with the course's rock, and this makes up for the shading baked into it. */
const STONE_BRIGHTNESS = 1.35;

/** Floats exaggerate the slope of the water, as light things do. */
const BOB = 1.8;

/** Where along the line of sight to a prop the ground is checked. */
const SIGHT_SHARES = [0.3, 0.45, 0.58, 0.7, 0.8, 0.88];

export class Scenery {
  /** For debris to knock over. */
  readonly loose: LooseProp[];
  readonly #course: Course;
  readonly #patches: Patches<Placed>;
  readonly #rooftops: Rooftops | undefined;
  readonly #moored: Placed[];
  readonly #lit: Placed[];
  readonly #alwaysLit: Placed[];
  readonly #models: Models;
  #scene!: Scene;
  #frame = 0;

  constructor(course: Course, models: Models) {
    this.#models = models;
    this.#course = course;
    const stone = vec3.scale([0, 0, 0], course.look.rock, STONE_BRIGHTNESS) as Vec3;
    const props = course.props.map((prop) =>
      place(prop, models.get(prop.model), stone, !course.track.sight)
    );
    this.#patches = new Patches(props);
    if (course.props.some(({ kind }) => kind.isBuilding)) {
      this.#rooftops = new Rooftops(course.props);
    }
    this.#lit = props.filter(({ model }) => model.fittings.length > 0);
    this.#alwaysLit = this.#lit.filter(({ model }) => model.fittings.some(({ always }) => always));
    this.#moored = props.filter(({ prop: { kind } }) => kind.rests === "afloat" && !kind.colliders);
    this.loose = props.filter(({ prop }) => prop.kind.isLoose);
  }

  get isLitByDay(): boolean {
    return this.#alwaysLit.length > 0;
  }

  advance({ racers }: Scene, seconds: number): void {
    for (const { prop: { position, scale }, offset, velocity } of this.#moored) {
      for (let seat = 0; seat < racers.length; seat++) {
        const { body, motion } = racers[seat];
        const x = position[0] + offset[0] - body.position[0];
        const z = position[2] + offset[2] - body.position[2];
        const apart = Math.sqrt(x * x + z * z);
        if (apart > SHOVE.reachMetres * scale || apart === 0) continue;
        const speed = (2 + vec3.length(motion.velocity)) * SHOVE.speedShare / apart;
        vec3.set(velocity, x * speed, 0, z * speed);
      }
      vec3.scaleAndAdd(velocity, velocity, offset, -SHOVE.mooringPerSecondSquared * seconds);
      vec3.scale(velocity, velocity, Math.exp(-SHOVE.dragPerSecond * seconds));
      vec3.scaleAndAdd(offset, offset, velocity, seconds);
    }
  }

  /** Once a frame, before any view is shown. */
  begin(scene: Scene): void {
    this.#scene = scene;
    this.#frame++;
  }

  /** Unless `isDark`, only the props that have a lamp which is always lit. */
  forEachFitting(
    isDark: boolean,
    take: (fitting: Fitting, pose: Pose, scale: number, home: Vec3) => void,
  ): void {
    for (const placed of isDark ? this.#lit : this.#alwaysLit) {
      const { prop: { scale, position }, model } = placed;
      if (placed.posedFrame !== this.#frame) this.#pose(placed);
      for (const fitting of model.fittings) take(fitting, placed, scale, position);
    }
  }

  /** A view without what the buildings hide. It holds until this is next called. */
  outlookOf(view: View): Outlook {
    return this.#rooftops?.aim(view) ?? view;
  }

  /**
   * What the land hides from `eye`, if there is one, is left out. So are the trees that would hide a
   * `racer`, and those are given back.
   */
  show(batches: Batches, gaze: Gaze & { view: Outlook }, eye?: Vec3, racer?: Vec3): Glassy[] {
    const inTheWay: Glassy[] = [];
    for (const { members } of this.#patches.seenBy(gaze.view)) {
      for (let index = 0; index < members.length; index++) {
        const placed = members[index];
        if (placed.isScattered || !isSeen(gaze.view, placed)) continue;
        const { prop: { position, scale }, model, middle, reach, paint, exposure } = placed;
        const level = this.#models.levelOf(
          gaze,
          model.radius * scale,
          position,
          SMALL_MODEL_METRES,
        );
        if (level < 0 || (eye && this.#isBehindLand(eye, position, middle + reach))) continue;
        if (racer && isInTheWay(placed, eye!, racer)) {
          inTheWay.push(glassy(placed));
          continue;
        }
        if (placed.posedFrame !== this.#frame) this.#pose(placed);
        batches.add(
          model,
          placed.position,
          placed.rotation,
          scale,
          paint,
          SMALL_MODEL_METRES,
          exposure,
        );
      }
    }
    return inTheWay;
  }

  #pose(placed: Placed): void {
    const { rests } = placed.prop.kind;
    placed.posedFrame = this.#frame;
    if (rests === "afloat") this.#float(placed, this.#scene);
    else if (rests === "aloft") this.#wheel(placed, this.#scene);
  }

  #isBehindLand(eye: Vec3, position: Vec3, top: number): boolean {
    const { terrain } = this.#course.track;
    for (let step = 0; step < SIGHT_SHARES.length; step++) {
      const share = SIGHT_SHARES[step];
      const x = eye[0] + (position[0] - eye[0]) * share;
      const z = eye[2] + (position[2] - eye[2]) * share;
      if (terrain.heightAt(x, z) > eye[1] + (top - eye[1]) * share + 2) return true;
    }
    return false;
  }

  #float({ prop, position, offset, facing, rotation }: Placed, { seconds, sea }: Scene): void {
    const { track } = this.#course;
    const [x, , z] = vec3.add(position, prop.position, offset);
    const y = position[1] = track.waterHeight(x, z, seconds, sea);
    const east = (y - track.waterHeight(x + 1, z, seconds, sea)) * BOB +
      offset[0] * SHOVE.leanPerMetre;
    const south = (y - track.waterHeight(x, z + 1, seconds, sea)) * BOB +
      offset[2] * SHOVE.leanPerMetre;
    quat.normalize(rotation, quat.set(rotation, south / 2, 0, -east / 2, 1));
    quat.multiply(rotation, rotation, facing);
    quat.rotateY(rotation, rotation, 2 * Math.PI * seconds * (prop.kind.spinTurnsPerSecond ?? 0));
  }

  #wheel(
    { prop: { position: home, heading }, position, rotation }: Placed,
    { seconds }: Scene,
  ): void {
    const angle = seconds * GULL.radiansPerSecond + heading;
    vec3.set(
      position,
      home[0] + GULL.circleMetres * Math.cos(angle),
      home[1] + GULL.heightMetres + 4 * Math.sin(heading + angle / 3),
      home[2] - GULL.circleMetres * Math.sin(angle),
    );
    quat.rotateY(rotation, quat.identity(rotation), angle);
    quat.rotateZ(rotation, rotation, GULL.bankRadians);
  }
}
