// Ways across the navigation mesh: A* from portal to portal, pulled tight, and cut short where it can be.

import { length } from "../../exact.ts";
import { AStar, type Graph } from "../../paths/a_star.ts";
import { type Gap, pullTight } from "./funnel.ts";
import type { NavMesh, Portal } from "./nav_mesh.ts";

/** Someone this near a corner has turned it. */
export const CORNER_METRES = 0.3;

const NOWHERE: Gap = { leftX: 0, leftZ: 0, rightX: 0, rightZ: 0 };

/** Its nodes are the mesh's portals, and then the two ends of the way being looked for. */
export class Pathfinder implements Graph {
  readonly size: number;
  /** x, z of each corner of the last way found, after its start and up to its end. */
  readonly corners: Float64Array;
  readonly #mesh: NavMesh;
  readonly #search: AStar;
  readonly #nodes: Portal[];
  readonly #gaps: Gap[];
  readonly #start: Portal;
  readonly #end: Portal;
  readonly #place = new Float64Array(2);

  constructor(mesh: NavMesh) {
    const end = (index: number) => ({ ...NOWHERE, index, x: 0, z: 0, into: mesh.polygons[0] });
    this.#mesh = mesh;
    this.#start = end(mesh.portals.length);
    this.#end = end(mesh.portals.length + 1);
    this.#nodes = [...mesh.portals, this.#start, this.#end];
    this.#gaps = [...this.#nodes];
    this.size = this.#nodes.length;
    this.corners = new Float64Array(2 * this.size);
    this.#search = new AStar(this);
  }

  /** Goes between the nearest places on the mesh, and gives how many `corners` there are. */
  find(x: number, z: number, toX: number, toZ: number): number {
    const start = this.#put(this.#start, x, z);
    const end = this.#put(this.#end, toX, toZ);
    if (this.#mesh.joins(start.x, start.z, end.x, end.z)) {
      this.corners[0] = end.x;
      this.corners[1] = end.z;
      return 1;
    }
    const search = this.#search;
    search.find(start.index, end.index);
    for (let at = 0; at < search.length; at++) this.#gaps[at] = this.#nodes[search.path[at]];
    return this.#cutCorners(start.x, start.z, pullTight(this.#gaps, search.length, this.corners));
  }

  /** Sets `corner` to the x and z to head for now, and says whether that is the end of the way. */
  nextCorner(from: Float64Array, toX: number, toZ: number, corner: Float64Array): boolean {
    const { corners } = this;
    const count = this.find(from[0], from[2], toX, toZ);
    for (let at = 0; at < count - 1; at++) {
      corner[0] = corners[2 * at];
      corner[1] = corners[2 * at + 1];
      if (length(corner[0] - from[0], corner[1] - from[2]) >= CORNER_METRES) return false;
    }
    corner[0] = this.#end.x;
    corner[1] = this.#end.z;
    return true;
  }

  visit(from: number, reach: (to: number, cost: number) => void): void {
    const { into } = this.#nodes[from];
    if (into === this.#end.into) reach(this.#end.index, this.estimate(from, this.#end.index));
    for (let exit = 0; exit < into.exits.length; exit++) {
      reach(into.exits[exit].index, this.estimate(from, into.exits[exit].index));
    }
  }

  estimate(from: number, to: number): number {
    const nodes = this.#nodes;
    return length(nodes[to].x - nodes[from].x, nodes[to].z - nodes[from].z);
  }

  #put(node: Portal, x: number, z: number): Portal {
    node.into = this.#mesh.nearest(x, z, this.#place);
    node.x = node.leftX = node.rightX = this.#place[0];
    node.z = node.leftZ = node.rightZ = this.#place[1];
    return node;
  }

  /** The funnel keeps to the polygons that were chosen, so it can turn at a corner in the open. */
  #cutCorners(x: number, z: number, count: number): number {
    const { corners } = this;
    let kept = 0;
    for (let at = 0; at < count; at++) {
      const isLast = at === count - 1;
      if (!isLast && this.#mesh.joins(x, z, corners[2 * at + 2], corners[2 * at + 3])) continue;
      corners[2 * kept] = x = corners[2 * at];
      corners[2 * kept++ + 1] = z = corners[2 * at + 1];
    }
    return kept;
  }
}
