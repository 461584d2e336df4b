// A hierarchical state machine for any kind of agent. The machine itself never changes: which state
// is current, and for how long it has been, are two numbers that the agent keeps in the match's state.

import { TICK_SECONDS } from "../exact.ts";

export interface Behaviour<Agent> {
  name: string;
  /** Whether to enter it. Always, if left out. */
  starts?(agent: Agent): boolean;
  /** Whether to stay in it. The same as `starts`, if left out. */
  lasts?(agent: Agent): boolean;
  enter?(agent: Agent): void;
  /** In every tick, `act` runs before the current child's turn and `finish` runs after it. */
  act?(agent: Agent): void;
  finish?(agent: Agent): void;
  /** The most urgent first, so each can interrupt those after it. The last is the fallback. */
  children?: Behaviour<Agent>[];
}

export interface Mind {
  /** 0 until the first decision. */
  state: number;
  stateSeconds: number;
}

interface Node<Agent> extends Omit<Behaviour<Agent>, "children"> {
  /** Nodes are numbered depth first, so a node and all within it run from `id` to `lastId`. */
  id: number;
  lastId: number;
  /** From the outermost state down to this one. */
  path: Node<Agent>[];
  children: Node<Agent>[];
}

export class StateMachine<Agent> {
  readonly #nodes: Node<Agent>[] = [];

  constructor(states: Behaviour<Agent>[]) {
    this.#add({ name: "", children: states });
  }

  /** Moves to the most urgent state that applies, at each level in turn. */
  decide(agent: Agent, mind: Mind): void {
    let node = this.#nodes[0];
    while (node.children.length > 0) {
      node = choose(node.children, agent, mind.state);
      if (!holds(node, mind.state)) node.enter?.(agent);
    }
    if (node.id !== mind.state) mind.stateSeconds = 0;
    mind.state = node.id;
  }

  act(agent: Agent, mind: Mind): void {
    const { path } = this.#nodes[mind.state];
    for (let depth = 0; depth < path.length; depth++) path[depth].act?.(agent);
    for (let depth = path.length - 1; depth >= 0; depth--) path[depth].finish?.(agent);
    mind.stateSeconds += TICK_SECONDS;
  }

  /** The current state, such as "racing/overtaking". */
  describe(mind: Mind): string {
    return this.#nodes[mind.state].path.map(({ name }) => name).join("/");
  }

  #add(behaviour: Behaviour<Agent>, parent?: Node<Agent>): Node<Agent> {
    const { name, starts, lasts = starts, enter, act, finish, children = [] } = behaviour;
    const id = this.#nodes.length;
    const hooks = { starts, lasts, enter, act, finish };
    const node: Node<Agent> = { name, ...hooks, id, lastId: id, path: [], children: [] };
    this.#nodes.push(node);
    if (parent) node.path = [...parent.path, node];
    node.children = children.map((child) => this.#add(child, node));
    node.lastId = this.#nodes.length - 1;
    return node;
  }
}

function choose<Agent>(nodes: Node<Agent>[], agent: Agent, current: number): Node<Agent> {
  for (let index = 0; index < nodes.length - 1; index++) {
    const node = nodes[index];
    const applies = holds(node, current) ? node.lasts : node.starts;
    if (applies?.(agent) ?? true) return node;
  }
  return nodes[nodes.length - 1];
}

function holds<Agent>({ id, lastId }: Node<Agent>, state: number): boolean {
  return state >= id && state <= lastId;
}
