// A Vorbis decoder that takes a packet at a time, and serves file after file in the same memory.

import { Failure } from "../../scene/mod.ts";
import { instantiateLibvorbis, type Libvorbis } from "./libvorbis.ts";

const LONGEST_PACKET_BYTES = 128 * 1024;
const IDENTIFICATION = new TextEncoder().encode("\x01vorbis");

/** The words through which the decoder is told and answers. A list of errors follows them. */
const CELL = { length: 0, output: 1, channels: 2, rate: 3, frames: 4, errorCount: 5, errors: 6 };
const MOST_ERRORS = 16;

/** A new decoder has written nothing beyond this much of its memory. */
const PRISTINE_WORDS = 80_000;

export class Vorbis {
  /** Each packet is put here to be decoded. */
  readonly packet: Uint8Array;
  /** All of the instance's memory. `channelStart` says where the samples are. */
  readonly floats: Float32Array;
  readonly #library: Libvorbis;
  readonly #decoder: number;
  readonly #words: Int32Array;
  readonly #cells: Int32Array;
  /** The parts of the memory that were in use before any file: all but the packet. */
  readonly #pristine: { start: number; words: Int32Array }[];

  static async create(): Promise<Vorbis> {
    return new Vorbis(await instantiateLibvorbis());
  }

  private constructor(library: Libvorbis) {
    const { HEAP, malloc } = this.#library = library;
    const words = this.#words = new Int32Array(HEAP);
    const input = malloc(LONGEST_PACKET_BYTES), cells = malloc(4 * (CELL.errors + MOST_ERRORS));
    const cell = (name: keyof typeof CELL) => cells + 4 * CELL[name];
    this.floats = new Float32Array(HEAP);
    this.packet = new Uint8Array(HEAP, input, LONGEST_PACKET_BYTES);
    this.#cells = new Int32Array(HEAP, cells, CELL.errors);
    this.#decoder = library.create_decoder(
      input,
      cell("length"),
      cell("output"),
      cell("channels"),
      cell("rate"),
      cell("frames"),
      cell("errors"),
      cell("errorCount"),
      MOST_ERRORS,
    );
    const top = words.subarray(0, PRISTINE_WORDS).findLastIndex((word) => word !== 0) + 1;
    this.#pristine = [[0, input / 4], [(input + LONGEST_PACKET_BYTES) / 4, top]]
      .map(([start, end]) => ({ start, words: words.slice(start, end) }));
  }

  get channels(): number {
    return this.#cells[CELL.channels];
  }

  get framesPerSecond(): number {
    return this.#cells[CELL.rate];
  }

  /** Takes a file's first packet. */
  identify(length: number): void {
    const isVorbis = length > IDENTIFICATION.length &&
      IDENTIFICATION.every((byte, at) => this.packet[at] === byte);
    if (!isVorbis) throw new Failure("it is not Vorbis");
    // Putting the memory back frees all of the last file, which the library's own clean-up does not.
    for (const { start, words } of this.#pristine) this.#words.set(words, start);
    this.#takeHeader(length, true);
  }

  /** Takes the third packet. The second, the comments, is not needed. */
  setUp(length: number): void {
    this.#takeHeader(length, false);
    this.#library.init_dsp(this.#decoder);
    this.#check();
  }

  /** Gives the number of frames. */
  decode(length: number): number {
    this.#cells[CELL.length] = length;
    this.#library.decode_packets(this.#decoder);
    this.#check();
    return this.#cells[CELL.frames];
  }

  /** The index in `floats` of a channel's first sample. */
  channelStart(channel: number): number {
    return this.#words[(this.#cells[CELL.output] >> 2) + channel] >> 2;
  }

  #takeHeader(length: number, isFirst: boolean): void {
    this.#cells[CELL.length] = length;
    this.#library.send_setup(this.#decoder, isFirst);
    this.#check();
  }

  #check(): void {
    if (this.#cells[CELL.errorCount] > 0) throw new Failure("it is damaged");
  }
}
