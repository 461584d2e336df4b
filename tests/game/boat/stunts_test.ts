import { deepEqual, equal, ok } from "node:assert/strict";
import { groundSpeed, isCapsized } from "../../../src/game/boat/boat.ts";
import { describeScene } from "../../../src/game/mod.ts";
import { Button, STICK_MAX } from "../../../src/scene/mod.ts";
import { alone, flatOut, makeTrack, ofKind, RAMP, run } from "../fixtures.ts";
import { within } from "../measure.ts";

const HELD = Button.trick | Button.drift;
const ROLL = flatOut(1, HELD);
const FLIP = { ...flatOut(0, HELD), moveY: -STICK_MAX };
const TRACK = makeTrack({ solids: [RAMP] });

/** Off the ramp, holding `command` from `from` until `to` seconds into the flight. */
function fly(command, from = 0, to = Infinity) {
  const { simulation, boat } = alone({ z: 30, speed: 28 }, TRACK);
  run(simulation, 3, flatOut(), () => boat.position[2] < -7 && boat.airSeconds > 0);
  let [seconds, pitch, wasInverted] = [0, 0, false];
  const held = () => boat.airSeconds >= from && boat.airSeconds < to ? command : flatOut();
  run(simulation, 3, held, () => {
    const [x, , z] = describeScene(simulation).racers[0].body.rotation;
    wasInverted ||= x * x + z * z > 0.9;
    if (boat.airSeconds > 0) [seconds, pitch] = [boat.airSeconds, boat.ahead[1]];
    return boat.airSeconds === 0;
  });
  const events = run(simulation, 0.1, flatOut());
  const tricks = ofKind(events, "trick").map(({ amount }) => amount);
  return { simulation, boat, events, tricks, seconds, pitch, wasInverted };
}

Deno.test("the stick pitches a boat in the air, and shortens or stretches its flight", () => {
  const [down, level, up] = [1, 0, -1].map((y) => fly({ ...flatOut(), moveY: y * STICK_MAX }));
  ok(down.pitch < level.pitch - 0.2 && up.pitch > level.pitch + 0.2);
  ok(down.seconds < level.seconds && up.seconds > level.seconds);
});

Deno.test("a ramp's flight is long enough for a roll or a flip, which earns a boost", () => {
  for (const [command, level] of [[ROLL, 1], [FLIP, 2]]) {
    for (const heldSeconds of [0.1, 0.6]) {
      const { tricks, boat, wasInverted } = fly(command, 0.2, 0.2 + heldSeconds);
      deepEqual([tricks, boat.boostLevel, wasInverted], [[1], level, true]);
      ok(boat.boostSeconds > 0);
    }
  }
});

Deno.test("a botched landing costs speed, and does not capsize", () => {
  const { seconds, boat: clean } = fly(flatOut());
  const { simulation, events, boat } = fly(ROLL, seconds - 0.85);
  deepEqual([ofKind(events, "trick-failed").length, boat.boostSeconds], [1, 0]);
  within(groundSpeed(boat) / groundSpeed(clean), 0.4, 0.7);
  run(simulation, 2, flatOut(), () => ok(!isCapsized(boat)));
});

Deno.test("a drift that is held over the waves never starts a roll", () => {
  for (const heading of [0, 90, 180, 270]) {
    const { simulation, stunt, boat } = alone({ heading, speed: 28 }, makeTrack({ swell: 3 }));
    let hops = 0;
    run(simulation, 20, ROLL, () => {
      hops += boat.airSeconds > 0.2;
      equal(stunt.isTricking, 0);
    });
    ok(hops > 0);
  }
});
