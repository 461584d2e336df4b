// GPU buffers that are filled once, and ones that are filled again for every frame.

import type { Encoder } from "./encoder.ts";
import type { Pipeline } from "./stage.ts";

export function fixedBuffer(
  device: GPUDevice,
  label: string,
  usage: GPUBufferUsageFlags,
  data: ArrayBufferView,
): GPUBuffer {
  const size = Math.ceil(data.byteLength / 4) * 4;
  const buffer = device.createBuffer({ label, size, usage, mappedAtCreation: true });
  const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
  new Uint8Array(buffer.getMappedRange()).set(bytes);
  buffer.unmap();
  return buffer;
}

/**
 * An array of fixed capacity in which vertices or indices are put together, for one view after
 * another. Each view's go to a buffer of its own, since all are drawn at the end of the frame.
 */
export class StreamBuffer<Values extends Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>> {
  /** The one last uploaded to. */
  buffer!: GPUBuffer;
  /** How many of `values` are in use. */
  length = 0;
  readonly #device: GPUDevice;
  readonly #plan: GPUBufferDescriptor;
  readonly #buffers: GPUBuffer[] = [];

  constructor(
    device: GPUDevice,
    label: string,
    usage: GPUBufferUsageFlags,
    readonly values: Values,
  ) {
    this.#device = device;
    this.#plan = { label, size: values.byteLength, usage: usage | GPUBufferUsage.COPY_DST };
  }

  get byteLength(): number {
    return this.length * this.values.BYTES_PER_ELEMENT;
  }

  hasRoomFor(count: number): boolean {
    return this.length + count <= this.values.length;
  }

  push(value: number): void {
    this.values[this.length++] = value;
  }

  /** Call it even when empty, so that every buffer is made in the first frame. */
  upload(slot = 0, from = 0): void {
    this.buffer = this.#buffers[slot] ??= this.#device.createBuffer(this.#plan);
    if (this.length === from) return;
    const values = this.values.subarray(from, this.length);
    this.#device.queue.writeBuffer(this.buffer, values.byteOffset, values);
  }
}

export type FloatStream = StreamBuffer<Float32Array<ArrayBuffer>>;
export type IndexStream = StreamBuffer<Uint32Array<ArrayBuffer>>;

export function floatStream(device: GPUDevice, label: string, capacity: number): FloatStream {
  return new StreamBuffer(device, label, GPUBufferUsage.VERTEX, new Float32Array(capacity));
}

export function indexStream(device: GPUDevice, label: string, capacity: number): IndexStream {
  return new StreamBuffer(device, label, GPUBufferUsage.INDEX, new Uint32Array(capacity));
}

/** The two triangles of a grid's cell. They face up where rows run south and columns east. */
export function cellIndices(corner: number, rowLength: number): number[] {
  const below = corner + rowLength;
  return [corner, below, below + 1, corner, below + 1, corner + 1];
}

/** A grid of two-float vertices, drawn whole. */
export class GridMesh {
  readonly #vertices: GPUBuffer;
  readonly #indices: GPUBuffer;
  readonly #indexCount: number;

  constructor(device: GPUDevice, label: string, columns: number[], rows: number[]) {
    const vertices = rows.flatMap((row) => columns.flatMap((column) => [column, row]));
    const indices = rows.slice(1).flatMap((_, row) =>
      columns.slice(1).flatMap((_, column) =>
        cellIndices(row * columns.length + column, columns.length)
      )
    );
    this.#vertices = fixedBuffer(device, label, GPUBufferUsage.VERTEX, new Float32Array(vertices));
    this.#indices = fixedBuffer(device, label, GPUBufferUsage.INDEX, new Uint16Array(indices));
    this.#indexCount = indices.length;
  }

  draw(pass: Encoder, instances = 1): void {
    pass.setVertexBuffer(0, this.#vertices);
    pass.setIndexBuffer(this.#indices, "uint16");
    pass.drawIndexed(this.#indexCount, instances);
  }
}

export function drawStreams(
  pass: Encoder,
  pipeline: Pipeline,
  vertices: FloatStream,
  indices: IndexStream,
): void {
  if (indices.length === 0) return;
  pass.setPipeline(pipeline);
  pass.setVertexStream(0, vertices);
  pass.setIndexStream(indices);
  pass.drawIndexed(indices.length);
}
