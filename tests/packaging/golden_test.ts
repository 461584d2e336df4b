// With every other test whose name holds "golden hash", `deno task cross` runs these on the other
// CPU architecture. Each machine on a LAN generates a `random:` course for itself.

import { deepEqual } from "node:assert/strict";
import { createHash } from "node:crypto";
import { generateCourse } from "../../src/course/generate/mod.ts";
import { memoryStore, readCourse } from "../../src/course/mod.ts";
import { encodeCourse } from "../../src/course/write.ts";
import { botSeats, FLEETS, ITEM_NAMES, simulate } from "../../src/game/mod.ts";

/** Seed 1, and one lap. Any change to the generator or to the rules changes these. */
const GOLDEN_HASHES = {
  sea: { files: "93d4f0ca341da945", race: "0ba2df7791941ea7", trial: "bacfcf3ce15d2958" },
  land: { files: "ea72ad108b4f5cd2", race: "02bc0059e11f30af", trial: "8f5747c1508bd58e" },
};

const MATCHES = { race: { bots: 4, items: ITEM_NAMES }, trial: { bots: 1, items: [] } };

for (const [kind, golden] of Object.entries(GOLDEN_HASHES)) {
  Deno.test(`a generated ${kind} course, and matches on it, have their golden hashes`, () => {
    const files = encodeCourse(generateCourse(1, kind)), bytes = createHash("sha256");
    for (const [name, content] of Object.entries(files)) bytes.update(name).update(content);
    const { name, track, usual } = readCourse(kind, memoryStore(files, kind));
    const hashes = Object.entries(MATCHES).map(([mode, { bots, items }]) => {
      const seats = botSeats(bots, "expert", 1, [], FLEETS[kind]);
      const match = simulate(
        { mode, course: name, seed: 1, laps: 1, items, seats, ...usual },
        track,
      );
      while (!match.isOver) match.step([]);
      return [mode, match.state.hash()];
    });
    deepEqual({ files: bytes.digest("hex").slice(0, 16), ...Object.fromEntries(hashes) }, golden);
  });
}
