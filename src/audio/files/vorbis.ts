// libvorbis, a packet at a time.
//
// This calls the WebAssembly inside @wasm-audio-decoders/ogg-vorbis, whose version is pinned. The
// package's own wrapper makes a new 16 MB instance for each file and new arrays for each packet,
// which adds 25 MiB to the resident memory. Here one instance serves file after file.

import { OggVorbisDecoder } from "@wasm-audio-decoders/ogg-vorbis";
import { Failure } from "../../scene/mod.ts";

/** Some numbers in the instance's memory. */
interface Cells<Numbers = Uint32Array> {
  ptr: number;
  buf: Numbers;
}

/** What the package's decoder holds. */
interface Instance {
  _common: {
    wasm: {
      HEAP: ArrayBuffer;
      send_setup(decoder: number, isFirst: boolean): void;
      init_dsp(decoder: number): void;
      decode_packets(decoder: number): void;
    };
  };
  _decoder: number;
  _input: Cells<Uint8Array>;
  _inputLen: Cells;
  _outputBufferPtr: Cells;
  _channels: Cells;
  _sampleRate: Cells;
  _samplesDecoded: Cells;
  _errorsLength: Cells<Int32Array>;
}

const IDENTIFICATION = new TextEncoder().encode("\x01vorbis");

/** A new instance has written nothing beyond this much of its memory. */
const PRISTINE_WORDS = 80_000;

export class Vorbis {
  /** Each packet is put here to be decoded. */
  readonly packet: Uint8Array;
  /** All of the instance's memory. `channelStart` says where the samples are. */
  readonly floats: Float32Array;
  readonly #instance: Instance;
  readonly #words: Uint32Array;
  /** The parts of the memory that were in use before any file: all but the packet. */
  readonly #pristine: { start: number; bytes: Uint8Array }[];

  static async create(): Promise<Vorbis> {
    const decoder = new OggVorbisDecoder();
    await decoder.ready;
    return new Vorbis((decoder as unknown as { _decoder: Instance })._decoder);
  }

  private constructor(instance: Instance) {
    const { _common: { wasm }, _input: input } = this.#instance = instance;
    this.packet = input.buf;
    this.floats = new Float32Array(wasm.HEAP);
    this.#words = new Uint32Array(wasm.HEAP);
    const used = new Uint32Array(wasm.HEAP, 0, PRISTINE_WORDS);
    const top = used.BYTES_PER_ELEMENT * (used.findLastIndex((word) => word !== 0) + 1);
    this.#pristine = [[0, input.ptr], [input.ptr + input.buf.length, top]].map(([start, end]) => (
      { start, bytes: new Uint8Array(wasm.HEAP.slice(start, end)) }
    ));
  }

  get channels(): number {
    return this.#instance._channels.buf[0];
  }

  get framesPerSecond(): number {
    return this.#instance._sampleRate.buf[0];
  }

  /** Forgets the last file, by putting the memory back as it was, and takes a first packet. */
  identify(length: number): void {
    const isVorbis = length > IDENTIFICATION.length &&
      IDENTIFICATION.every((byte, at) => this.packet[at] === byte);
    if (!isVorbis) throw new Failure("it is not Vorbis");
    for (const { start, bytes } of this.#pristine) {
      new Uint8Array(this.floats.buffer, start).set(bytes);
    }
    this.#takeHeader(length, true);
  }

  /** Takes the third packet. The second, the comments, is not needed. */
  setUp(length: number): void {
    this.#takeHeader(length, false);
    this.#instance._common.wasm.init_dsp(this.#instance._decoder);
    this.#check();
  }

  /** Gives the number of frames. */
  decode(length: number): number {
    const instance = this.#instance;
    instance._inputLen.buf[0] = length;
    instance._common.wasm.decode_packets(instance._decoder);
    this.#check();
    return instance._samplesDecoded.buf[0];
  }

  /** The index in `floats` of a channel's first sample. */
  channelStart(channel: number): number {
    return this.#words[(this.#instance._outputBufferPtr.buf[0] >> 2) + channel] >> 2;
  }

  #takeHeader(length: number, isFirst: boolean): void {
    this.#instance._inputLen.buf[0] = length;
    this.#instance._common.wasm.send_setup(this.#instance._decoder, isFirst);
    this.#check();
  }

  #check(): void {
    if (this.#instance._errorsLength.buf[0] > 0) throw new Failure("it is damaged");
  }
}
