// Lines a town's blocks with houses, and furnishes its streets and squares.

import { vec2 } from "gl-matrix";
import type { PropName, WrittenCourseFile } from "../../../src/course/mod.ts";
import {
  compassDirection,
  metresFromLine,
  randomSource,
  type TownData,
} from "../../../src/game/mod.ts";
import type { Point } from "../../../src/scene/mod.ts";
import {
  bearingOf,
  type Block,
  blockAt,
  HOUSE_METRES,
  metresFromEdge,
  moved,
  pairsOf,
  partWay,
  rightOf,
  towards,
} from "./blocks.ts";
import { inStreet, tidy } from "./pitch.ts";
import { type Plan, STREET_METRES } from "./plan.ts";

type Scenery = NonNullable<WrittenCourseFile["scenery"]>;

const HOUSE_DEPTH_METRES = 8;
/** What a gate or a string of flags spans at a scale of 1. */
const SPAN_METRES = 12;
const RAMP_ASIDE_METRES = 4.7;
const RAMP_ROOM_METRES = 8;
const CLUTTER_SHARE = 0.22;
const TREE = { apartMetres: 13, fromRoadMetres: 8, fromStandMetres: 9 };
/** A plot is one of a grid, and lies within this range behind the fronts. */
const PLOT = {
  apartMetres: 12,
  leastMetres: 14,
  mostMetres: 42,
  treeShare: { near: 0.22, far: 0.04 },
};

export class Builder {
  scenery: Scenery = [];
  readonly #plan: Plan;
  readonly #town: TownData;
  readonly #random: () => number;
  /** The last houses built, which are not built again at once. */
  #lately: PropName[] = [];

  constructor(plan: Plan, blocks: Block[], town: TownData) {
    this.#plan = plan;
    this.#town = town;
    this.#random = randomSource(plan.seed);
    for (const { outline, ground } of blocks) {
      for (const front of pairsOf(outline)) {
        if (ground) this.#edgeSquare(...front, ground === "grass");
        else this.#buildRow(...front, blocks);
      }
    }
    this.#furnishStreets(blocks);
    for (const { at, heading } of town.stands) this.#stockStand(at, heading);
    for (const { model, at, heading = 0, scale } of plan.landmarks) {
      this.#put(model, at, heading, scale);
    }
    this.#fillBehind(blocks);
  }

  /** The houses are scaled to fill it exactly. */
  #buildRow(from: Point, to: Point, blocks: Block[]): void {
    const metres = vec2.distance(from, to);
    const count = Math.max(1, Math.round(metres / HOUSE_METRES));
    const scale = metres / count / HOUSE_METRES;
    const along = towards(from, to), inward = rightOf(along);
    const heading = (bearingOf(inward) + 180) % 360;
    const backs = [from, to].map((end) => moved(end, inward, scale * HOUSE_DEPTH_METRES));
    const stray = backs.find((corner) => !blockAt(corner, blocks));
    if (stray) {
      console.warn(`${this.#plan.name}: a house juts into the street at ${stray.map(Math.round)}`);
    }
    const { houses, clutter } = this.#plan.style;
    for (let index = 0; index < count; index++) {
      const door = partWay(from, to, (index + 0.5) / count);
      const model = this.#pick(houses.filter((house) => !this.#lately.includes(house)));
      this.#lately = [model, this.#lately[0]];
      this.#put(model, moved(door, inward, scale * HOUSE_DEPTH_METRES / 2), heading, scale, 2);
      const outside = (aside: number, out: number) =>
        moved(moved(door, along, aside), inward, -out);
      if (index % 3 === 1) {
        this.#put("street-lamp", outside(scale * HOUSE_METRES / 2, 0.5), heading);
      }
      if (this.#random() > CLUTTER_SHARE) continue;
      if (this.#metresFromRoad(door) > STREET_METRES.avenue / 2 + 0.5) {
        this.#layTable(outside(0, 2));
      } else {for (const aside of [-2.6, -1.5]) {
          this.#strew(this.#pick(clutter), outside(aside, 0.8));
        }}
    }
  }

  #edgeSquare(from: Point, to: Point, isFenced: boolean): void {
    const along = towards(from, to), inward = rightOf(along);
    const count = Math.floor(vec2.distance(from, to) / TREE.apartMetres);
    for (let index = 0; index < count; index++) {
      const at = moved(partWay(from, to, (index + 0.5) / count), inward, 2.5);
      const isNearStand = this.#town.stands.some((stand) =>
        vec2.distance(stand.at, at) < TREE.fromStandMetres
      );
      if (isNearStand || this.#metresFromRoad(at) < TREE.fromRoadMetres - 1) continue;
      for (const model of this.#plan.style.tree) this.#strew(model, at);
      if (index % 2 === 0) this.#put("street-lamp", moved(at, along, 1.6), bearingOf(inward));
      if (!isFenced) {
        this.#layTable(moved(at, inward, 3));
        continue;
      }
      for (const aside of [-3, 0, 3]) {
        this.#put("street-fence", moved(moved(at, along, aside), inward, -2), bearingOf(inward));
      }
    }
  }

