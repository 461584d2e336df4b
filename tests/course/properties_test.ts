// Files that nobody would write give a course that can be raced, or a `Failure`.

import { ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deflateSync } from "node:zlib";
import * as fc from "fast-check";
import { parse } from "jsonc-parser";
import type { Course } from "../../src/course/mod.ts";
import { DIRECTIONS, Race } from "../../src/game/mod.ts";
import { Failure } from "../../src/scene/mod.ts";
import { POND_PNG, POND_TEXT, pondWith, raceSetup, recklessDriver } from "../support/mod.ts";
import { load } from "./loading.ts";
import { chunk, header, png } from "./png_writer.ts";

type Files = Parameters<typeof load>;

/** Both outcomes must turn up, or the files prove little. */
async function checkLoading(files: fc.Arbitrary<Files>, numRuns: number, use = (_: Course) => {}) {
  let loaded = 0;
  const property = fc.property(files, (files) => {
    try {
      const course = load(...files);
      ok(course.track.terrain.heights.every(Number.isFinite) && course.track.route.lapMetres > 0);
      use(course);
      loaded++;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
    }
  });
  await fc.assert(property, { seed: 1, numRuns });
  ok(loaded > 0 && loaded < numRuns, `${loaded} of ${numRuns} loaded`);
}

/** Some bytes replaced by a few others. */
function spliced(original: Uint8Array) {
  return fc.tuple(fc.nat(original.length), fc.nat(3), fc.uint8Array({ maxLength: 3 })).map((
    [at, cut, bytes],
  ) => Buffer.concat([original.subarray(0, at), bytes, original.subarray(at + cut)]));
}

Deno.test("damaged bytes in either file", () => {
  const texts = spliced(Buffer.from(POND_TEXT)).map((json): Files => [json]);
  return checkLoading(
    fc.oneof(texts, spliced(POND_PNG).map((file): Files => [POND_TEXT, file])),
    250,
  );
});

Deno.test("any header, palette and rows in a PNG whose checksums hold", () => {
  const format = fc.record({
    depth: fc.constantFrom(1, 8, 8, 16),
    type: fc.nat(7),
    interlaced: fc.boolean(),
  });
  const parts = fc.tuple(
    format,
    fc.uint8Array(),
    fc.constantFrom(1, 2, 3, 4),
    fc.nat(40),
    fc.nat(5),
  );
  const files = parts.map(([format, palette, pixelBytes, spare, fill]): Files => {
    const rows = deflateSync(Buffer.alloc(17 * (1 + 17 * pixelBytes) + spare, fill));
    return [POND_TEXT, png(header(17, format), chunk("PLTE", palette), chunk("IDAT", rows))];
  });
  return checkLoading(files, 200);
});

Deno.test("any value in any field", () => {
  const fieldsOf = (value: unknown): [Record<string, unknown>, string][] =>
    Object.entries(typeof value === "object" ? value! : {}).flatMap(([key, inner]) => [
      [value as Record<string, unknown>, key],
      ...fieldsOf(inner),
    ]);
  const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.nat(40), fc.constant(undefined));
  const files = fc.tuple(fc.nat(fieldsOf(parse(POND_TEXT)).length - 1), values).map(
    ([at, value]): Files => {
      const course = parse(POND_TEXT);
      const [owner, key] = fieldsOf(course)[at];
      owner[key] = value;
      return [JSON.stringify(course)];
    },
  );
  return checkLoading(files, 250);
});

// Few distinct places and headings, so that things often coincide, line up and double back.
const metres = fc.constantFrom(-128, -60, -20, 0, 20, 21, 60, 128);
const at = fc.tuple(metres, metres);
const heading = fc.constantFrom(0, 37, 90, 180, 270);
const via = fc.array(at, { maxLength: 3 });
const gate = fc.record({
  at,
  heading,
  width: fc.constantFrom(12, 100),
  ways: fc.array(via, { minLength: 1, maxLength: 2 }),
});
const prop = fc.record({
  model: fc.constantFrom("ramp", "rock-stack", "pier", "sign-turn", "rock-arch"),
  at,
  heading,
  scale: fc.constantFrom(0.2, 1, 5),
});
const oddCourse = fc.record({
  sea: fc.record({ swell: fc.constantFrom(0, 3), heading }),
  scenery: fc.array(prop, { maxLength: 12 }),
  gates: fc.array(gate, { minLength: 3, maxLength: 4 }).map((gates) =>
    gates.map(({ ways, ...gate }, index) => ({
      ...gate,
      next: ways.map((via, way) => ({
        gate: index + 1 + way < gates.length ? index + 1 + way : 0,
        via,
      })),
    }))
  ),
});

Deno.test("a race either way on an odd course ends, with every number finite", () => {
  const driver = recklessDriver(1);
  let races = 0;
  return checkLoading(oddCourse.map((fields): Files => [pondWith(fields)]), 40, (course) => {
    const { track } = course.facing(DIRECTIONS[races++ % 2]);
    const simulation = new Race(raceSetup({ bots: 2 }), track);
    while (!simulation.isOver) simulation.step([driver(0, simulation.clock.tick)]);
    ok(simulation.state.save().every(Number.isFinite));
  });
});
