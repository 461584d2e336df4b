// What a course on land adds to the format.

import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { loadCourse, standingFaults } from "../../src/course/mod.ts";
import { Folder, pondWith } from "../support/mod.ts";
import { refuses } from "./loading.ts";
import { box, meadow, painted, swatch } from "./meadow.ts";

const near = ([x, z]: number[], metres: number) => (east: number, south: number) =>
  Math.hypot(east - x, south - z) < metres;
const pit = (isIn) => ({ "height.png": painted((x, z) => [isIn(x, z) ? 0 : 255]) });
const lava = (isIn) => ({ "ground.png": painted((x, z) => swatch(isIn(x, z) ? "lava" : "dirt")) });

const HEIST = { start: { at: [0, 0] }, chest: { at: [20, 0] }, guards: [{ path: [[10, 10]] }] };

Deno.test("a gate is marked by what suits the place where it stands", () => {
  const { props } = meadow({ kind: "amphibious" }, pit(near([60, 0], 30)));
  const [ashore, afloat] = [["checkpoint-left", "checkpoint-right"], ["buoy-left", "buoy-right"]];
  deepEqual(props.map(({ model }) => model), ["start-gantry", ...ashore, ...afloat, ...ashore]);
});

Deno.test("no gate or grid may be where a car cannot", () => {
  refuses(() => meadow({}, lava(near([60, 0], 6))), /line \d+: gates\[2\]\.at is in lava/);
  refuses(() => meadow({}, pit(near([0, 60], 20))), /gates\[3\]\.at is in water too deep/);
  refuses(() => meadow({ hulls: [box([0, 2, -60], [4, 3, 4])] }), /gates\[1\]\.at is inside/);
  refuses(() => meadow({}, lava((x, z) => x < -30 && z > 3 && z < 30)), /\[0\].*grid in lava/);
  ok(meadow({ hulls: [box([0, 7, -60], [4, 3, 4])] }), "under a bridge");
});

Deno.test("a sea course with a gate in a rock still loads, and the fault can be asked for", () => {
  using folder = Folder.course(pondWith({ scenery: [{ model: "rock", at: [40, 0] }] }));
  deepEqual(standingFaults(loadCourse(folder.path).track).map(({ gate }) => gate), [2]);
});

Deno.test("a course needs gates, unless it is for a mode that has none", () => {
  refuses(() => meadow({ gates: undefined }), /gates is missing/);
  const level = meadow({ gates: undefined, heist: HEIST, hulls: [box([9, 2, -9], [2, 2, 2])] });
  deepEqual([level.modes, level.map.walls!.length], [["heist"], 1]);
  equal(level.facing("reverse").map.gates.length, 0);
  deepEqual([meadow().modes.includes("rally"), meadow().map.walls], [true, undefined]);
});

Deno.test("the play hash follows all that land adds to play", () => {
  const rock = { model: "rock", at: [0, 0] };
  const hashes = [
    meadow(),
    meadow({ kind: "amphibious" }),
    meadow({}, lava(near([0, 0], 5))),
    meadow({}, lava(near([0, 0], 9))),
    meadow({ scenery: [rock] }),
    meadow({ scenery: [{ ...rock, y: 9 }] }),
    meadow({ hulls: [box([0, 2, 0], [2, 2, 2])] }),
    meadow({ hulls: [box([0, 2, 0], [2, 3, 2])] }),
    meadow({ heist: HEIST }),
    meadow({ heist: { ...HEIST, coins: [[5, 0]] } }),
  ].map(({ playHash }) => playHash);
  equal(new Set(hashes).size, hashes.length);
  equal(meadow({ $schema: "x", scenery: [{ ...rock, model: "palm", y: 9 }] }).playHash, hashes[0]);
});

Deno.test("in reverse, a ramp on land moves to the other bank of its river", () => {
  const gates = [[0, 100, 0], [0, -100, 0], [100, 0, 180]]
    .map(([x, z, heading]) => ({ at: [x, z], heading }));
  const scenery = [{ model: "land-ramp", at: [0, 20] }];
  const river = pit((x, z) => Math.abs(x) < 30 && Math.abs(z) < 7);
  const rampOf = ({ props }) => props.find(({ model }) => model === "land-ramp");
  const { position: [x, , z], heading } = rampOf(
    meadow({ gates, scenery }, river).facing("reverse"),
  );
  ok(Math.abs(x) < 1 && Math.abs(z + 20) < 5 && Math.abs(heading - 180) < 2, `${x}, ${z}`);
  notEqual(rampOf(meadow({ gates, scenery }).facing("reverse")).position[2], z);
});

Deno.test("a terrain's lowest height may not be above its highest", () => {
  refuses(() => meadow({ terrain: { size: 256, lowest: 9, highest: 2 } }), /terrain\.lowest must/);
});
