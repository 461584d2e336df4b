/** The nodes that a search has yet to visit, as a binary heap: least priority first, then least index. */
export class Frontier {
  /** By node. A waiting node's may only be lowered, and it must then be offered again. */
  readonly priorities: Float64Array;
  /** From slot 1, so that a node's slot of 0 means that it is not waiting. */
  readonly #heap: Int32Array;
  readonly #slots: Int32Array;
  #count = 0;

  constructor(size: number) {
    this.priorities = new Float64Array(size);
    this.#heap = new Int32Array(size + 1);
    this.#slots = new Int32Array(size);
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  clear(): void {
    while (this.#count > 0) this.#slots[this.#heap[this.#count--]] = 0;
  }

  offer(node: number): void {
    let slot = this.#slots[node] || ++this.#count;
    for (; slot > 1 && this.#precedes(node, this.#heap[slot >> 1]); slot >>= 1) {
      this.#put(this.#heap[slot >> 1], slot);
    }
    this.#put(node, slot);
  }

  take(): number {
    const heap = this.#heap;
    const first = heap[1];
    const last = heap[this.#count--];
    let slot = 1;
    for (let child = 2; child <= this.#count; slot = child, child *= 2) {
      if (child < this.#count && this.#precedes(heap[child + 1], heap[child])) child++;
      if (!this.#precedes(heap[child], last)) break;
      this.#put(heap[child], slot);
    }
    this.#put(last, slot);
    this.#slots[first] = 0;
    return first;
  }

  #precedes(a: number, b: number): boolean {
    const { priorities } = this;
    return priorities[a] < priorities[b] || priorities[a] === priorities[b] && a < b;
  }

  #put(node: number, slot: number): void {
    this.#heap[slot] = node;
    this.#slots[node] = slot;
  }
}
