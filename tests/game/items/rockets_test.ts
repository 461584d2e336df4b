import { deepEqual, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { putOnRoute } from "../../../src/game/race/grid.ts";
import { box, COURSES, DEEP, FIRST_COURSES, makeTrack, ofKind } from "../fixtures.ts";
import { between, forAll, within } from "../measure.ts";
import { range } from "./range.ts";

const anyRocket = fc.constantFrom("rocket", "triple-rockets", "homing-rocket", "leader-rocket");

Deno.test("a rocket never passes through a boat", () => {
  const cases = {
    item: anyRocket,
    x: between(-1, 1),
    z: between(-60, -8),
    speed: between(0, 50),
    heading: fc.constantFrom(0, 180),
  };
  return forAll(80, cases, ({ item, ...pose }) => {
    const { use, play, seats } = range([{}, pose]);
    use(0, item);
    play(3);
    deepEqual(seats("hit"), [1]);
  });
});

Deno.test("a rocket never passes through a wall, however thin", () => {
  const cases = { item: anyRocket, z: between(3, 40), heading: between(-50, 50) };
  const track = makeTrack({ solids: [box(0, 0, 200, 0.01, 12)] });
  return forAll(80, cases, ({ item, ...pose }) => {
    const { use, play, events } = range([pose], track);
    use(0, item);
    play(2);
    within(ofKind(events, "explosion")[0].position[2], 0, 2);
  });
});

Deno.test("land stops a rocket", () => {
  const track = makeTrack({ ground: (_, z) => z === -20 ? 2 : DEEP });
  return forAll(20, { z: between(0, 10) }, (pose) => {
    const { use, play, seats } = range([pose, { z: -40 }], track);
    use(0, "rocket");
    play(2);
    deepEqual([seats("explosion"), seats("hit")], [[0], []]);
  });
});

Deno.test("a rocket skims a heavy swell", () => {
  const track = makeTrack({ swell: 3 });
  const { use, play, things, scene } = range([{ z: 100 }], track);
  use(0, "rocket");
  play(3, () => {
    const [x, y, z] = things("rocket")[0].body.position;
    within(y - track.waterHeight(x, z, scene().seconds), 0.79, 2);
  });
});

for (const { name, track } of COURSES) {
  Deno.test(`on ${name} guided rockets find their way round the islands`, () => {
    const bare = Object.assign(Object.create(track), { data: { ...track.data, mines: [] } });
    const lap = track.route.gates.flatMap(({ legs }) => legs[0].points);
    const misses = [];
    for (const [item, points] of [["homing-rocket", 45], ["leader-rocket", 150]]) {
      for (let from = 0; from + points < lap.length; from += 12) {
        // A boat that was set down there would be under the ramp.
        if (lap[from].atRamp || lap[from + points].atRamp) continue;
        const { simulation, racers, use, play, seats } = range([{}, {}], bare);
        [lap[from], lap[from + points]].forEach((point, seat) => {
          racers[seat].progress.judgedMetres = 1e6;
          putOnRoute(racers[seat], simulation, point, (point.roomFrom + point.roomTo) / 2, 0);
        });
        use(0, item);
        play(10, () => simulation.field.count === 0);
        if (seats("hit")[0] !== 1) misses.push(`${item} from point ${from}`);
      }
    }
    // A rocket sees through walls, so in a tight place it may cut a corner and hit one.
    const isOpen = FIRST_COURSES.some((first) => first.name === name);
    ok(misses.length <= (isOpen ? 0 : 3), `${misses}`);
  });
}
