// Looks over a binary glTF file before a library is let near it, since that makes room for whatever
// the file claims to hold. Its errors say what is wrong, from "it". Numbers are little-endian.
//
//     file     "glTF", version (4), length (4), a chunk of JSON, a chunk of binary data
//     chunk    length (4), type (4), data

import * as v from "valibot";

const MAGIC = 0x46546c67, JSON_CHUNK = 0x4e4f534a, BINARY_CHUNK = 0x004e4942;
const HEADER_BYTES = 12, CHUNK_HEAD_BYTES = 8;
const MOST_ENTRIES = 100_000;

interface ComponentType {
  bytes: number;
  one: number;
  read(view: DataView, at: number): number;
}

/** An accessor's `count` elements, of `width` components each. */
export interface Numbers {
  count: number;
  width: number;
  values: Float64Array;
}

export const COMPONENT = { byte: 5121, short: 5123, integer: 5125, float: 5126 };
/** `one` is the value that stands for 1 in a normalised accessor. */
const COMPONENT_TYPES: Record<number, ComponentType> = {
  5120: { bytes: 1, one: 127, read: (view, at) => view.getInt8(at) },
  5121: { bytes: 1, one: 255, read: (view, at) => view.getUint8(at) },
  5122: { bytes: 2, one: 32767, read: (view, at) => view.getInt16(at, true) },
  5123: { bytes: 2, one: 65535, read: (view, at) => view.getUint16(at, true) },
  5125: { bytes: 4, one: 1, read: (view, at) => view.getUint32(at, true) },
  5126: { bytes: 4, one: 1, read: (view, at) => view.getFloat32(at, true) },
};
const COMPONENTS = { SCALAR: 1, VEC2: 2, VEC3: 3, VEC4: 4, MAT2: 4, MAT3: 9, MAT4: 16 };

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const numbers = (count: number) =>
  v.optional(v.pipe(v.array(v.pipe(v.number(), v.finite())), v.length(count)));
const entries = <Entries extends v.ObjectEntries>(fields: Entries) =>
  v.optional(v.pipe(v.array(v.looseObject(fields)), v.maxLength(MOST_ENTRIES)), []);
const name = v.optional(v.string(), "");
/** What only colours a model is left out if it is wrong. */
const forgiven = <Schema extends v.GenericSchema>(schema: Schema) =>
  v.optional(v.fallback(v.optional(schema), undefined));
const colour = forgiven(v.array(v.number()));

const Gltf = v.looseObject({
  asset: v.looseObject({ version: v.literal("2.0") }),
  extensionsUsed: v.optional(v.array(v.string()), []),
  extensionsRequired: v.optional(v.array(v.string()), []),
  buffers: entries({ uri: v.optional(v.string()) }),
  bufferViews: entries({
    byteOffset: v.optional(index, 0),
    byteLength: index,
    byteStride: v.optional(index),
  }),
  accessors: entries({
    bufferView: v.optional(index),
    byteOffset: v.optional(index, 0),
    componentType: v.picklist(Object.keys(COMPONENT_TYPES).map(Number)),
    type: v.picklist(Object.keys(COMPONENTS) as (keyof typeof COMPONENTS)[]),
    count: index,
  }),
  images: entries({ uri: v.optional(v.string()), bufferView: v.optional(index) }),
  materials: entries({
    name,
    pbrMetallicRoughness: forgiven(
      v.object({ baseColorFactor: colour, roughnessFactor: forgiven(v.number()) }),
    ),
    emissiveFactor: colour,
  }),
  meshes: entries({
    primitives: entries({
      attributes: v.record(v.string(), index),
      indices: v.optional(index),
      material: forgiven(index),
      mode: v.optional(index, 4),
    }),
  }),
  scenes: entries({ nodes: v.optional(v.array(index), []) }),
  nodes: entries({
    name,
    mesh: v.optional(index),
    children: v.optional(v.array(index), []),
    translation: numbers(3),
    rotation: numbers(4),
    scale: numbers(3),
    matrix: numbers(16),
  }),
});

export type Gltf = v.InferOutput<typeof Gltf>;

export class Glb {
  readonly json: Gltf;
  readonly binary: Uint8Array;

