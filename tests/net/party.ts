// Machines in one game on a simulated network, each keeping what its mesh has told it.

import assert from "node:assert/strict";
import {
  hostMesh,
  joinMesh,
  type Mesh,
  type MeshEvent,
  type MeshOptions,
} from "../../src/net/mod.ts";
import { type Conditions, SimulatedNetwork, type SimulatedNode } from "./simulated_network.ts";

export const VERSION = "1.0";

export class Machine {
  readonly events: MeshEvent[] = [];
  /** Called each frame, between the mesh's update and its flush. */
  onFrame?: () => void;
  hasLeft = false;

  constructor(readonly node: SimulatedNode, readonly mesh: Mesh, readonly secret: string) {
    node.onTick = (now) => {
      for (const event of mesh.update(now)) this.events.push(event);
      this.onFrame?.();
      mesh.flush(now);
    };
  }

  get address() {
    return this.node.address;
  }

  get id() {
    return this.mesh.self;
  }

  get ids() {
    return this.mesh.roster.members.map(({ id }) => id);
  }

  get messages() {
    return this.events.filter((event) => event.kind === "message");
  }

  get rosters() {
    return this.events.filter((event) => event.kind === "roster").map(({ roster }) => roster);
  }

  get ending() {
    const last = this.events.at(-1);
    return last?.kind === "ended" ? last : undefined;
  }

  get isRunning() {
    return !this.node.isCrashed && !this.hasLeft && !this.ending;
  }

  leave() {
    this.mesh.leave(this.node.network.now);
    this.hasLeft = true;
  }
}

type Joining = Partial<MeshOptions> & { at?: string };

export class Party {
  readonly network: SimulatedNetwork;
  readonly machines: Machine[] = [];

  /** Runs until `size` machines have joined, one after another. */
  constructor(size: number, conditions: Conditions = {}, seed = 1, readonly code?: string) {
    this.network = new SimulatedNetwork(seed, conditions);
    const node = this.network.add();
    const mesh = hostMesh(node, { secret: "first", version: VERSION, code });
    this.machines.push(new Machine(node, mesh, "first"));
    while (this.machines.length < size) {
      this.join();
      this.settle();
    }
  }

  get running() {
    return this.machines.filter(({ isRunning }) => isRunning);
  }

  join(addresses = [this.running[0].address], { at, ...given }: Joining = {}) {
    const node = this.network.add(at);
    const options = {
      secret: `secret ${this.machines.length}`,
      version: VERSION,
      code: this.code,
      ...given,
    };
    const machine = new Machine(node, joinMesh(node, addresses, options), options.secret);
    this.machines.push(machine);
    return machine;
  }

  /** The same machine, as a new process. */
  restart({ address, secret }: Machine, addresses?: string[]) {
    return this.join(addresses, { at: address, secret });
  }

  /** Whether these hold the same roster, of exactly themselves. */
  agree(machines = this.running) {
    const ids = machines.map(({ id }) => id).sort((a, b) => a - b).join();
    const { epoch } = machines[0].mesh.roster;
    return machines.every((machine) =>
      machine.ids.join() === ids && machine.mesh.roster.epoch === epoch
    );
  }

  /** Runs until they agree, with none of them ended, and gives the milliseconds that it took. */
  settle(machines = this.running) {
    const ms = this.network.runUntil("one roster", () => this.agree(machines));
    for (const { mesh, ending } of machines) {
      assert.equal(ending, undefined);
      assert.deepEqual(mesh.roster, machines[0].mesh.roster);
    }
    return ms;
  }

  endingOf(machine: Machine) {
    this.network.runUntil("an ending", () => machine.ending);
    return machine.ending!;
  }

  /** Sends a reliable message from each to each, and runs until all have come from the right peer. */
  exchange(machines = this.running) {
    const stamp = Math.floor(this.network.now);
    const pairs = machines.flatMap((from) =>
      machines.filter((to) => to !== from).map((to) => ({ from, to }))
    );
    const word = (from: Machine) => `${from.id} at ${stamp}`;
    for (const { from, to } of pairs) from.mesh.send(to.id, "reliable", bytesOf(word(from)));
    this.network.runUntil(
      "everyone to hear everyone",
      () =>
        pairs.every(({ from, to }) =>
          to.messages.some((message) =>
            message.from === from.id && textOf(message.bytes) === word(from)
          )
        ),
    );
  }
}

export const bytesOf = (text: string) => new TextEncoder().encode(text);
export const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
