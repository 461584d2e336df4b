// Looks straight down on the terrain's meshes, and notes the height and the ground at each sample.

import type { Material } from "@gltf-transform/core";
import { type GroundData, Heightfield } from "../../game/mod.ts";
import { GROUND_NAMES, type Vec3 } from "../../scene/mod.ts";
import { countTriangles, type Shape, trianglesOf } from "./geometry.ts";
import type { MarkedScene } from "./marked_scene.ts";
import { propertiesOf, type SceneObject } from "./scene_object.ts";

const SIZE_METRES = { least: 128, most: 4096 };
/** The fewest that give one to a metre, or else the last. */
const SAMPLES = [257, 513, 1025];
const MOST_TRIANGLES = 2_500_000;
/** Of samples tested against triangles: a few seconds' work. */
const MOST_TESTS = 200_000_000;
const UNNAMED = GROUND_NAMES.indexOf("grass");
/** A sample on the edge between two triangles must not fall between them. */
const EDGE_SHARE = -1e-6;

export interface Survey {
  terrain: Heightfield;
  ground: GroundData;
  /** Whether any material or property named a ground. */
  isPainted: boolean;
}

export function surveyTerrain(scene: MarkedScene): Survey {
  const land = scene.marked("terrain");
  if (land.length === 0) {
    throw scene.failure('no mesh has the custom property "terrain". Give it to the ground');
  }
  const decals = scene.marked("ground").filter((object) => !object.has("terrain"));
  if (
    [...land, ...decals].reduce((sum, { mesh }) => sum + countTriangles(mesh), 0) > MOST_TRIANGLES
  ) {
    throw scene.failure(`the terrain has more than ${MOST_TRIANGLES} triangles: decimate it`);
  }
  const [patches, paint] = [land, decals].map((objects) => objects.flatMap(patchesOf));
  const sizeMetres = sizeOf(scene, patches);
  const samples = SAMPLES.find((count) => count > sizeMetres) ?? SAMPLES.at(-1)!;
  const cells = new Uint8Array(samples * samples).fill(UNNAMED);
  const heights = new Plotter(sizeMetres, samples, cells).plot(patches);
  if (!spread(heights, cells, samples)) {
    throw land[0].failure('has no faces when seen from above: export with "+Y Up" ticked');
  }
  new Plotter(sizeMetres, samples, cells).plot(paint);
  return {
    terrain: new Heightfield(heights, samples, sizeMetres),
    ground: { cells, samples },
    isPainted: [...patches, ...paint].some(({ kind }) => kind !== undefined),
  };
}

interface Patch extends Shape {
  object: SceneObject;
  kind?: number;
}

function patchesOf(object: SceneObject): Patch[] {
  const own = object.has("ground")
    ? GROUND_NAMES.indexOf(object.choice("ground", GROUND_NAMES))
    : undefined;
  const shapes = trianglesOf(object.mesh, object.matrix);
  if (shapes.length === 0) {
    throw object.failure("has no faces. To paint with a curve, give it a bevel");
  }
  return shapes.map((shape) => (
    { ...shape, object, kind: groundOf(shape.primitive.getMaterial()) ?? own }
  ));
}

/** By its `ground` property, or else by a word of its name, as in "Wet sand.001" or "RoadAsphalt". */
function groundOf(material: Material | null): number | undefined {
  const text = String(propertiesOf(material).get("ground") ?? material?.getName());
  const words = text.match(/[A-Z]?[a-z]+|[A-Z]+/g)?.map((word) => word.toLowerCase()) ?? [];
  return words.map((word) => (GROUND_NAMES as string[]).indexOf(word)).find((kind) => kind >= 0);
}

/** Of a square about the origin that holds the terrain, and the origin of all that stands on it. */
function sizeOf(scene: MarkedScene, patches: Patch[]): number {
  let reach = SIZE_METRES.least / 2;
  const take = (object: SceneObject, [x, , z]: Vec3) => {
    reach = Math.max(reach, Math.abs(x), Math.abs(z));
    if (reach <= SIZE_METRES.most / 2 + 0.01) return;
    throw object.failure(`reaches more than ${SIZE_METRES.most / 2} m from the origin`);
  };
  for (const { object, points, indices } of patches) {
    for (const index of indices) take(object, points[index]);
  }
  for (const object of scene.objects) {
    if (object.mesh || object.isMarker) take(object, object.position);
  }
  return Math.ceil(2 * reach - 0.02);
}

/** Keeps the highest face over each sample, and writes its ground into `cells`. */
class Plotter {
  readonly #heights: Float32Array;
  #tests = 0;

  constructor(readonly sizeMetres: number, readonly samples: number, readonly cells: Uint8Array) {
    this.#heights = new Float32Array(samples * samples).fill(-Infinity);
  }

  plot(patches: Patch[]): Float32Array {
    const line = (metres: number) => (metres / this.sizeMetres + 0.5) * (this.samples - 1);
    for (const { object, points, indices, kind = UNNAMED } of patches) {
      const onGrid = points.map(([x, y, z]): Vec3 => [line(x), y, line(z)]);
      for (let at = 0; at < indices.length; at += 3) {
        this.#fill(onGrid[indices[at]], onGrid[indices[at + 1]], onGrid[indices[at + 2]], kind);
        if (this.#tests > MOST_TESTS) throw object.failure("has too many large, overlapping faces");
      }
    }
    return this.#heights;
  }

  #fill([ax, ay, az]: Vec3, [bx, by, bz]: Vec3, [cx, cy, cz]: Vec3, kind: number): void {
    const area = (bx - ax) * (cz - az) - (cx - ax) * (bz - az), last = this.samples - 1;
    if (area === 0) return;
    const first = (...lines: number[]) => Math.max(0, Math.floor(Math.min(...lines)));
    const final = (...lines: number[]) => Math.min(last, Math.ceil(Math.max(...lines)));
    const west = first(ax, bx, cx), east = final(ax, bx, cx), south = final(az, bz, cz);
    for (let z = first(az, bz, cz); z <= south; z++) {
      for (let x = west; x <= east; x++, this.#tests++) {
        const b = ((x - ax) * (cz - az) - (cx - ax) * (z - az)) / area;
        const c = ((bx - ax) * (z - az) - (x - ax) * (bz - az)) / area;
        if (Math.min(b, c, 1 - b - c) < EDGE_SHARE) continue;
        const height = ay + b * (by - ay) + c * (cy - ay), cell = z * this.samples + x;
        if (height < this.#heights[cell]) continue;
        this.#heights[cell] = height;
        this.cells[cell] = kind;
      }
    }
  }
}

/** Carries the terrain's edges on over what it does not cover. False if it covers nothing. */
function spread(heights: Float32Array, cells: Uint8Array, samples: number): boolean {
  const queue = [...heights.keys()].filter((cell) => heights[cell] > -Infinity);
  for (const cell of queue) {
    const column = cell % samples;
    const beside = [column > 0 ? cell - 1 : -1, column < samples - 1 ? cell + 1 : -1];
    for (const next of [...beside, cell - samples, cell + samples]) {
      if (heights[next] !== -Infinity) continue;
      heights[next] = heights[cell];
      cells[next] = cells[cell];
      queue.push(next);
    }
  }
  return queue.length > 0;
}
