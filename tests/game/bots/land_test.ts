import { deepEqual, equal, ok } from "node:assert/strict";
import { ITEM_NAMES, SKILLS } from "../../../src/game/mod.ts";
import { groundSpeed } from "../../../src/game/vehicle/vehicle.ts";
import { assisted, learner, LEARNERS } from "../assists/learner.ts";
import { park } from "../car/proving_ground.ts";
import {
  BRIDGE,
  CIRCUIT,
  DECK_HEIGHT,
  drivers,
  EIGHT,
  heat,
  LEVEL,
  makeCountry,
  ROAD_HALF_WIDTH,
} from "../country.ts";
import { autopilot, box, IDLE, mean, ofKind, run, runToEnd } from "../fixtures.ts";
import { keyboardBot } from "../keyboard_bot.ts";
import { within } from "../measure.ts";
import { statesDuring } from "./races.ts";

const ASPHALT = makeCountry({ gates: CIRCUIT });
/** The hairpin and the way to it are icy. */
const ICY = makeCountry({
  gates: CIRCUIT,
  paint: (x, z, isRoad) => isRoad && x > 40 && z < -100 && "ice",
});

/** Their mean time, once it has checked that all got round without a mishap. */
function cleanRace(simulation, afterTick?, commands?): number {
  runToEnd(simulation, commands, afterTick);
  const { racers } = simulation.result();
  deepEqual(
    racers.map(({ status, rescues, missedGates }) => [status, rescues, missedGates]),
    racers.map(() => ["finished", 0, 0]),
  );
  return mean(racers.map(({ time }) => time));
}

Deno.test("on land each skill is clearly faster than the one below", () => {
  const [novice, skilled, expert] = SKILLS.map((skill) =>
    cleanRace(heat(ASPHALT, { seats: drivers(ASPHALT, 4, skill) }))
  );
  within(novice / skilled, 1.06, 1.25, "a novice's time over a skilled driver's");
  within(skilled / expert, 1.06, 1.25, "a skilled driver's time over an expert's");
});

Deno.test("a bot slows for a hairpin by the grip that it has, and stays on the road", () => {
  const [dry, snowy, icy] = [[ASPHALT, "clear"], [ASPHALT, "snow"], [ICY, "clear"]].map(
    ([track, weather]) => {
      const simulation = heat(track, { weather });
      const [{ vehicle, progress }] = simulation.racers;
      let atHairpin = Infinity, ticksOff = 0;
      cleanRace(simulation, () => {
        if (progress.strayMetres > ROAD_HALF_WIDTH + 1) ticksOff++;
        if (progress.gate === 3) atHairpin = Math.min(atHairpin, groundSpeed(vehicle));
      });
      within(ticksOff / simulation.clock.tick, 0, 0.03, "the share of the lap off the road");
      return atHairpin;
    },
  );
  ok(dry > snowy + 0.5 && snowy > icy + 5, `${dry}, ${snowy}, ${icy}`);
});

Deno.test("an expert earns boosts with the handbrake, and overtakes novices from the back", () => {
  const seats = [...drivers(ASPHALT, 4, "novice"), { ...drivers(ASPHALT, 1)[0], name: "Last" }];
  const simulation = heat(ASPHALT, { seats });
  const boosts = ofKind(runToEnd(simulation), "boost").filter(({ seat }) => seat === 4);
  ok(boosts.length > 5);
  equal(simulation.result().racers[0].name, "Last");
});

Deno.test("bots fetch power-ups on land, and hit each other with them", () => {
  const crates = [-20, -90].flatMap((z) => [-184, -180, -176].map((x) => [x, z]));
  const track = makeCountry({ gates: CIRCUIT, crates });
  const events = runToEnd(heat(track, { seats: drivers(track, 6), items: ITEM_NAMES, laps: 2 }));
  ok(ofKind(events, "item-used").length >= 8);
  ok(ofKind(events, "hit").length >= 2);
});

Deno.test("a bot with its nose against a wall reverses out, and needs no rescue", () => {
  const simulation = heat(makeCountry({ gates: CIRCUIT, solids: [box(-172, -50, 2, 60, 9)] }));
  run(simulation, 7);
  park(simulation, 0, { x: -175.1, z: -50, heading: 100 });
  ok(statesDuring(simulation, 5).includes("recovering/reversing"));
  cleanRace(simulation);
});

Deno.test("bots drive over a bridge and under it", () => {
  const track = makeCountry({ gates: EIGHT, solids: BRIDGE });
  const simulation = heat(track, { seats: drivers(track, 4) });
  const heights = new Set();
  cleanRace(simulation, () => {
    const [x, y, z] = simulation.racers[0].vehicle.position;
    if (Math.hypot(x, z) < 7) heights.add(Math.abs(y - LEVEL) < Math.abs(y - DECK_HEIGHT));
  });
  equal(heights.size, 2);
});

Deno.test("bots take the otter into the water and out again", () => {
  const height = (x) => Math.max(-5, Math.min(LEVEL, (40 - x) / 8));
  const track = makeCountry({ gates: CIRCUIT, kind: "amphibious", height });
  const simulation = heat(track, { seats: drivers(track, 3, "skilled") });
  let ticksAfloat = 0;
  cleanRace(simulation, () => ticksAfloat += simulation.racers[0].car.chassis.isAfloat);
  within(ticksAfloat / simulation.clock.tick, 0.15, 0.5, "the share of the race afloat");
});

Deno.test("an elimination on land leaves two to finish", () => {
  const simulation = heat(ASPHALT, { mode: "elimination", seats: drivers(ASPHALT, 4) });
  runToEnd(simulation, IDLE);
  deepEqual(
    simulation.result().racers.map(({ status }) => status),
    ["finished", "finished", "eliminated", "eliminated"],
  );
});

Deno.test("a car can be driven well with keys and a person's reactions", () => {
  const simulation = heat(ASPHALT, { seats: [assisted({}, "hare")] });
  const byKeys = cleanRace(simulation, undefined, keyboardBot(simulation, 0).drive);
  ok(byKeys < cleanRace(heat(ASPHALT, { seats: drivers(ASPHALT, 1, "novice") })));
});

Deno.test("the steering assist takes a car round hands off, and costs an expert next to nothing", () => {
  for (const mode of ["race", "rally"]) {
    const seconds = (steering, driverFor) => {
      const simulation = heat(ASPHALT, { mode, seats: [assisted({ steering }, "hare")] });
      return cleanRace(simulation, undefined, driverFor(simulation));
    };
    const expert = seconds(false, autopilot);
    within(seconds(true, autopilot) / expert, 0.97, 1.03, "an expert's time with the assist");
    const handsOff = seconds(true, (simulation) => learner(simulation, LEARNERS["hands off"]));
    within(handsOff / expert, 1.1, 1.5, "the time hands off");
  }
});
