// Counts the GPU's objects that are alive: made, and neither destroyed nor collected.

import { setTimeout } from "node:timers/promises";
import { releaseMemory } from "../../src/memory/mod.ts";

const KINDS = ["Buffer", "Texture", "Sampler", "BindGroup", "ShaderModule", "RenderPipeline"];
/** What one collection frees may have been all that held something else. */
const COLLECTIONS = 3;

export class Census {
  #alive = new Set();
  #entries = new WeakMap();
  #collected = new FinalizationRegistry((entry) => this.#alive.delete(entry));

  /** Make it before the GPU is used. */
  constructor() {
    for (const kind of KINDS) {
      after(GPUDevice, `create${kind}`, (_, made) => this.#enter(made, `${kind} ${made.label}`));
    }
    // A view keeps its texture's memory, even once that has been collected.
    after(GPUTexture, "createView", ({ label }, view) => this.#enter(view, `View ${label}`));
    for (const Kind of [GPUBuffer, GPUTexture]) {
      after(Kind, "destroy", (object) => this.#alive.delete(this.#entries.get(object)));
    }
  }

  /** How many there are of each kind and label, such as `Texture light map`. */
  async take() {
    // Frames go on being drawn meanwhile, and make garbage of their own.
    const before = new Set(this.#alive);
    for (let count = 0; count < COLLECTIONS; count++) {
      releaseMemory();
      await setTimeout(20);
    }
    const counts = {};
    for (const { name } of before.intersection(this.#alive)) counts[name] = (counts[name] ?? 0) + 1;
    return counts;
  }

  #enter(object, name) {
    const entry = { name };
    this.#alive.add(entry);
    this.#entries.set(object, entry);
    this.#collected.register(object, entry);
  }
}

function after({ prototype }, method, note) {
  const real = prototype[method];
  prototype[method] = function (...args) {
    const result = real.apply(this, args);
    note(this, result);
    return result;
  };
}
