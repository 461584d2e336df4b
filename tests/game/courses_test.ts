// What the built-in courses are like to drive.

import { deepEqual, ok } from "node:assert/strict";
import { BOAT_NAMES, DIRECTIONS, lerp } from "../../src/game/mod.ts";
import {
  autopilot,
  COURSES,
  FIRST_COURSES,
  flatOut,
  IS_FULL,
  mean,
  player,
  run,
  runToEnd,
  secondsUntil,
  seeds,
  started,
} from "./fixtures.ts";
import { within } from "./measure.ts";

/** A lone bot's second lap: its time, and what `sample` made of each tick. */
function flyingLap(track, { vehicle = "skipjack", seed = 1, style = {}, sample = () => {} } = {}) {
  const simulation = started(track, [player(vehicle)], { seed, laps: 2 });
  const [racer] = simulation.racers;
  const samples = [];
  runToEnd(simulation, autopilot(simulation, 0, style), () => {
    if (racer.progress.lap === 2) samples.push(sample(racer));
  });
  return { seconds: racer.progress.lastLap, samples };
}

function usualLap(track, vehicle, style) {
  return mean(seeds(5).map((seed) => flyingLap(track, { vehicle, seed, style }).seconds));
}

const LAPS = FIRST_COURSES.map(({ track }) =>
  BOAT_NAMES.map((vehicle) => ({
    vehicle,
    longWay: usualLap(track, vehicle, { shortCutChance: 0 }),
    shortCut: usualLap(track, vehicle, { shortCutChance: 1 }),
    noDrift: usualLap(track, vehicle, { shortCutChance: 0, drifts: false }),
  }))
);

Deno.test("over the first two courses the boats are within 1.5% of each other", () => {
  const paces = BOAT_NAMES.map((_, vehicle) =>
    mean(LAPS.flatMap((laps) => [laps[vehicle].longWay, laps[vehicle].shortCut]))
  );
  within(Math.max(...paces) / Math.min(...paces), 1, 1.015, `the spread of ${paces}`);
});

/** The longest run of true, in seconds, on a lap that joins up with itself. */
function longestRun(ticks) {
  let [current, longest] = [0, 0];
  for (const holds of [...ticks, ...ticks]) {
    longest = Math.max(longest, current = holds ? current + 1 : 0);
  }
  return longest / 60;
}

/** From where the chase camera would be, with nothing but water in between. */
function canSee({ terrain }, point, [x, z]) {
  const [eyeX, eyeZ] = [point.x - 8 * point.aheadX, point.z - 8 * point.aheadZ];
  const bearing = Math.atan2(point.metresRight(x, z), point.metresAhead(x, z) + 8);
  return Math.abs(bearing) < 45 * Math.PI / 180 &&
    seeds(60).every((step) =>
      terrain.heightAt(lerp(eyeX, x, step / 60), lerp(eyeZ, z, step / 60)) < 1
    );
}

