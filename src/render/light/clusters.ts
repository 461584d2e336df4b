// Sorts the lamps into the columns of a grid that lies on the sea and repeats, so that a point need
// look only at the few that reach it. Being fixed to the world, one grid serves every view, its
// mirror, and vertices as well as pixels. `lamps.wgsl` reads it.

import type { Vec3 } from "../../scene/mod.ts";
import type { Tier } from "../tiers.ts";
import type { View } from "../view.ts";
import { focalLengthOf, type Lamp } from "./lamp.ts";

export const CLUSTER_GRID = { cells: 64, cellMetres: 8 };

/** A lamp fades out as the nearest eye leaves its reach this far behind, within half the grid. */
const FADE = { fromMetres: 150, goneMetres: 210 };

/** A shadow fades as its lamp comes within this much of losing its map to the next. */
const SHADOW_HANDOVER_METRES = 5;

const LAMP_FLOATS = 16;

export class Clusters {
  readonly lampBuffer: GPUBuffer;
  readonly gridBuffer: GPUBuffer;
  /** Those that cast shadows, in the order of their maps. */
  shadowed: Lamp[] = [];
  readonly #queue: GPUQueue;
  readonly #tier: Tier;
  readonly #floats: Float32Array<ArrayBuffer>;
  /** For each cell, a count and then that many lamps; and how much each of those matters there. */
  readonly #grid: Uint32Array<ArrayBuffer>;
  readonly #weights: Float32Array;
  #count = 0;

  constructor(device: GPUDevice, tier: Tier) {
    const usage = GPUBufferUsage.STORAGE | GPUBufferUsage.COPY_DST;
    this.#queue = device.queue;
    this.#tier = tier;
    this.#floats = new Float32Array(tier.lamps.inAll * LAMP_FLOATS);
    this.#grid = new Uint32Array(CLUSTER_GRID.cells ** 2 * (tier.lamps.perCluster + 1));
    this.#weights = new Float32Array(this.#grid.length);
    this.lampBuffer = device.createBuffer({ label: "lamps", size: this.#floats.byteLength, usage });
    this.gridBuffer = device.createBuffer({
      label: "clusters",
      size: this.#grid.byteLength,
      usage,
    });
  }

  get isEmpty(): boolean {
    return this.#count === 0;
  }

  /** Takes the nearest of `lamps` that light anything in the views. The first `maps` cast shadows. */
  fill(lamps: readonly Lamp[], views: readonly View[], maps: number): void {
    if (lamps.length === 0 && this.isEmpty) return;
    const chosen = lamps
      .filter(({ position, metres }) => views.some((view) => view.seesSphere(...position, metres)))
      .map((lamp) => ({ lamp, away: metresToNearest(views, lamp.position) }))
      .filter(({ lamp, away }) => away - lamp.metres < FADE.goneMetres)
      .sort((a, b) => a.away - b.away)
      .slice(0, this.#tier.lamps.inAll);
    const unshadowedFrom = chosen[maps]?.away ?? Infinity;
    this.shadowed = chosen.slice(0, maps).map(({ lamp }) => lamp);
    this.#count = chosen.length;
    this.#grid.fill(0);
    chosen.forEach(({ lamp, away }, index) => {
      const { position, metres, colour, cone } = lamp;
      const presence = (FADE.goneMetres - away + metres) / (FADE.goneMetres - FADE.fromMetres);
      const strength = lamp.strength * Math.min(1, presence);
      const shadow = Math.max(0, Math.min(1, (unshadowedFrom - away) / SHADOW_HANDOVER_METRES));
      const edge = cone ? Math.cos(cone.halfRadians) : -3;
      this.#floats.set([
        ...[...position, 1 / metres],
        ...[...colour.map((part) => part * strength), edge],
        ...[...cone?.direction ?? [0, 0, 0], cone ? 1 / (1 - edge) : 1],
        ...[index < maps ? shadow : 0, focalLengthOf(lamp), 0, 0],
      ], index * LAMP_FLOATS);
      this.#spread(lamp, index, strength);
    });
    this.#queue.writeBuffer(this.lampBuffer, 0, this.#floats);
    this.#queue.writeBuffer(this.gridBuffer, 0, this.#grid);
  }

  #spread({ position: [x, , z], metres, cone }: Lamp, index: number, strength: number): void {
    const { cells, cellMetres } = CLUSTER_GRID;
    const corner = cellMetres * Math.SQRT1_2;
    const reach = Math.min(metres, cells * cellMetres / 2 - cellMetres);
    const cellOf = (metres: number) => Math.floor(metres / cellMetres);
    // Seen from above, a cone that points steeply up or down lights all round.
    const level = cone ? Math.hypot(cone.direction[0], cone.direction[2]) : 0;
    const sine = cone && cone.halfRadians < Math.PI / 2 ? Math.sin(cone.halfRadians) / level : 1;
    const cosine = Math.sqrt(1 - sine * sine);
    for (let row = cellOf(z - reach); row <= cellOf(z + reach); row++) {
      for (let column = cellOf(x - reach); column <= cellOf(x + reach); column++) {
        const east = (column + 0.5) * cellMetres - x, south = (row + 0.5) * cellMetres - z;
        const left = 1 - (Math.sqrt(east * east + south * south) - corner) / metres;
        if (left <= 0) continue;
        if (sine < 1) {
          const along = (east * cone!.direction[0] + south * cone!.direction[2]) / level;
          const aside = Math.abs(east * cone!.direction[2] - south * cone!.direction[0]) / level;
          if (along < -corner || aside * cosine - along * sine > corner) continue;
        }
        this.#enter(
          (row & cells - 1) * cells + (column & cells - 1),
          index,
          strength * left * left,
        );
      }
    }
  }

  /** In a full cell it takes the place of the weakest, if it is stronger. */
  #enter(cell: number, index: number, weight: number): void {
    const grid = this.#grid, weights = this.#weights, { perCluster } = this.#tier.lamps;
    const start = cell * (perCluster + 1);
    let at = start + 1;
    if (grid[start] < perCluster) at += grid[start]++;
    else {
      for (let other = at + 1; other <= start + perCluster; other++) {
        if (weights[other] < weights[at]) at = other;
      }
      if (weights[at] >= weight) return;
    }
    grid[at] = index;
    weights[at] = weight;
  }
}

function metresToNearest(views: readonly View[], position: Vec3): number {
  return Math.min(...views.map((view) => view.metresTo(...position)));
}
