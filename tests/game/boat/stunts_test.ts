import { deepEqual, equal, ok } from "node:assert/strict";
import { groundSpeed, isCapsized } from "../../../src/game/vehicle/vehicle.ts";
import { Button, STICK_MAX } from "../../../src/scene/mod.ts";
import { alone, flatOut, makeTrack, ofKind, RAMP, run } from "../fixtures.ts";
import { within } from "../measure.ts";

const HELD = Button.trick | Button.drift;
const ROLL = flatOut(1, HELD);
const FLIP = { ...flatOut(0, HELD), moveY: -STICK_MAX };
const TRACK = makeTrack({ solids: [RAMP] });

/** Off the ramp, holding `command` from `from` until `to` seconds into the flight. */
function fly(command, from = 0, to = Infinity) {
  const { simulation, vehicle } = alone({ z: 30, speed: 28 }, TRACK);
  run(simulation, 3, flatOut(), () => vehicle.position[2] < -7 && vehicle.airSeconds > 0);
  let [seconds, pitch, wasInverted] = [0, 0, false];
  const held = () => vehicle.airSeconds >= from && vehicle.airSeconds < to ? command : flatOut();
  run(simulation, 3, held, () => {
    const [x, , z] = simulation.scene().racers[0].body.rotation;
    wasInverted ||= x * x + z * z > 0.9;
    if (vehicle.airSeconds > 0) [seconds, pitch] = [vehicle.airSeconds, vehicle.ahead[1]];
    return vehicle.airSeconds === 0;
  });
  const events = run(simulation, 0.1, flatOut());
  const tricks = ofKind(events, "trick").map(({ amount }) => amount);
  return { simulation, vehicle, events, tricks, seconds, pitch, wasInverted };
}

Deno.test("the stick pitches a boat in the air, and shortens or stretches its flight", () => {
  const [down, level, up] = [1, 0, -1].map((y) => fly({ ...flatOut(), moveY: y * STICK_MAX }));
  ok(down.pitch < level.pitch - 0.2 && up.pitch > level.pitch + 0.2);
  ok(down.seconds < level.seconds && up.seconds > level.seconds);
});

Deno.test("a ramp's flight is long enough for a roll or a flip, which earns a boost", () => {
  for (const [command, level] of [[ROLL, 1], [FLIP, 2]]) {
    for (const heldSeconds of [0.1, 0.6]) {
      const { tricks, vehicle, wasInverted } = fly(command, 0.2, 0.2 + heldSeconds);
      deepEqual([tricks, vehicle.boostLevel, wasInverted], [[1], level, true]);
      ok(vehicle.boostSeconds > 0);
    }
  }
});

Deno.test("a botched landing costs speed, and does not capsize", () => {
  const { seconds, vehicle: clean } = fly(flatOut());
  const { simulation, events, vehicle } = fly(ROLL, seconds - 0.85);
  deepEqual([ofKind(events, "trick-failed").length, vehicle.boostSeconds], [1, 0]);
  within(groundSpeed(vehicle) / groundSpeed(clean), 0.4, 0.7);
  run(simulation, 2, flatOut(), () => ok(!isCapsized(vehicle)));
});

Deno.test("a drift that is held over the waves never starts a roll", () => {
  for (const heading of [0, 90, 180, 270]) {
    const { simulation, stunt, vehicle } = alone({ heading, speed: 28 }, makeTrack({ swell: 3 }));
    let hops = 0;
    run(simulation, 20, ROLL, () => {
      hops += vehicle.airSeconds > 0.2;
      equal(stunt.isTricking, 0);
    });
    ok(hops > 0);
  }
});
