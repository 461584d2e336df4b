// How opaque pixels get into a texture of eight-bit channels.
//
// Mesa's software renderer takes over twice as long to store four channels as to store one word. So
// there shaders pack their own pixels, which are then copied to where they were meant for.

import type { Viewport } from "../scene/mod.ts";
import type { Recording } from "./encoder.ts";
import { rowBytesOf } from "./gpu.ts";
import packedSource from "./shaders/packed.wgsl" with { type: "text" };
import unpackedSource from "./shaders/unpacked.wgsl" with { type: "text" };

/** Formats change only by way of a buffer. A small one saves memory, and stays in the cache. */
const STRIP_BYTES = 512 * 1024;

export type Rgba = [red: number, green: number, blue: number, alpha: number];

export class Packer {
  readonly isPacked: boolean;
  /** What opaque shaders draw into. */
  readonly format: GPUTextureFormat;
  /** Declares `Opaque`, which they return, and `written`, which makes one. */
  readonly source: string;
  readonly #device: GPUDevice;
  readonly #isBlueFirst: boolean;
  #strip: GPUBuffer | undefined;

  constructor(device: GPUDevice, format: GPUTextureFormat, samples = 1) {
    this.#device = device;
    this.#isBlueFirst = format === "bgra8unorm";
    this.isPacked = device.adapterInfo.isFallbackAdapter && samples === 1 &&
      (this.#isBlueFirst || format === "rgba8unorm");
    this.format = this.isPacked ? "r32uint" : format;
    this.source = this.isPacked
      ? `const IS_BLUE_FIRST = ${this.#isBlueFirst};\n${packedSource}`
      : unpackedSource;
  }

  /** What clears packed pixels to that colour. */
  wordOf([red, green, blue, alpha]: Rgba): GPUColor {
    const channels = this.#isBlueFirst ? [blue, green, red, alpha] : [red, green, blue, alpha];
    const word = channels.reduceRight((word, channel) => word * 256 + Math.round(channel * 255), 0);
    return [word, 0, 0, 0];
  }

  unpack({ commands }: Recording, from: GPUTexture, to: GPUTexture, area: Viewport): void {
    const usage = GPUBufferUsage.COPY_SRC | GPUBufferUsage.COPY_DST;
    this.#strip ??= this.#device.createBuffer({ label: "strip", size: STRIP_BYTES, usage });
    const strip = { buffer: this.#strip, bytesPerRow: rowBytesOf(area.width) };
    const rows = Math.floor(STRIP_BYTES / strip.bytesPerRow);
    for (let row = 0; row < area.height; row += rows) {
      const origin = [area.x, area.y + row], size = [area.width, Math.min(rows, area.height - row)];
      commands.copyTextureToBuffer({ texture: from, origin }, strip, size);
      commands.copyBufferToTexture(strip, { texture: to, origin }, size);
    }
  }
}
