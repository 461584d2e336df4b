import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { uprightness } from "../../../src/game/vehicle/vehicle.ts";
import { BOAT_NAMES, clamp } from "../../../src/game/mod.ts";
import { putOnRoute } from "../../../src/game/race/grid.ts";
import { Button } from "../../../src/scene/mod.ts";
import {
  alone,
  autopilot,
  box,
  CALM,
  FIRST_COURSES,
  flatOut,
  IDLE,
  makeTrack,
  ofKind,
  player,
  put,
  RAMP,
  run,
  secondsUntil,
  SOME_LAYOUTS,
  started,
} from "../fixtures.ts";
import { between, forAll, near, within } from "../measure.ts";

const RESCUE = { ...IDLE, buttons: Button.rescue };
const SWELL = makeTrack({ swell: 1.8 });

const TROUBLES = {
  "capsized": () => {
    const capsized = alone({}, SWELL);
    capsized.vehicle.rotation.set([0, 0, 1, 0]);
    return capsized;
  },
  "beached": () => alone({ x: 45, y: 2 }, makeTrack({ ground: (x) => clamp((x - 30) / 5, -8, 1) })),
  "aground on a shoal in a swell": () =>
    alone({ x: 45 }, makeTrack({ swell: 1.8, ground: (x) => x > 30 ? -0.2 : -8 })),
  "stranded on a rock": () =>
    alone({ x: 40, y: 4 }, makeTrack({ solids: [box(40, 0, 20, 20, 3)] })),
  "short of a jump": () =>
    alone(
      { z: -18 },
      makeTrack({ solids: [RAMP], ground: (_, z) => Math.abs(z + 26) < 4 ? 0.7 : -8 }),
    ),
  "out of bounds": () => alone({ x: -80, heading: 270 }),
};

for (const [trouble, begin] of Object.entries(TROUBLES)) {
  Deno.test(`a boat that is ${trouble} is put back within 3 s, upright and facing the right way`, () => {
    for (const command of [IDLE, flatOut()]) {
      const { simulation, vehicle, progress } = begin();
      within(secondsUntil(simulation, command, () => progress.rescues === 1), 1, 3);
      near(uprightness(vehicle), 1, 1e-6);
      near(vehicle.heading[1], -1, 1e-6);
      near(vehicle.position[0], 0, 1e-3);
    }
  });
}

Deno.test("a boat out of bounds is warned, and is left alone if it comes back", () => {
  const { simulation } = alone({ x: -80, heading: 90 });
  run(simulation, 0.2);
  equal(simulation.scene().racers[0].standing.warning, "off-course");
  deepEqual(run(simulation, 4, flatOut()), []);
});

/** A racer on its first lap, with every gate up to `point` behind it. */
function arriveAt(track, point, vehicle) {
  const simulation = started(track, [player(vehicle)]);
  const [racer] = simulation.racers;
  Object.assign(racer.progress, { lap: 1, circuit: 1, judgedMetres: point.lapMetres + 1 });
  putOnRoute(racer, simulation, point, 0, 0);
  return { simulation, ...racer };
}

