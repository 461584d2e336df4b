// Lines a town's blocks with houses, and furnishes its streets and squares.

import { vec2 } from "gl-matrix";
import type { PropName, WrittenCourseFile } from "../../../src/course/mod.ts";
import { compassDirection, randomSource, type TownData } from "../../../src/game/mod.ts";
import type { Point } from "../../../src/scene/mod.ts";
import {
  bearingOf,
  type Block,
  encloses,
  HOUSE_METRES,
  moved,
  pairsOf,
  partWay,
  rightOf,
  towards,
} from "./blocks.ts";
import { metresFrom } from "./land.ts";
import { inStreet, tidy } from "./pitch.ts";
import { type Plan, STREET_METRES } from "./plan.ts";

type Scenery = NonNullable<WrittenCourseFile["scenery"]>;

const HOUSE_DEPTH_METRES = 8;
/** What a gate or a string of flags spans at a scale of 1. */
const SPAN_METRES = 12;
const RAMP_ASIDE_METRES = 4.7;
const CLUTTER_SHARE = 0.22;
const TREE = { apartMetres: 13, fromRoadMetres: 8, fromStandMetres: 9, inCountry: 70 };

export class Builder {
  readonly scenery: Scenery = [];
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
        else this.#buildRow(...front);
      }
    }
    this.#furnishStreets(blocks);
    for (const { at, heading } of town.stands) this.#stockStand(at, heading);
    for (const { model, at, heading = 0, scale } of plan.landmarks) {
      this.#put(model, at, heading, scale);
    }
    this.#plantCountry(blocks.find(({ isOutside }) => isOutside)!);
  }

  /** The houses are scaled to fill it exactly. */
  #buildRow(from: Point, to: Point): void {
    const metres = vec2.distance(from, to);
    const count = Math.max(1, Math.round(metres / HOUSE_METRES));
    const scale = metres / count / HOUSE_METRES;
    const along = towards(from, to), inward = rightOf(along);
    const heading = (bearingOf(inward) + 180) % 360;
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
      this.#strew(this.#plan.style.tree, at);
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
    for (const street of plan.ramps) {
      const { at, heading } = inStreet(plan, street, [0, RAMP_ASIDE_METRES]);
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
    this.#put("street-lamp", beside(-2.6, -1.6), heading);
  }

  #plantCountry({ outline }: Block): void {
    const { terrainMetres, style } = this.#plan;
    for (let planted = 0; planted < TREE.inCountry;) {
      const at = [0, 0].map(() => (this.#random() - 0.5) * 0.85 * terrainMetres) as Point;
      const isInTown = encloses(outline, at) ||
        pairsOf(outline).some((front) => metresFrom(at, ...front) < 2 * HOUSE_DEPTH_METRES);
      if (isInTown) continue;
      this.#put(style.countryTree, at, 0, 1.3, 0);
      planted++;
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
      ...this.#town.roads.flatMap((road) => pairsOf(road).slice(0, -1))
        .map((piece) => metresFrom(at, ...piece)),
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
