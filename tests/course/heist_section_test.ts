import { deepEqual, notEqual } from "node:assert/strict";
import { join } from "node:path";
import { findCourse } from "../../src/course/mod.ts";
import { load, refuses } from "./loading.ts";
import { meadow } from "./meadow.ts";

const FOLDER = findCourse("fish-quay");
const WATER = [-38, 8];

function loadWith(fields, scenery = []) {
  const file = JSON.parse(Deno.readTextFileSync(join(FOLDER, "course.json")));
  Object.assign(file.heist, fields);
  file.scenery.push(...scenery);
  return load(JSON.stringify(file, null, 1), Deno.readFileSync(join(FOLDER, "height.png")));
}

Deno.test("a guard's stop is a bare place, or says how long he waits and which way he looks", () => {
  const path = [[-45, -11], { at: [-32, -11], seconds: 3, heading: 90 }];
  const { track, playHash } = loadWith({ guards: [{ path }] });
  deepEqual(track.data.level.guards, [{
    path: [{ at: [-45, -11], seconds: 1 }, path[1]],
    sight: 9,
  }]);
  notEqual(playHash, loadWith({}).playHash);
});

Deno.test("a level that cannot be played is refused, and the error names the field", () => {
  const guards = [{ path: [[-45, -11], WATER] }];
  refuses(() => loadWith({ start: { at: WATER } }), /heist\.start\.at is in the water/);
  refuses(() => loadWith({ start: { at: [-46, -24] } }), /heist\.start\.at has no room to stand/);
  refuses(() => loadWith({ coins: [WATER] }), /heist\.coins\[0\] cannot be walked to/);
  refuses(() => loadWith({ guards }), /heist\.guards\[0\]\.path\[1\] cannot be walked to/);
  refuses(() => loadWith({ coins: [[2000, 0]] }), /heist is too spread out/);
  refuses(() => loadWith({ pickups: [{ at: [0, 0], item: "rocket" }] }), /must be one of pebble/);
  refuses(
    () => loadWith({}, [{ model: "railings", at: [-46, 2] }]),
    /heist\.chest\.at cannot be walked to/,
  );
});

Deno.test("a level whose guards' ways would take too long to find is refused", () => {
  const level = (path, scenery = []) => () =>
    meadow({
      gates: undefined,
      heist: { start: { at: [-78, -78] }, chest: { at: [78, 78] }, guards: [{ path }] },
      scenery,
    });
  const posts = Array.from({ length: 50 * 50 }, (_, at) => (
    { model: "bollard", at: [at % 50 * 2.9 - 72, Math.floor(at / 50) * 2.9 - 72 + at % 7 / 5] }
  ));
  refuses(level([[-78, 0]], posts), /heist cuts its floor into more than 12000 pieces/);
  refuses(
    level([[-76, 0], [76, 0], [-76, 0], [76, 0]]),
    /guards\[0\]\.path is a walk of over 600 m/,
  );
});
