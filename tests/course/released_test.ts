// Players' records and ghosts are filed under these hashes, so no edit to a course may change them.

import { deepEqual } from "node:assert/strict";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { FINE_DAY } from "../../src/game/mod.ts";

const PLAY_HASHES = { "coral-bay": "a46d1a7ffc61c76b", "smugglers-reach": "cb5ad36877768bd7" };

for (const [name, expected] of Object.entries(PLAY_HASHES)) {
  Deno.test(`${name} is raced as it was released`, () => {
    const { playHash, usual } = loadCourse(findCourse(name)!);
    deepEqual([playHash, usual.weather], [expected, FINE_DAY.weather]);
  });
}
