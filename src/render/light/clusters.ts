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

/** A lamp moves from its map to the clusters as it comes within this much of losing it. */
const SHADOW_HANDOVER_METRES = 5;

const HANDICAP_SQUARE_METRES = 200;

const LAMP_FLOATS = 12;

/** A cone's light is whole this share of the way in from its edge. */
const CONE_SOFTNESS = 0.7;

/** See `clusters` in the shader. */
const LIST = { words: 4, bits: 10 };

/** Where the clusters' lamps begin, which is never at 0, since that ends a list. */
const firstListed = ({ hdr }: Tier) => hdr?.shadowedLamps.night ?? 1;

export const lampSlotsOf = (tier: Tier) => firstListed(tier) + tier.lamps.inAll;

export class Clusters {
  readonly lampBuffer: GPUBuffer;
  readonly gridBuffer: GPUBuffer;
  /** Those that cast shadows, in the order of their maps. */
  shadowed: Lamp[] = [];
  readonly #queue: GPUQueue;
  readonly #tier: Tier;
  readonly #floats: Float32Array<ArrayBuffer>;
  readonly #grid = new Uint32Array(CLUSTER_GRID.cells ** 2 * LIST.words);
  /** How much each lamp in each cell matters there, or 0 where there is room. */
  readonly #weights: Float32Array;
  #count = 0;

  constructor(device: GPUDevice, tier: Tier) {
    const usage = GPUBufferUsage.UNIFORM | GPUBufferUsage.COPY_DST;
    this.#queue = device.queue;
    this.#tier = tier;
    this.#floats = new Float32Array(lampSlotsOf(tier) * LAMP_FLOATS);
    this.#weights = new Float32Array(CLUSTER_GRID.cells ** 2 * tier.lamps.perCluster);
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
      .map((lamp) => ({ lamp, away: metresToNearest(views, lamp.position) + handicapOf(lamp) }))
      .filter(({ lamp, away }) => away - lamp.metres < FADE.goneMetres)
      .sort((a, b) => a.away - b.away)
      .slice(0, this.#tier.lamps.inAll);
    const unshadowedFrom = chosen[maps]?.away ?? Infinity;
    this.shadowed = chosen.slice(0, maps).map(({ lamp }) => lamp);
    this.#count = chosen.length;
    this.#grid.fill(0);
    this.#weights.fill(0);
    this.#floats.fill(0);
    chosen.forEach(({ lamp, away }, index) => {
      const presence = (FADE.goneMetres - away + lamp.metres) / (FADE.goneMetres - FADE.fromMetres);
      const strength = lamp.strength * Math.min(1, presence);
      const shadowed = index < maps
        ? Math.min(1, (unshadowedFrom - away) / SHADOW_HANDOVER_METRES)
        : 0;
      if (shadowed > 0) this.#write(lamp, index, strength * shadowed);
      if (shadowed === 1) return;
      const slot = firstListed(this.#tier) + index;
      this.#write(lamp, slot, strength * (1 - shadowed));
      this.#spread(lamp, slot, strength * (1 - shadowed));
    });
    this.#queue.writeBuffer(this.lampBuffer, 0, this.#floats);
    this.#queue.writeBuffer(this.gridBuffer, 0, this.#grid);
  }

  #write(lamp: Lamp, slot: number, strength: number): void {
    const { position, metres, colour, cone } = lamp;
    const edge = cone ? Math.cos(cone.halfRadians) : -1;
    const sharpness = cone ? 1 / ((1 - edge) * CONE_SOFTNESS) : 1;
    const floats = this.#floats, at = slot * LAMP_FLOATS;
    for (let axis = 0; axis < 3; axis++) {
      floats[at + axis] = position[axis];
      floats[at + 4 + axis] = colour[axis] * strength;
      floats[at + 8 + axis] = cone ? cone.direction[axis] * sharpness : 0;
    }
    floats[at + 3] = 1 / metres;
    floats[at + 7] = edge * sharpness;
    floats[at + 11] = focalLengthOf(lamp);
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
    const start = cell * perCluster;
    let entry = 0;
    for (let other = 1; other < perCluster; other++) {
      if (weights[start + other] < weights[start + entry]) entry = other;
    }
    if (weights[start + entry] >= weight) return;
    weights[start + entry] = weight;
    const word = cell * LIST.words + entry % LIST.words;
    const shift = Math.floor(entry / LIST.words) * LIST.bits;
    grid[word] = grid[word] & ~(2 ** LIST.bits - 1 << shift) | index << shift;
  }
}

/** A small lamp's shadows hardly show, so it counts as further off. */
function handicapOf({ metres }: Lamp): number {
  return HANDICAP_SQUARE_METRES / metres;
}

function metresToNearest(views: readonly View[], position: Vec3): number {
  return Math.min(...views.map((view) => view.metresTo(...position)));
}