  #furnishStreets(blocks: Block[]): void {
    const plan = this.#plan;
    const walled = blocks.filter(({ ground }) => !ground).flatMap(({ sides }) => sides);
    for (const { from, to, metres } of walled) {
      if (from > to || !walled.some((side) => side.from === to && side.to === from)) continue;
      const street = `${from} ${to}`, scale = metres / SPAN_METRES;
      const length = vec2.distance(plan.places[from], plan.places[to]);
      if (plan.gates.includes(street) || plan.gates.includes(`${to} ${from}`)) {
        const { at, heading } = inStreet(plan, street);
        this.#put(plan.style.gate, at, heading, scale);
        continue;
      }
      for (const along of length > 56 ? [-8, 8] : length > 36 ? [0] : []) {
        const { at, heading } = inStreet(plan, street, [along, 0]);
        this.#put(this.#pick(plan.style.overhead), at, heading, Math.max(0.8, scale));
      }
    }
    const ramps = [
      ...plan.ramps.map((street) => inStreet(plan, street, [0, RAMP_ASIDE_METRES])),
      ...plan.runways.map((ends) => ({
        at: partWay(...ends),
        heading: bearingOf(towards(...ends)),
      })),
    ];
    for (const { at, heading } of ramps) {
      this.scenery = this.scenery.filter((prop) =>
        plan.style.houses.includes(prop.model) || vec2.distance(prop.at, at) > RAMP_ROOM_METRES
      );
      this.#put("street-ramp", at, heading);
    }
  }

  #stockStand(at: Point, heading: number): void {
    const ahead = compassDirection(heading);
    const beside = (aside: number, out: number) =>
      moved(moved(at, rightOf(ahead), aside), ahead, out);
    this.#strew("fruit-crate", beside(2.7, 0.3));
    this.#strew("fruit-crate", beside(2.8, -0.9));
    this.#strew("basket", beside(-2.6, 0.4));
  }

  /** Houses and trees in the middles of blocks, and up the hills, show over the roofs. */
  #fillBehind(blocks: Block[]): void {
    const { terrainMetres, landmarks, style: { houses, density, countryTree } } = this.#plan;
    const { apartMetres, leastMetres, mostMetres, treeShare } = PLOT;
    const edge = apartMetres * Math.floor(0.45 * terrainMetres / apartMetres);
    for (let z = -edge; z <= edge; z += apartMetres) {
      for (let x = -edge; x <= edge; x += apartMetres) {
        const at: Point = [x, z];
        const block = blockAt(at, blocks);
        const isTaken = landmarks.some((landmark) => vec2.distance(landmark.at, at) < leastMetres);
        if (!block || block.ground || isTaken) continue;
        const behind = metresFromEdge(at, block.outline);
        if (behind < leastMetres) continue;
        const heading = 90 * Math.round(bearingOf(towards(at, [0, 0])) / 90) +
          this.#pick([-12, 0, 12]);
        if (behind < mostMetres && this.#random() < density) {
          this.#put(this.#pick(houses), at, heading % 360, 1, 0);
        } else if (this.#random() < treeShare[behind < mostMetres ? "near" : "far"]) {
          this.#put(countryTree, moved(at, [1, 1], 4 * this.#random()), 0, 1.4, 0);
        }
      }
    }
  }

  #layTable(at: Point): void {
    const heading = Math.round(360 * this.#random());
    this.#put("cafe-table", at, heading);
    for (const turn of [0, 180]) {
      const facing = (heading + turn) % 360;
      this.#put("cafe-chair", moved(at, compassDirection(facing), -1), facing);
    }
  }

  #metresFromRoad(at: Point): number {
    return Math.min(
      ...[...this.#town.roads, ...this.#plan.runways].flatMap((road) => pairsOf(road).slice(0, -1))
        .map((piece) => metresFromLine(at, ...piece)),
    );
  }

  #pick<Entry>(entries: Entry[]): Entry {
    return entries[Math.floor(this.#random() * entries.length)];
  }

  #strew(model: PropName, at: Point): void {
    this.#put(model, at, Math.round(360 * this.#random()));
  }

  #put(model: PropName, [x, z]: Point, heading: number, scale = 1, decimals = 1): void {
    this.scenery.push({
      model,
      at: [tidy(x, decimals), tidy(z, decimals)],
      heading: tidy(heading, decimals) || undefined,
      scale: tidy(scale, 3) === 1 ? undefined : tidy(scale, 3),
    });
  }
}
