// All that is drawn. A mesh and the meshes, lamps and colliders beneath it make one model, which
// its copies share so long as they differ only in place, heading and size.

import { hash } from "node:crypto";
import { mat4, type ReadonlyMat4, vec3 } from "gl-matrix";
import { compassDirection } from "../../game/mod.ts";
import type { Vec3 } from "../../scene/mod.ts";
import type { Stance } from "../footprint.ts";
import { PROP_NAMES } from "../kit.ts";
import { MOST_HELD } from "../models/own_models.ts";
import { MOST_MODELS, PROP_SCALE, type WrittenCourseFile } from "../schema.ts";
import { Coats } from "./coats.ts";
import { countTriangles } from "./geometry.ts";
import { hullsOf } from "./hulls.ts";
import { bulb, fittingOf } from "./lamps.ts";
import type { MarkedScene } from "./marked_scene.ts";
import { encodeModel } from "./model_writer.ts";
import { roundTo, type SceneObject } from "./scene_object.ts";
import { surfacesOf } from "./surfaces.ts";

/** Copies that turn out alike are read, but not kept, so more may be read than held. */
const MOST_TRIANGLES_READ = 3 * MOST_HELD.triangles;
const LONGEST_NAME = 40;

type Written = Required<Pick<WrittenCourseFile, "models" | "hulls" | "scenery">>;
type ModelName = `${string}.glb`;

/** One of a model's objects, and its place in the model. */
interface Member {
  object: SceneObject;
  matrix: ReadonlyMat4;
}

export class SceneryMaker {
  readonly written: Written = { models: [], hulls: [], scenery: [] };
  readonly files = new Map<string, Uint8Array>();
  readonly #scene: MarkedScene;
  readonly #coats: Coats;
  readonly #meshNumbers = new Map<unknown, number>();
  /** By what they are made from, and by what comes out. */
  readonly #models = new Map<string, ModelName | undefined>();
  #trianglesRead = 0;

  constructor(scene: MarkedScene) {
    this.#scene = scene;
    this.#coats = new Coats(scene.notes);
  }

  async make(): Promise<void> {
    const scene = this.#scene, { scenery, hulls } = this.written;
    const owned = Map.groupBy(scene.objects, ownerOf);
    for (const [owner, objects] of owned) {
      if (!owner) continue;
      const { heading, scale } = stanceOf(owner), [, y] = owner.position;
      const model = await this.#modelOf(owner, membersOf(owner, objects));
      if (model) scenery.push(scene.credit(owner, { model, at: owner.at, y, heading, scale }));
    }
    for (const wall of owned.get(undefined)?.filter((object) => object.has("collider")) ?? []) {
      hulls.push(...hullsOf(wall, wall.matrix).map((hull) => scene.credit(wall, hull)));
    }
    for (const object of scene.marked("kit")) {
      const model = object.choice("kit", PROP_NAMES, "the kit in docs/kit.md");
      const { heading, scale } = stanceOf(object);
      scenery.push(scene.credit(object, { model, at: object.at, heading, scale }));
    }
  }

  async #modelOf(owner: SceneObject, members: Member[]): Promise<ModelName | undefined> {
    const recipe = JSON.stringify(members.map(({ object, matrix }) => [
      this.#meshNumbers.getOrInsert(object.mesh, this.#meshNumbers.size),
      Array.from(matrix, (part) => roundTo(3, part)),
      [...object.properties],
      object.isOn("solid"),
      this.#scene.lamps.get(object.name),
    ]));
    if (!this.#models.has(recipe)) this.#models.set(recipe, await this.#build(owner, members));
    return this.#models.get(recipe);
  }

  async #build(owner: SceneObject, members: Member[]): Promise<ModelName | undefined> {
    const drawn = members.filter(({ object }) => isDrawn(object));
    for (const { object } of members) this.#trianglesRead += countTriangles(object.mesh);
    if (this.#trianglesRead > MOST_TRIANGLES_READ) {
      throw owner.failure(
        `takes the scenery over ${MOST_HELD.triangles} triangles. ` +
          "Decimate it, or use linked duplicates (Alt+D)",
      );
    }
    const fittings = members.filter(({ object }) => object.has("light"))
      .map(({ object, matrix }) => fittingOf(object, matrix, this.#scene.lamps.get(object.name)));
    const surfaces = drawn.flatMap(({ object, matrix }) =>
      surfacesOf(object.mesh!, matrix, this.#coats)
    );
    if (surfaces.length === 0 && fittings.length === 0) return undefined;

    const proxies = members.filter(({ object }) => object.has("collider"));
    const solid = proxies.length > 0 ? proxies : drawn.filter(({ object }) => object.isOn("solid"));
    const hulls = solid.flatMap(({ object, matrix }) => hullsOf(object, matrix));
    const bytes = await encodeModel(surfaces.length > 0 ? surfaces : [bulb()], fittings);
    const outcome = hash("sha256", bytes) + JSON.stringify(hulls);
    return this.#models.getOrInsertComputed(outcome, () => this.#add(owner, bytes, hulls));
  }

  #add(owner: SceneObject, bytes: Uint8Array, hulls: Vec3[][]): ModelName {
    if (this.files.size === MOST_MODELS) {
      throw owner.failure(
        `makes more than ${MOST_MODELS} different models. A copy that is tilted or stretched ` +
          "counts as another: stand those upright, or join some (Ctrl+J)",
      );
    }
    const words = owner.name.replace(/\.\d+$/, "").normalize("NFD").toLowerCase().match(
      /[a-z\d]+/g,
    );
    const stem = words?.join("-").slice(0, LONGEST_NAME) ?? "model";
    let file: ModelName = `${stem}.glb`;
    for (let number = 2; this.files.has(file); number++) file = `${stem}-${number}.glb`;
    this.files.set(file, bytes);
    this.written.models.push(this.#scene.credit(owner, { file, hulls }));
    return file;
  }
}

function isDrawn(object: SceneObject): boolean {
  const isPathPoint = ["route", "road", "patrol"].some((mark) => object.parent?.has(mark));
  return object.mesh !== null && !object.isMarker && !isPathPoint;
}

/** The topmost mesh above it that is drawn, or else itself if there is anything of it to see. */
function ownerOf(object: SceneObject): SceneObject | undefined {
  let owner = isDrawn(object) || object.has("light") ? object : undefined;
  for (let above = object.parent; above; above = above.parent) if (isDrawn(above)) owner = above;
  return owner;
}

/** As much of its transform as a prop can have. The rest is built into the model. */
function stanceOf({ heading, matrix }: SceneObject): Omit<Stance, "position"> {
  const sizes = Array.from(mat4.getScaling([0, 0, 0], matrix), (size) => roundTo(3, size));
  const [scale] = sizes, { least, most } = PROP_SCALE;
  const isEven = sizes.every((size) => size === scale) && scale >= least && scale <= most;
  return { heading, scale: isEven ? scale : 1 };
}

function membersOf(owner: SceneObject, objects: SceneObject[]): Member[] {
  const { heading, scale } = stanceOf(owner);
  const [x, z] = compassDirection(heading).map((part) => part / scale);
  const turnBack: ReadonlyMat4 = [-z, 0, -x, 0, 0, 1 / scale, 0, 0, x, 0, -z, 0, 0, 0, 0, 1];
  const toModel = mat4.translate([], turnBack, vec3.negate([0, 0, 0], owner.matrix.slice(12, 15)));
  return objects.map((object) => ({ object, matrix: mat4.multiply([], toModel, object.matrix) }));
}
