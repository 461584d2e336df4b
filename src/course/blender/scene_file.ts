// Opens Blender's export, and says which of its options to change when it cannot be used.

import { Logger, type Scene, WebIO } from "@gltf-transform/core";
import { causeOf, Failure } from "../../scene/mod.ts";
import { Glb } from "../models/glb.ts";

const MOST_MEGABYTES = 256;
const MOST_JSON_BYTES = 16_000_000;

const AS_BINARY = 'In Blender, use File > Export > glTF 2.0 with the format "glTF Binary (.glb)".';

/** The extensions without which a file's shapes cannot be read. Any other is passed over. */
const REMEDIES: Record<string, string> = {
  KHR_draco_mesh_compression: 'Export it with "Compression" unticked.',
  EXT_meshopt_compression: "Export it without gltfpack or meshopt compression.",
  EXT_mesh_gpu_instancing: 'Export it with "GPU Instances" unticked.',
};

/** By how they start. */
const OTHER_FILES: [RegExp, string][] = [
  [/^(\xef\xbb\xbf)?\s*\{/, "it is glTF as text"],
  [/^(BLENDER|\x28\xb5\x2f\xfd)/, "it is Blender's own file, not an export"],
];

/** As `KHR_lights_punctual` describes one. */
export interface Lamp {
  color?: number[];
  spot?: { outerConeAngle?: number };
}

export interface SceneFile {
  scene: Scene;
  /** By the name of the object. */
  lamps: Map<string, Lamp>;
}

export async function openScene(path: string): Promise<SceneFile> {
  const bytes = readWhole(path);
  let remedy = AS_BINARY;
  try {
    const start = String.fromCharCode(...bytes.subarray(0, 16));
    const other = OTHER_FILES.find(([pattern]) => pattern.test(start));
    if (other) throw new Error(other[1]);
    const glb = new Glb(bytes, MOST_JSON_BYTES);
    const extension = glb.json.extensionsUsed.find((name) => Object.hasOwn(REMEDIES, name));
    if (extension) {
      remedy = REMEDIES[extension];
      throw new Error(`it uses ${extension}`);
    }
    glb.checkData();
    return { scene: await sceneOf(bytes), lamps: lampsOf(glb) };
  } catch (error) {
    throw new Failure(`${path} cannot be imported: ${(error as Error).message}.\n${remedy}`);
  }
}

function readWhole(path: string): Uint8Array {
  try {
    const { isFile, size } = Deno.statSync(path);
    if (isFile && size <= MOST_MEGABYTES * 1e6) return Deno.readFileSync(path);
  } catch (error) {
    throw new Failure(`Cannot read ${path}: ${causeOf(error)}. Check its name.`);
  }
  throw new Failure(`${path} must be an ordinary file of at most ${MOST_MEGABYTES} MB.`);
}

async function sceneOf(bytes: Uint8Array): Promise<Scene> {
  const io = new WebIO().setLogger(new Logger(Logger.Verbosity.SILENT));
  const root = await io.binaryToJSON(bytes)
    .then(({ json, resources }) =>
      io.readJSON({ json: { ...json, extensionsRequired: [] }, resources })
    )
    .then((document) => document.getRoot(), () => Promise.reject(new Error("it is damaged")));
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  if (!scene) throw new Error("it holds no scene");
  return scene;
}

function lampsOf({ json }: Glb): Map<string, Lamp> {
  type Extended = { KHR_lights_punctual?: { lights?: Lamp[]; light?: number } } | undefined;
  const lamps = (json.extensions as Extended)?.KHR_lights_punctual?.lights;
  return new Map(
    json.nodes.map((
      { name, extensions },
    ) => [name, lamps?.[(extensions as Extended)?.KHR_lights_punctual?.light ?? -1] ?? {}]),
  );
}