  constructor(bytes: Uint8Array, mostJsonBytes: number) {
    const view = viewOf(bytes);
    if (bytes.length < HEADER_BYTES || view.getUint32(0, true) !== MAGIC) {
      throw new Error("it is some other kind of file");
    }
    if (view.getUint32(8, true) > bytes.length) throw new Error("it is cut short");
    const chunkAt = (at: number, type: number) => {
      const start = at + CHUNK_HEAD_BYTES;
      const isThere = start <= bytes.length && view.getUint32(at + 4, true) === type;
      return bytes.subarray(start, isThere ? start + view.getUint32(at, true) : start);
    };
    const text = chunkAt(HEADER_BYTES, JSON_CHUNK);
    if (text.length > mostJsonBytes) {
      throw new Error(`it has more than ${mostJsonBytes / 1e6} MB of JSON`);
    }
    this.json = parse(text);
    this.binary = chunkAt(HEADER_BYTES + CHUNK_HEAD_BYTES + text.length, BINARY_CHUNK);
  }

  /** That all its data is inside it, and comes to no more than a few times its size. */
  checkData(): void {
    const { buffers, bufferViews, accessors, images, nodes } = this.json;
    if ([...buffers, ...images].some(({ uri }) => uri !== undefined)) {
      throw new Error("it refers to other files");
    }
    const children = nodes.flatMap(({ children }) => children);
    const claimed = [
      ...accessors.map((accessor) => accessor.count * elementBytes(accessor)),
      ...images.map(({ bufferView = -1 }) => bufferViews[bufferView]?.byteLength ?? 0),
    ].reduce((sum, bytes) => sum + bytes, 0);
    const isSound = claimed <= 4 * this.binary.length && buffers.length <= 1 &&
      new Set(children).size === children.length &&
      bufferViews.every(({ byteOffset, byteLength }) =>
        byteOffset + byteLength <= this.binary.length
      ) &&
      accessors.every((accessor) => accessor.bufferView === undefined || this.#fits(accessor));
    if (!isSound) throw new Error("its data is not what it claims");
  }

  /** How many objects and links a library makes of it, whether or not anything uses them. */
  get entries(): number {
    const { json } = this, primitives = json.meshes.flatMap(({ primitives }) => primitives);
    const lists = [
      ...Object.values(json).filter(Array.isArray),
      ...json.scenes.map(({ nodes }) => nodes),
      ...primitives.map(({ attributes }) => Object.keys(attributes)),
      primitives,
    ];
    return lists.reduce((sum, { length }) => sum + length, 0);
  }

  /** Of a stranger's file, only after `checkData`. */
  read(accessor: Gltf["accessors"][number]): Numbers {
    const { byteOffset, byteStride } = this.json.bufferViews[accessor.bufferView!];
    const { bytes, one, read } = COMPONENT_TYPES[accessor.componentType];
    const { count } = accessor, width = COMPONENTS[accessor.type];
    const view = viewOf(this.binary), values = new Float64Array(count * width);
    const stride = byteStride ?? width * bytes, unit = accessor.normalized ? one : 1;
    for (let element = 0, to = 0; element < count; element++) {
      const start = byteOffset + accessor.byteOffset + element * stride;
      for (let part = 0; part < width; part++) {
        values[to++] = read(view, start + part * bytes) / unit;
      }
    }
    return { count, width, values };
  }

  #fits(accessor: Gltf["accessors"][number]): boolean {
    const view = this.json.bufferViews[accessor.bufferView!], width = elementBytes(accessor);
    const last = accessor.byteOffset + (accessor.count - 1) * (view?.byteStride ?? width);
    return view !== undefined && last + width <= view.byteLength;
  }
}

function parse(text: Uint8Array): Gltf {
  let value: unknown;
  try {
    value = JSON.parse(new TextDecoder().decode(text));
  } catch {
    throw new Error("it is damaged");
  }
  const { success, output, issues } = v.safeParse(Gltf, value, { abortEarly: true });
  if (success) return output;
  throw new Error(`its ${v.getDotPath(issues[0])?.slice(0, 80) ?? "JSON"} is not that of glTF 2.0`);
}

function elementBytes({ type, componentType }: Gltf["accessors"][number]): number {
  return COMPONENTS[type] * COMPONENT_TYPES[componentType].bytes;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}
