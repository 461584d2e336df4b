// Records a match as it runs, holding only the latest few seconds uncompressed. It runs in the
// match's Worker, so it knows nothing of courses or files.

import { deflateRawSync } from "node:zlib";
import { type MatchResult, type MatchSetup, RULES_VERSION } from "../../game/mod.ts";
import type { Command, GameEvent, Scene } from "../../scene/mod.ts";
import { type Stream, STREAMS, TICKS_PER_SAMPLE } from "./layout.ts";
import { SheetWriter } from "./sheet.ts";

/** Its name, and its bytes deflated. */
export type Chunk = [name: string, deflated: Uint8Array];

/** Plain data that can be sent to another thread, and there be packed into a file. */
export interface Recording {
  rules: number;
  setup: MatchSetup;
  result: MatchResult;
  /** The last one recorded. */
  ticks: number;
  models: string[];
  /** The seat whose run it is, if not the best-placed player's. */
  hero?: number;
  chunks: Chunk[];
}

export function deflateChunk(name: string, bytes: Uint8Array): Chunk {
  // The copy lets go of the much larger buffer that zlib wrote into.
  return [name, new Uint8Array(deflateRawSync(bytes))];
}

export class Recorder {
  readonly #samples = new StreamWriter(STREAMS.samples);
  readonly #events = new StreamWriter(STREAMS.events);
  readonly #commands = new StreamWriter(STREAMS.commands);
  readonly #models = new Set<string>();
  #tick = -1;

  /** The last one recorded. */
  get tick(): number {
    return this.#tick;
  }

  /** Call it for tick 0 and each that follows. `describe` is called only when a sample is due. */
  add(commands: Command[], events: GameEvent[], describe: () => Scene): void {
    this.#commands.add(commands);
    this.#events.add(events);
    if (++this.#tick % TICKS_PER_SAMPLE) return;
    const scene = describe();
    this.#samples.add(scene);
    for (const { body } of [...scene.racers, ...scene.things]) {
      this.#models.add(body.model);
      for (const { model } of body.parts) this.#models.add(model);
    }
  }

  recording(setup: MatchSetup, result: MatchResult): Recording {
    return {
      rules: RULES_VERSION,
      setup,
      result,
      ticks: this.#tick,
      models: [...this.#models],
      chunks: [this.#samples, this.#events, this.#commands].flatMap((stream) => stream.chunks()),
    };
  }
}

class StreamWriter<T> {
  readonly #sheet = new SheetWriter();
  readonly #full: Chunk[] = [];
  readonly #write: (value: T) => void;
  #count = 0;

  constructor(readonly stream: Stream<T>) {
    this.#write = stream.field.writer(this.#sheet, stream.name);
  }

  add(value: T): void {
    this.#write(value);
    this.#count = (this.#count + 1) % this.stream.perChunk;
    if (this.#count > 0) return;
    this.#full.push(this.#latest());
    this.#sheet.clear();
  }

  chunks(): Chunk[] {
    return this.#count ? [...this.#full, this.#latest()] : [...this.#full];
  }

  #latest(): Chunk {
    return deflateChunk(`${this.stream.name}/${this.#full.length}`, this.#sheet.toBytes());
  }
}
