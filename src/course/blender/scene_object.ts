// Blender's objects, with their places in the world and their custom properties.

import type { Mesh, Node, Property } from "@gltf-transform/core";
import { compassDirection, length } from "../../game/mod.ts";
import { Failure, type Point, type Vec3 } from "../../scene/mod.ts";
import { headingOf } from "../generate/maths.ts";

/** An object with one of these properties stands for something, and is not drawn itself. */
// deno-fmt-ignore
export const MARKS = [
  "terrain", "ground", "start", "gate", "route", "crate", "mine", "collider", "kit",
  "stand", "spawn", "road", "thief", "guard", "patrol", "coin", "pickup", "chest",
] as const;

export type Mark = typeof MARKS[number];

const DEEPEST_NESTING = 64;
const DEGREES_PER_RADIAN = 180 / Math.PI;
const BY_NAME = new Intl.Collator("en", { numeric: true });

export function roundTo(places: number, value: number): number {
  return Number(value.toFixed(places)) || 0;
}

/** Their names match in any letter case. Later owners overrule earlier ones. */
export function propertiesOf(...owners: (Property | null)[]): Map<string, unknown> {
  const entries = owners.flatMap((owner) => Object.entries(owner?.getExtras() ?? {}));
  return new Map(entries.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

export class SceneObject {
  readonly name: string;
  readonly mesh: Mesh | null;
  /** From its own metres to the world's. */
  readonly matrix: ReturnType<Node["getWorldMatrix"]>;
  /** In the order of their names. */
  readonly children: SceneObject[];
  readonly properties: Map<string, unknown>;

  constructor(node: Node, readonly path: string, readonly parent?: SceneObject, depth = 0) {
    this.name = node.getName();
    if (depth > DEEPEST_NESTING) throw this.failure(`is more than ${DEEPEST_NESTING} parents deep`);
    this.mesh = node.getMesh();
    this.matrix = node.getWorldMatrix();
    if (!this.matrix.every(Number.isFinite)) throw this.failure("is too large or too far away");
    this.properties = propertiesOf(this.mesh, node);
    this.children = byName(
      node.listChildren().map((child) => new SceneObject(child, path, this, depth + 1)),
    );
  }

  get position(): Vec3 {
    return this.matrix.slice(12, 15).map((metres) => roundTo(3, metres)) as Vec3;
  }

  get at(): Point {
    return [roundTo(2, this.matrix[12]), roundTo(2, this.matrix[14])];
  }

  /** Of its Y axis in Blender, in compass degrees. */
  get heading(): number {
    const x = -this.matrix[8], z = -this.matrix[10], whole = headingOf(x, z);
    const [east, south] = compassDirection(whole);
    // Under half a degree is left, which is as good as its sine.
    return roundTo(3, whole + DEGREES_PER_RADIAN * (east * z - south * x) / (length(x, z) || 1));
  }

  get isMarker(): boolean {
    return MARKS.some((mark) => this.has(mark));
  }

  /** Itself and all beneath it. */
  *family(): Generator<SceneObject> {
    yield this;
    for (const child of this.children) yield* child.family();
  }

  has(name: string): boolean {
    return this.properties.has(name);
  }

  /** Whether a switch is on for it, or else for the nearest parent that has the switch. */
  isOn(name: string): boolean {
    return this.has(name) ? Boolean(this.properties.get(name)) : this.parent?.isOn(name) ?? false;
  }

  number(name: string): number | undefined {
    if (!this.has(name)) return undefined;
    const value = this.properties.get(name);
    const number = typeof value === "object" || value === "" ? NaN : Number(value);
    if (Number.isFinite(number)) return roundTo(3, number);
    throw this.failure(`needs a number as its "${name}"`);
  }

  choice<Name extends string>(name: string, names: readonly Name[], told = names.join(", ")): Name {
    const value = String(this.properties.get(name)).trim().toLowerCase();
    const choice = names.find((each) => each === value);
    if (choice) return choice;
    throw this.failure(`needs its "${name}" to be a String, and one of ${told}`);
  }

  failure(problem: string): Failure {
    return new Failure(`${this.path}: "${this.name}" ${problem}.`);
  }
}

export function byName(objects: SceneObject[]): SceneObject[] {
  return objects.toSorted((a, b) => BY_NAME.compare(a.name, b.name));
}