FIRST_COURSES.forEach(({ name, track }, course) => {
  const laps = LAPS[course];

  Deno.test(`a lap of ${name} takes 55 to 60 s`, () => {
    for (const { vehicle, longWay, shortCut } of laps) {
      within((longWay + shortCut) / 2, 55, 60, vehicle);
    }
  });

  Deno.test(`on ${name} a bot that drifts laps at least 3% faster, in every boat`, () => {
    for (const { vehicle, longWay, noDrift } of laps) {
      within(1 - longWay / noDrift, 0.03, 0.12, vehicle);
    }
  });

  Deno.test(`${name}'s short cut gains about a second`, () => {
    within(mean(laps.map(({ longWay, shortCut }) => longWay - shortCut)), 0.6, 1.5);
  });

  Deno.test(`missing the ramp on ${name}'s short cut costs far more than the cut gains`, () => {
    const [, cut] = track.route.gates.find(({ legs }) => legs.length > 1).legs;
    const approach = cut.points.find(({ atRamp }) => atRamp);
    const [clean, ...botched] = [0, -1, 1].map((swerve) => {
      const simulation = started(track, [player()]);
      const [{ progress }] = simulation.racers;
      const drive = autopilot(simulation, 0, { shortCutChance: 1 });
      run(simulation, 60, drive, () => progress.point === approach.index - 2);
      run(simulation, 0.7, swerve ? flatOut(swerve * 0.8) : drive);
      return secondsUntil(simulation, drive, () => progress.gate === cut.to.index + 1);
    });
    for (const seconds of botched) within(seconds - clean, 2, 15);
  });

  Deno.test(`no 8 s of ${name} pass without a turn or a jump`, () => {
    for (const seed of seeds(8)) {
      const sample = ({ vehicle: { velocity, ramping } }) => ({
        course: Math.atan2(velocity[0], velocity[2]),
        ramping,
      });
      const { samples } = flyingLap(track, {
        seed,
        vehicle: BOAT_NAMES[seed >> 1 & 3],
        style: { shortCutChance: seed % 2 },
        sample,
      });
      // A turn is 45 degrees of course within 2 s. Hops off waves do not count as jumps.
      const isDull = samples.map(({ ramping }, tick) => {
        const turned = samples[(tick + 60) % samples.length].course - samples.at(tick - 60).course;
        return !ramping && Math.cos(turned) > Math.SQRT1_2;
      });
      within(longestRun(isDull), 0, 8);
    }
  });

  Deno.test(`${name} has a long stretch of open sea that throws a boat into the air`, () => {
    const samples = seeds(4).flatMap((seed) =>
      flyingLap(track, {
        seed,
        sample: ({ vehicle: { position, airSeconds }, progress }) => ({
          isOpen: track.terrain.heightAt(position[0], position[2]) < -9,
          isFlying: airSeconds > 0,
          onRamp: track.route.points[progress.point].atRamp,
        }),
      }).samples
    );
    within(longestRun(samples.map(({ isOpen }) => isOpen)), 8, 25, "seconds of open sea");
    const offRamps = samples.filter((_, tick) =>
      !samples[tick].onRamp &&
      !samples.slice(Math.max(0, tick - 100), tick).some(({ onRamp }) => onRamp)
    );
    const airShare = (open) =>
      mean(
        offRamps.filter(({ isOpen }) => isOpen === open).map(({ isFlying }) => Number(isFlying)),
      );
    within(airShare(true), 0.18, 0.38, "the share of open sea spent in the air");
    within(airShare(false), 0.02, 0.12, "the share of sheltered water spent in the air");
  });
});

for (const { name, track, facing } of COURSES) {
  Deno.test(`${name} has medals each way that an expert's lap earns, and a short cut worth taking`, () => {
    for (const direction of DIRECTIONS) {
      const { track } = facing(direction), { gold, bronze } = track.data.medalLapSeconds;
      const [longWay, shortCut] = [0, 1].map((shortCutChance) =>
        mean(
          seeds(IS_FULL ? 12 : 3).map((seed) =>
            flyingLap(track, { seed, style: { shortCutChance } }).seconds
          ),
        )
      );
      within(longWay, 0.98 * gold, bronze, `a lap ${direction}`);
      within(longWay - shortCut, 0.1, 5, `the short cut's gain ${direction}`);
    }
  });

  Deno.test(`from everywhere on ${name} a buoy of the next gate is in view`, () => {
    // A later course's short cut may hide its way out, as part of the risk.
    const mayHide = ({ leg }) =>
      leg !== leg.from.legs[0] && !FIRST_COURSES.some((first) => first.name === name);
    const blind = track.route.points.filter((point) => {
      const gate = point.leg.to;
      const isClose = Math.hypot(gate.x - point.x, gate.z - point.z) < 25;
      return !isClose && !mayHide(point) &&
        ![-1, 1].some((side) => canSee(track, point, gate.beside(side * gate.halfWidth)));
    });
    deepEqual(
      blind.map(({ x, z, leg }) => `gate ${leg.to.index} from ${Math.round(x)}, ${Math.round(z)}`),
      [],
    );
    ok(track.route.legs.every(({ metres }) => metres < 250));
  });
}