for (const { name, track } of SOME_LAYOUTS) {
  Deno.test(`from all round ${name} a rescue goes back a little, and leaves a clean run`, () => {
    for (const point of track.route.points) {
      const { simulation, progress } = arriveAt(track, point, BOAT_NAMES[point.index % 4]);
      const { metres } = progress;
      run(simulation, 1 / 60, RESCUE);
      // Near a jump it goes back to the start of the run-up.
      const isByJump = track.route.points.some(({ atRamp, x, z }) =>
        atRamp && Math.hypot(x - point.x, z - point.z) < 70
      );
      within(
        metres - progress.metres,
        12,
        isByJump ? 150 : 50,
        `the setback from point ${point.index}`,
      );
      const shortCutChance = Number(point.leg !== point.leg.from.legs[0]);
      const drive = autopilot(simulation, 0, { shortCutChance });
      const events = run(simulation, 10, drive, () => progress.metres > metres + 60);
      ok(progress.metres > metres + 60, `stuck after point ${point.index}`);
      const mishaps = events.filter(({ kind }) => ["bump", "rescue", "gate-missed"].includes(kind));
      deepEqual(mishaps, [], `after point ${point.index}`);
    }
  });

  Deno.test(`a boat dropped anywhere near ${name}'s route gains nothing by a rescue`, () => {
    const offset = between(-60, 60);
    const index = fc.noBias(fc.nat(track.route.points.length - 1));
    return forAll(300, { index, east: offset, south: offset }, ({ index, east, south }) => {
      const point = track.route.points[index];
      const { simulation, vehicle, progress } = arriveAt(track, point);
      const [x, z] = [point.x + east, point.z + south];
      put(simulation, 0, { x, z, y: Math.max(0, track.terrain.heightAt(x, z)) });
      // Where gates are close together, the drop itself may miss enough of them to end the race.
      fc.pre(ofKind(run(simulation, 0.1), "disqualified").length === 0);
      const { metres } = progress;
      run(simulation, 1 / 60, RESCUE);
      ok(progress.metres < metres, `from ${metres} m to ${progress.metres} m`);
      ok(track.terrain.heightAt(vehicle.position[0], vehicle.position[2]) < -1);
      deepEqual(ofKind(run(simulation, 5), "rescue"), [], "it is not in trouble again");
    });
  });
}

Deno.test("a rescue back over the line does not count the lap twice", () => {
  const { simulation, vehicle, progress } = alone({ z: -295, speed: 20 });
  run(simulation, 0.5, flatOut());
  run(simulation, 1 / 60, RESCUE);
  ok(vehicle.position[2] > -300 && progress.metres < 0);
  deepEqual(run(simulation, 3, flatOut()), []);
  equal(progress.lap, 1);
  near(progress.metres, -300 - vehicle.position[2], 0.1);
});

Deno.test("holding the button is one rescue, and pressing it again is another", () => {
  const { simulation, progress } = alone();
  run(simulation, 10, RESCUE);
  equal(progress.rescues, 1);
  run(simulation, 0.1);
  run(simulation, 0.1, RESCUE);
  equal(progress.rescues, 2);
});

Deno.test("a rescue's rolling start does not beat a standing one", () => {
  for (const name of BOAT_NAMES) {
    const [plain, rescued] = [0, Button.rescue].map((buttons) => {
      const { simulation, progress } = alone({ z: -1.9 }, CALM, name);
      run(simulation, 8, flatOut(0, buttons));
      return progress.metres;
    });
    ok(rescued < plain, name);
  }
});

Deno.test("boats rescued from one place are put down apart", () => {
  const simulation = started(CALM, Array.from({ length: 8 }, () => player()));
  simulation.racers.forEach(({ seat }) => put(simulation, seat, { x: 20 + 6 * seat }));
  run(simulation, 1 / 60, RESCUE);
  const places = simulation.racers.map(({ vehicle }) => vehicle.position);
  places.forEach(([x, , z], seat) => {
    for (const other of places.slice(0, seat)) {
      within(Math.hypot(other[0] - x, other[2] - z), 5, 40);
    }
  });
});

Deno.test("a rescued boat does not turn solid inside a rival", () => {
  const simulation = started(CALM, [player(), player()]);
  put(simulation, 0, {});
  put(simulation, 1, { x: 0.5 });
  simulation.racers[0].vehicle.ghostSeconds = 0.5;
  run(simulation, 2);
  deepEqual(simulation.racers.map(({ vehicle }) => vehicle.position[0]), [0, 0.5]);
});

for (const { name, track } of FIRST_COURSES) {
  Deno.test(`a boat that falls short of ${name}'s jump goes on by the main way`, () => {
    const simulation = started(track, [player()]);
    const [racer] = simulation.racers;
    const bar = track.route.points.findLast(({ isBarred }) => isBarred).previous.previous;
    racer.progress.gate = bar.leg.from.index;
    putOnRoute(racer, simulation, bar, 0, 0);
    const before = racer.progress.metres;
    equal(
      ofKind(run(simulation, 3, IDLE, (events) => ofKind(events, "rescue").length > 0), "rescue")
        .length,
      1,
    );
    ok(track.route.points[racer.progress.point].leg === bar.leg.from.legs[0]);
    within(before - racer.progress.metres, 0, 60);
  });
}
