import { equal, ok } from "node:assert/strict";
import { nearestOfLegs } from "../../../src/game/track/route.ts";
import { GROUNDS } from "../../../src/scene/mod.ts";
import { BRIDGE, CIRCUIT, DECK_HEIGHT, EIGHT, LEVEL, makeCountry } from "../country.ts";
import { box } from "../fixtures.ts";
import { near, within } from "../measure.ts";

/** The circuit's first leg runs north along this line, so its right is the east. */
const ROAD_X = -180;

function pointAt({ route }, x: number, z: number, legs = route.legs) {
  return nearestOfLegs(legs, Float64Array.of(x, 0, z));
}

function surveyed(parts, z = -50) {
  return pointAt(makeCountry({ gates: CIRCUIT, ...parts }), ROAD_X, z);
}

Deno.test("on land the room is the road, and where all the ground is alike it is wider", () => {
  const { roomFrom, roomTo, y, ground } = surveyed({});
  near(roomFrom, -6, 1);
  near(roomTo, 6, 1);
  equal(y, LEVEL);
  equal(ground, GROUNDS.asphalt);
  ok(surveyed({ road: "grass" }).roomTo > 10);
});

Deno.test("the room keeps clear of lava, deep water, a bank and a wall", () => {
  const isEast = (x) => x > ROAD_X + 5;
  const perils = {
    lava: { paint: (x) => isEast(x) && "lava" },
    lake: { height: (x) => isEast(x) ? -6 : LEVEL },
    bank: { height: (x) => LEVEL + Math.max(0, x - ROAD_X - 5) },
    wall: { solids: [box(ROAD_X + 7, -50, 4, 30, 9)] },
  };
  for (const [name, parts] of Object.entries(perils)) {
    const { roomFrom, roomTo } = surveyed({ road: "grass", ...parts });
    within(roomTo, 1, 3.5, name);
    ok(roomFrom < -10, name);
  }
});

Deno.test("the room goes round a patch of mud, if the road does", () => {
  const mud = (halfWidth) => ({
    paint: (x, z) => Math.abs(z + 50) < 8 && Math.abs(x - ROAD_X + 3) < halfWidth && "mud",
  });
  ok(surveyed(mud(5)).roomFrom > 1.5);
  ok(surveyed(mud(30)).roomFrom < -5);
});

Deno.test("where the route crosses itself, one way is on the bridge and one is under it", () => {
  const track = makeCountry({ gates: EIGHT, solids: BRIDGE });
  const [under, over] = [0, 5].map((leg) => pointAt(track, 0, 0, [track.route.legs[leg]]));
  equal(under.y, LEVEL);
  equal(over.y, DECK_HEIGHT);
  ok(under.roomTo > 5, "the deck is no wall to the road beneath it");
  within(over.roomTo, 3, 5.5, "the room short of the deck's edge");
  ok(track.route.points.every(({ atRamp }) => !atRamp), "its slopes are no jumps");
});

Deno.test("a ramp that ends in a drop is a jump, and nobody is restarted just before it", () => {
  const solids = [box(ROAD_X, -50, 14, 10, LEVEL + 0.8, 1.6)];
  const [near, far] = [-36, 20].map((z) => surveyed({ solids }, z));
  ok(near.atRamp && !near.hasRunUp);
  ok(!far.atRamp && far.hasRunUp);
});

Deno.test("deep water is a way for the amphibian alone", () => {
  const height = (_, z) => Math.min(LEVEL, Math.abs(z + 50) / 6 - 5);
  const [car, otter] = ["land", "amphibious"].map((kind) => surveyed({ kind, height }));
  equal(car.roomTo - car.roomFrom, 0);
  equal(otter.ground, undefined);
  ok(otter.roomTo - otter.roomFrom > 10);
});
