// A replay may name models that this version lacks. A name is only ever compared with those in
// the models' folder, so none can lead out of it.

import { BOAT_NAMES } from "../../game/mod.ts";
import type { Body, Scene } from "../../scene/mod.ts";

const MODELS_FOLDER = new URL("../../../assets/models", import.meta.url);
const [STAND_IN] = BOAT_NAMES;

/** Those of `names` that can be drawn, and the boat that stands in for a racer who cannot. */
export function drawableModels(names: string[]): Set<string> {
  const files = new Set([...Deno.readDirSync(MODELS_FOLDER)].map(({ name }) => name));
  return new Set([...names.filter((name) => files.has(`${name}.glb`)), STAND_IN]);
}

/** Leaves out the things and parts that are not among `models`. */
export function withStandIns(scene: Scene, models: Set<string>): Scene {
  const isDrawable = ({ model }: Pick<Body, "model">) => models.has(model);
  scene.things = scene.things.filter(({ body }) => isDrawable(body));
  for (const { body } of [...scene.racers, ...scene.things]) {
    if (!isDrawable(body)) body.model = STAND_IN;
    body.parts = body.parts.filter(isDrawable);
  }
  return scene;
}
