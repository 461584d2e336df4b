// The WebAssembly build of libvorbis inside @wasm-audio-decoders/ogg-vorbis, without its wrapper.
//
// The wrapper makes a new instance for each file and new arrays for each packet, which adds 25 MiB
// to the resident memory, and importing it starts Node's compatibility layer, which adds 4 more.
// So the two files that are needed are loaded by their paths. deno.json pins the version.

/** Pointers are byte offsets in `HEAP`. */
export interface Libvorbis {
  HEAP: ArrayBuffer;
  malloc(bytes: number): number;
  create_decoder(
    input: number,
    inputLength: number,
    output: number,
    channels: number,
    sampleRate: number,
    frames: number,
    errors: number,
    errorsLength: number,
    mostErrors: number,
  ): number;
  send_setup(decoder: number, isFirst: boolean): void;
  init_dsp(decoder: number): void;
  decode_packets(decoder: number): void;
}

/** It is never called. Naming the package in an import is what makes Deno install it. */
const _install = () => import("@wasm-audio-decoders/ogg-vorbis");

/** From the package's folder. Deno keeps each package at `scope/name/version`. */
const GLUE = "src/EmscriptenWasm.js";
const LOADER = "../../common/9.0.7/src/WASMAudioDecoderCommon.js";

export async function instantiateLibvorbis(): Promise<Libvorbis> {
  const [Glue, Loader] = await Promise.all([GLUE, LOADER].map(importFile));
  return (await new Loader().instantiate(Glue)).wasm;
}

async function importFile(path: string) {
  const url = new URL(path, import.meta.resolve("@wasm-audio-decoders/ogg-vorbis"));
  // deno-lint-ignore spindrift/layers -- the path is inside an npm package
  return (await import(url.href)).default;
}
