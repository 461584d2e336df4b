// Carries what is asked of a desk to another thread, through a ring in shared memory. Unlike
// messages, it makes no garbage, and can be read by a thread that never returns to its event loop.

import { CLIP_NAMES } from "../clips.ts";
import { type Desk, Ear, type Faders, Frame, type Moving, Source } from "../desk.ts";

const RING_ORDERS = 1024;
const ORDER_FLOATS = 16;
const MOTION = 10;
/** The first order's worth of memory holds the cursors and the faders. The stock follows the ring. */
const STOCK_BYTE = 4 * ORDER_FLOATS * (RING_ORDERS + 1);

const KINDS = [
  "beginFrame",
  "addEar",
  "hold",
  "endFrame",
  "play",
  "signal",
  "clear",
  "speak",
  "hush",
] as const satisfies (keyof Desk)[];

const [SENT, TAKEN] = [0, 1];

/** One thread is its `Desk` and calls `send`. The other, given the same memory, calls `deliver`. */
export class Orders implements Desk {
  readonly #cursors: Int32Array;
  readonly #faders: Float32Array;
  readonly #stock: Uint8Array;
  readonly #floats: Float32Array;
  /** The slot of the next order. Those since `SENT` are not yet visible. */
  #next = 0;
  #hasOverflowed = false;
  readonly #frame = new Frame();
  readonly #ear = new Ear();
  readonly #source = new Source();

  constructor(readonly memory = new SharedArrayBuffer(STOCK_BYTE + CLIP_NAMES.length)) {
    this.#cursors = new Int32Array(memory, 0, 2);
    this.#faders = new Float32Array(memory, this.#cursors.byteLength, ORDER_FLOATS - 2);
    this.#floats = new Float32Array(memory, 4 * ORDER_FLOATS, ORDER_FLOATS * RING_ORDERS);
    this.#stock = new Uint8Array(memory, STOCK_BYTE);
  }

  beginFrame({ level, echo, tempo }: Frame): void {
    const floats = this.#floats, at = this.#add("beginFrame");
    floats[at + 1] = level, floats[at + 2] = echo, floats[at + 3] = tempo;
  }

  addEar(ear: Ear): void {
    const at = this.#add("addEar");
    this.#floats[at + 1] = ear.aheadX, this.#floats[at + 2] = ear.aheadZ;
    this.#writeMotion(at, ear);
  }

  hold(source: Source): void {
    this.#writeSource(this.#add("hold"), source);
  }

  endFrame(): void {
    this.#add("endFrame");
  }

  play(source: Source): void {
    this.#writeSource(this.#add("play"), source);
  }

  signal(source: Source): void {
    this.#writeSource(this.#add("signal"), source);
  }

  clear(): void {
    this.#add("clear");
  }

  speak(recording: number): void {
    this.#floats[this.#add("speak") + 1] = recording;
  }

  hush(): void {
    this.#add("hush");
  }

  setFaders({ music, effects, voice, playlist, paused, stock }: Faders): void {
    this.#faders.set([music, effects, voice, playlist, paused]);
    this.#stock.set(stock);
  }

  /** The orders since the last call arrive together, or, if the ring is full, not at all. */
  send(): void {
    if (this.#hasOverflowed) this.#next = this.#cursors[SENT];
    this.#hasOverflowed = false;
    Atomics.store(this.#cursors, SENT, this.#next);
  }

  /** Throws away what is waiting. */
  skip(): void {
    Atomics.store(this.#cursors, TAKEN, Atomics.load(this.#cursors, SENT));
  }

  deliver(desk: Desk & { faders: Faders }): void {
    const { faders } = desk, values = this.#faders;
    faders.music = values[0], faders.effects = values[1], faders.voice = values[2];
    faders.playlist = values[3] | 0, faders.paused = values[4] | 0;
    faders.stock.set(this.#stock);
    const sent = Atomics.load(this.#cursors, SENT);
    for (let slot = this.#cursors[TAKEN]; slot !== sent; slot = (slot + 1) % RING_ORDERS) {
      this.#obey(slot * ORDER_FLOATS, desk);
    }
    Atomics.store(this.#cursors, TAKEN, sent);
  }

  #add(kind: keyof Desk): number {
    const at = this.#next * ORDER_FLOATS;
    const following = (this.#next + 1) % RING_ORDERS;
    if (following === Atomics.load(this.#cursors, TAKEN)) this.#hasOverflowed = true;
    else this.#next = following;
    this.#floats[at] = KINDS.indexOf(kind);
    return at;
  }

  #obey(at: number, desk: Desk): void {
    const floats = this.#floats, kind = KINDS[floats[at] | 0];
    if (kind === "beginFrame") {
      const frame = this.#frame;
      frame.level = floats[at + 1], frame.echo = floats[at + 2], frame.tempo = floats[at + 3];
      desk.beginFrame(frame);
    } else if (kind === "addEar") {
      this.#ear.aheadX = floats[at + 1], this.#ear.aheadZ = floats[at + 2];
      this.#readMotion(at, this.#ear);
      desk.addEar(this.#ear);
    } else if (kind === "speak") desk.speak(floats[at + 1] | 0);
    else if (kind === "endFrame" || kind === "clear" || kind === "hush") desk[kind]();
    else desk[kind](this.#readSource(at));
  }

  #writeSource(at: number, source: Source): void {
    const floats = this.#floats;
    floats[at + 1] = source.clip;
    floats[at + 2] = source.blendClip;
    floats[at + 3] = source.blend;
    floats[at + 4] = source.owner;
    floats[at + 5] = source.gain;
    floats[at + 6] = source.rate;
    floats[at + 7] = source.beatsPerSecond;
    floats[at + 8] = source.reachMetres;
    floats[at + 9] = source.priority;
    this.#writeMotion(at, source);
  }

  #readSource(at: number): Source {
    const floats = this.#floats, source = this.#source;
    source.clip = floats[at + 1] | 0;
    source.blendClip = floats[at + 2] | 0;
    source.blend = floats[at + 3];
    source.owner = floats[at + 4] | 0;
    source.gain = floats[at + 5];
    source.rate = floats[at + 6];
    source.beatsPerSecond = floats[at + 7];
    source.reachMetres = floats[at + 8];
    source.priority = floats[at + 9];
    this.#readMotion(at, source);
    return source;
  }

  #writeMotion(at: number, { position, velocity }: Moving): void {
    for (let axis = 0; axis < 3; axis++) {
      this.#floats[at + MOTION + axis] = position[axis];
      this.#floats[at + MOTION + 3 + axis] = velocity[axis];
    }
  }

  #readMotion(at: number, { position, velocity }: Moving): void {
    for (let axis = 0; axis < 3; axis++) {
      position[axis] = this.#floats[at + MOTION + axis];
      velocity[axis] = this.#floats[at + MOTION + 3 + axis];
    }
  }
}
