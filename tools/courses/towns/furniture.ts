// Furnishes a town's streets and squares.

import { vec2 } from "gl-matrix";
import type { PropName } from "../../../src/course/mod.ts";
import { compassDirection, metresFromLine } from "../../../src/game/mod.ts";
import type { Point } from "../../../src/scene/mod.ts";
import { bearingOf, metresFromEdge, moved, pairsOf, partWay, rightOf, towards } from "./blocks.ts";
import { inStreet } from "./pitch.ts";
import { STREET_METRES } from "./plan.ts";
import type { Site } from "./site.ts";

/** What a gate or a string of flags spans at a scale of 1. */
const SPAN_METRES = 12;
/** Where things are strung over a street, from its middle. A smaller one would hang in the way. */
const STRUNG = [{ leastMetres: 56, alongs: [-8, 8] }, { leastMetres: 36, alongs: [0] }];
const LEAST_STRUNG_SCALE = 0.8;
const RAMP_ASIDE_METRES = 4.7;
const RAMP_ROOM_METRES = 8;
const CLUTTER_SHARE = 0.22;
const TREE = { apartMetres: 13, fromRoadMetres: 7, fromStandMetres: 9 };

export function furnish(site: Site): void {
  for (const { outline, ground } of site.blocks.filter(({ ground }) => ground)) {
    for (const edge of pairsOf(outline)) edgeSquare(site, ...edge, ground === "grass");
  }
  spanStreets(site);
  layRamps(site);
  for (const { at, heading } of site.town.stands) stockStand(site, at, heading);
  for (const { model, at, heading = 0, scale } of site.plan.landmarks) {
    site.put(model, at, heading, scale);
  }
}

/** Some have a table where there is room, and otherwise a little clutter. */
export function furnishDoor(site: Site, door: Point, inward: Point): void {
  if (site.random() > CLUTTER_SHARE) return;
  if (metresFromRoad(site, door) > STREET_METRES.avenue / 2 + 0.5) {
    return layTable(site, moved(door, inward, -2.2));
  }
  for (const aside of [1.5, 2.6]) {
    const at = moved(moved(door, rightOf(inward), aside), inward, -0.8);
    site.strew(site.pick(site.plan.style.clutter), at);
  }
}

function edgeSquare(site: Site, from: Point, to: Point, isFenced: boolean): void {
  const along = towards(from, to), inward = rightOf(along);
  const count = Math.floor(vec2.distance(from, to) / TREE.apartMetres);
  for (let index = 0; index < count; index++) {
    const at = moved(partWay(from, to, (index + 0.5) / count), inward, 2.5);
    const isNearStand = site.town.stands.some((stand) =>
      vec2.distance(stand.at, at) < TREE.fromStandMetres
    );
    if (isNearStand || metresFromRoad(site, at) < TREE.fromRoadMetres) continue;
    for (const model of site.plan.style.tree) site.strew(model, at);
    if (index % 2 === 0) site.put("street-lamp", moved(at, along, 1.6), bearingOf(inward));
    if (!isFenced) {
      layTable(site, moved(at, inward, 3));
      continue;
    }
    for (const aside of [-3, 0, 3]) {
      site.put("street-fence", moved(moved(at, along, aside), inward, -2), bearingOf(inward));
    }
  }
}

function spanStreets(site: Site): void {
  const { plan, blocks } = site;
  const walled = new Map(
    blocks.filter(({ ground }) => !ground)
      .flatMap(({ sides, outline }) => sides.map(({ from, to }) => [`${from} ${to}`, outline])),
  );
  for (const [street, right] of walled) {
    const [from, to] = street.split(" ");
    const left = walled.get(`${to} ${from}`);
    if (from > to || !left) continue;
    const span = (model: PropName, along: number, leastScale: number) => {
      const [toLeft, toRight] = [left, right].map((outline) =>
        metresFromEdge(inStreet(plan, street, [along, 0]).at, outline)
      );
      const { at, heading } = inStreet(plan, street, [along, (toRight - toLeft) / 2]);
      site.put(model, at, heading, Math.max(leastScale, (toLeft + toRight) / SPAN_METRES));
    };
    const length = vec2.distance(plan.places[from], plan.places[to]);
    if (plan.gates.includes(street) || plan.gates.includes(`${to} ${from}`)) {
      span(plan.style.gate, 0, 0);
    } else {
      const alongs = STRUNG.find(({ leastMetres }) => length > leastMetres)?.alongs ?? [];
      for (const along of alongs) {
        span(site.pick(plan.style.overhead), along, LEAST_STRUNG_SCALE);
      }
    }
  }
}

function layRamps(site: Site): void {
  const { plan } = site;
  const ramps = [
    ...plan.ramps.map((street) => inStreet(plan, street, [0, RAMP_ASIDE_METRES])),
    ...plan.runways.map((ends) => ({
      at: partWay(...ends),
      heading: bearingOf(towards(...ends)),
    })),
  ];
  for (const { at, heading } of ramps) {
    site.scenery = site.scenery.filter((prop) =>
      plan.style.houses.some((house) => house === prop.model) ||
      vec2.distance(prop.at, at) > RAMP_ROOM_METRES
    );
    site.put("street-ramp", at, heading);
  }
}

function stockStand(site: Site, at: Point, heading: number): void {
  const ahead = compassDirection(heading);
  const beside = (aside: number, out: number) =>
    moved(moved(at, rightOf(ahead), aside), ahead, out);
  site.strew("fruit-crate", beside(2.7, 0.3));
  site.strew("fruit-crate", beside(2.8, -0.9));
  site.strew("basket", beside(-2.6, 0.4));
}

function layTable(site: Site, at: Point): void {
  const heading = Math.round(360 * site.random());
  site.put("cafe-table", at, heading);
  for (const turn of [0, 180]) {
    const facing = (heading + turn) % 360;
    site.put("cafe-chair", moved(at, compassDirection(facing), -1), facing);
  }
}

function metresFromRoad(site: Site, at: Point): number {
  return Math.min(
    ...[...site.town.roads, ...site.plan.runways].flatMap((road) => pairsOf(road).slice(0, -1))
      .map((piece) => metresFromLine(at, ...piece)),
  );
}
