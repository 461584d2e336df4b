// The audio device. SDL's start-up is not thread-safe, so the thread that has the window calls
// `startAudio`; after that any one thread may open the device and feed it.

import { openLibrary } from "./library.ts";
import { PlatformError } from "./platform_error.ts";
import { fromCString, sdl } from "./sdl.ts";

const FUNCTIONS = {
  SDL_GetError: { parameters: [], result: "pointer" },
  SDL_GetCurrentAudioDriver: { parameters: [], result: "pointer" },
  SDL_OpenAudioDevice: {
    parameters: ["pointer", "i32", "buffer", "pointer", "i32"],
    result: "u32",
  },
  SDL_CloseAudioDevice: { parameters: ["u32"], result: "void" },
  SDL_PauseAudioDevice: { parameters: ["u32", "i32"], result: "void" },
  SDL_GetAudioDeviceStatus: { parameters: ["u32"], result: "i32" },
  SDL_GetQueuedAudioSize: { parameters: ["u32"], result: "u32" },
  SDL_QueueAudio: { parameters: ["u32", "pointer", "u32"], result: "i32" },
  SDL_SetThreadPriority: { parameters: ["i32"], result: "i32" },
} as const;

const SDL_INIT_AUDIO = 0x10;
const SDL_AUDIO_STOPPED = 0;
const SDL_THREAD_PRIORITY_HIGH = 2;
const AUDIO_F32LSB = 0x8120;
const SPEC = { bytes: 32, freq: 0, format: 4, channels: 6, samples: 8 };

export const FRAMES_PER_SECOND = 48_000;
const CHANNELS = 2;
const FRAME_BYTES = CHANNELS * Float32Array.BYTES_PER_ELEMENT;

/** How many frames the device takes from the queue at a time. */
const GULP_FRAMES = 512;

let loaded: Deno.DynamicLibrary<typeof FUNCTIONS>["symbols"] | undefined;
const audio = () => loaded ??= openLibrary(FUNCTIONS).symbols;

/** Connects to the sound system, for as long as the process lives. */
export function startAudio(): void {
  if (Deno.build.os === "linux") hushAlsa();
  if (sdl().SDL_InitSubSystem(SDL_INIT_AUDIO) !== 0) throw noDevice();
}

/** The system's default output, in interleaved stereo floats. */
export class AudioDevice {
  readonly #sdl = audio();
  readonly #id: number;
  readonly #block: Float32Array<ArrayBuffer>;
  readonly #blockPointer: Deno.PointerValue;

  /** Each `queueBlock` plays what is in `block` at the time. */
  constructor(block: Float32Array<ArrayBuffer>) {
    const spec = new DataView(new ArrayBuffer(SPEC.bytes));
    spec.setInt32(SPEC.freq, FRAMES_PER_SECOND, true);
    spec.setUint16(SPEC.format, AUDIO_F32LSB, true);
    spec.setUint8(SPEC.channels, CHANNELS);
    spec.setUint16(SPEC.samples, GULP_FRAMES, true);
    this.#id = this.#sdl.SDL_OpenAudioDevice(null, 0, spec.buffer, null, 0);
    if (this.#id === 0) throw noDevice();
    this.#block = block;
    this.#blockPointer = Deno.UnsafePointer.of(block);
  }

  /** False for good once it has been unplugged. */
  get isConnected(): boolean {
    return this.#sdl.SDL_GetAudioDeviceStatus(this.#id) !== SDL_AUDIO_STOPPED;
  }

  get queuedFrames(): number {
    return this.#sdl.SDL_GetQueuedAudioSize(this.#id) / FRAME_BYTES;
  }

  queueBlock(): void {
    this.#sdl.SDL_QueueAudio(this.#id, this.#blockPointer, this.#block.byteLength);
  }

  /** Starts to play the queue, and asks that the calling thread be woken promptly to fill it. */
  play(): void {
    this.#sdl.SDL_SetThreadPriority(SDL_THREAD_PRIORITY_HIGH);
    this.#sdl.SDL_PauseAudioDevice(this.#id, 0);
  }

  [Symbol.dispose](): void {
    this.#sdl.SDL_CloseAudioDevice(this.#id);
  }
}

/** Names the driver that sound goes through. Throws a `PlatformError` if there is no device. */
export function describeAudio(): string {
  startAudio();
  using _device = new AudioDevice(new Float32Array(CHANNELS));
  return fromCString(audio().SDL_GetCurrentAudioDriver());
}

/** Not `sdlFailure`: on another thread that would set SDL's hints again, which is not safe. */
function noDevice(): PlatformError {
  const cause = fromCString(audio().SDL_GetError());
  return new PlatformError(
    `No audio device could be opened: ${cause}.\nPlug one in to hear the game.`,
  );
}

/**
 * ALSA prints eight lines whenever it finds no card, unless it is given a handler for errors. Its
 * own function that returns its version serves as one that does nothing, on any thread.
 */
function hushAlsa(): void {
  try {
    const { snd_lib_error_set_handler, snd_asoundlib_version } = Deno.dlopen("libasound.so.2", {
      snd_lib_error_set_handler: { parameters: ["pointer"], result: "i32" },
      snd_asoundlib_version: { type: "pointer" },
    }).symbols;
    snd_lib_error_set_handler(snd_asoundlib_version);
  } catch {
    // A system without ALSA has nothing to hush.
  }
}
