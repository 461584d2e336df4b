// Data that has gained or lost fields still reads.

import { deepEqual } from "node:assert/strict";
import * as fc from "fast-check";
import {
  type Field,
  list,
  moving,
  nullable,
  oneOf,
  steady,
  struct,
  text,
  whole,
} from "../../../src/match/replay/fields.ts";
import { SheetReader, SheetWriter } from "../../../src/match/replay/sheet.ts";

function carry<In, Out>(values: In[], written: Field<In>, read: Field<Out>) {
  const sheet = new SheetWriter();
  values.forEach(written.writer(sheet, "data"));
  return values.map(read.reader(new SheetReader(sheet.toBytes()), "data"));
}

Deno.test("lists whose items come and go read back as written", async () => {
  const item = struct({ id: whole, x: moving(1), name: nullable(text) });
  const field = list(item, 20, ({ id }) => id);
  const items = fc.array(fc.record(
    { id: fc.integer({ min: -3, max: 9 }), x: fc.integer(), name: fc.option(fc.string()) },
    { noNullPrototype: true },
  ));
  const property = fc.property(fc.array(items), (lists) => {
    deepEqual(carry(lists, field, field), lists);
  });
  await fc.assert(property, { seed: 1 });
});

Deno.test("a reader skips what it does not know, and fills in what is missing", () => {
  const written = struct({ x: moving(4), gait: text, wheels: list(whole, 4) });
  const read = struct({
    x: steady(100),
    gait: oneOf("stand", "walk"),
    scale: steady(8, 1),
    hat: nullable(text),
    doors: list(whole, 4),
  });
  const values = [{ x: 1.25, gait: "walk", wheels: [1, 2] }, { x: -3, gait: "hop", wheels: [] }];
  deepEqual(carry(values, written, read), [
    { x: 1.25, gait: "walk", scale: 1, hat: null, doors: [] },
    { x: -3, gait: "stand", scale: 1, hat: null, doors: [] },
  ]);
});

Deno.test("a number that is not finite does not spoil those after it", () => {
  deepEqual(carry([1, NaN, Infinity, 2], moving(1), moving(1)), [1, 0, 2 ** 44, 2]);
});
