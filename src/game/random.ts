/** A seeded source of numbers from 0 up to 1. Different `stream`s of one seed are unrelated. */
export function randomSource(seed: number, stream = 0): () => number {
  let counter = seedCounter(seed, stream);
  return () => randomAt(counter = stepCounter(counter));
}

/** The same generator in three parts, for a counter that lives in the state. */
export function seedCounter(seed: number, stream: number): number {
  return scramble(seed) ^ scramble(~stream);
}

export function stepCounter(counter: number): number {
  return (counter + 0x9e3779b9) | 0;
}

export function randomAt(counter: number): number {
  return (scramble(counter) >>> 0) / 0x1_0000_0000;
}

/** The 32-bit finaliser of MurmurHash3: each input bit flips half of the output bits. */
export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}
