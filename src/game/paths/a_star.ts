// The cheapest way through any graph. A search allocates nothing, and takes ties in order of index,
// so that it gives the same path on every machine.

import { Frontier } from "./frontier.ts";

/** Its nodes are numbered from 0 up to `size`. */
export interface Graph {
  readonly size: number;
  /** Calls `reach` for each way on. No cost is negative, and one of Infinity is no way at all. */
  visit(from: number, reach: (to: number, cost: number) => void): void;
  /** The path is the cheapest as long as this never exceeds the true cost. */
  estimate(from: number, to: number): number;
}

export class AStar {
  /** The first `length` nodes are the last path found, with both of its ends. */
  readonly path: Int32Array;
  length = 0;

  readonly #graph: Graph;
  readonly #frontier: Frontier;
  /** By node. They hold only where `#seenIn` is this search, so nothing has to be cleared. */
  readonly #costs: Float64Array;
  readonly #cameFrom: Int32Array;
  readonly #seenIn: Int32Array;
  #search = 0;
  #current = 0;
  #goal = 0;

  constructor(graph: Graph) {
    this.#graph = graph;
    this.path = new Int32Array(graph.size);
    this.#frontier = new Frontier(graph.size);
    this.#costs = new Float64Array(graph.size);
    this.#cameFrom = new Int32Array(graph.size);
    this.#seenIn = new Int32Array(graph.size);
  }

  /** The cost of the way, or Infinity and an empty path if there is none. */
  find(from: number, to: number): number {
    const frontier = this.#frontier;
    frontier.clear();
    this.length = 0;
    this.#goal = to;
    this.#seenIn[from] = ++this.#search;
    this.#costs[from] = 0;
    for (this.#current = from; this.#current !== to; this.#current = frontier.take()) {
      this.#graph.visit(this.#current, this.#reach);
      if (frontier.isEmpty) return Infinity;
    }
    this.#retrace(from, to);
    return this.#costs[to];
  }

  readonly #reach = (node: number, stepCost: number): void => {
    const cost = this.#costs[this.#current] + stepCost;
    if (cost >= (this.#seenIn[node] === this.#search ? this.#costs[node] : Infinity)) return;
    this.#seenIn[node] = this.#search;
    this.#costs[node] = cost;
    this.#cameFrom[node] = this.#current;
    this.#frontier.priorities[node] = cost + this.#graph.estimate(node, this.#goal);
    this.#frontier.offer(node);
  };

  #retrace(from: number, to: number): void {
    this.length = 1;
    for (let node = to; node !== from; node = this.#cameFrom[node]) this.length++;
    for (let node = to, at = this.length - 1; at >= 0; node = this.#cameFrom[node]) {
      this.path[at--] = node;
    }
  }
}
