// `records.json`, which a person may edit. Fields that this version does not know are kept.
//
//     { "version": 1, "tables": [
//       { "course": "coral-bay", "playHash": "5d0c9a1e7b3f2c48", "mode": "race", "laps": 3,
//         "entries": [
//           { "name": "Ada", "vehicle": "wasp", "seconds": 158.317,
//             "date": "2027-01-04", "rules": 1 } ] } ] }

import * as v from "valibot";
import { JsonFile } from "../../course/mod.ts";
import { NewerFile } from "../../match/mod.ts";
import type { KeptFormat } from "./kept_file.ts";

const RECORDS_VERSION = 1;
const LONGEST_SECONDS = 1_000_000;

const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.looseObject(entries, ({ received }) => (
    received === "undefined" ? "is missing" : "must be an object in { }"
  ));
const list = <Item extends v.GenericSchema>(item: Item) => v.array(item, "must be a list in [ ]");

const TEXT = "must be text in quotes, of at most 255 characters";
const text = v.pipe(v.string(TEXT), v.maxLength(255, TEXT));

/** Text that is only ever shown, on one line. */
const label = v.pipe(text, v.transform((typed) => typed.replace(/\p{Cc}+/gu, " ").trim()));
const name = v.pipe(
  label,
  v.excludes("\ufffd", "holds a letter that cannot be read: save the file as UTF-8"),
);

/** With or without quotes. */
const number = (message: string) =>
  v.union([v.number(), v.pipe(v.string(), v.decimal(message), v.transform(Number))], message);

const COUNT = "must be a whole number";
const count = v.pipe(number(COUNT), v.safeInteger(COUNT), v.minValue(0, COUNT));

const SECONDS = `must be a number above 0 and up to ${LONGEST_SECONDS}, such as 95.25`;
const seconds = v.pipe(
  number(SECONDS),
  v.gtValue(0, SECONDS),
  v.maxValue(LONGEST_SECONDS, SECONDS),
);

const remark = v.nullish(label, "");

const Entry = fields({
  name,
  vehicle: remark,
  seconds,
  points: v.optional(count),
  date: remark,
  rules: count,
});
const Table = fields({
  course: text,
  playHash: text,
  mode: text,
  laps: count,
  entries: list(Entry),
});
const Records = fields({
  version: v.pipe(count, v.value(RECORDS_VERSION, `must be ${RECORDS_VERSION}`)),
  tables: list(Table),
});

export type Records = v.InferOutput<typeof Records>;

export const RECORDS_FORMAT: KeptFormat<Records> = {
  mostMegabytes: 32,
  decode(bytes, path) {
    const file = new JsonFile(path, bytes);
    if (file.version > RECORDS_VERSION) throw new NewerFile(path, file.version);
    return file.check(Records);
  },
};

export function noRecords(): Records {
  return { version: RECORDS_VERSION, tables: [] };
}

/** Throws rather than write what would be taken for damage. */
export function encodeRecords(records: Records): Uint8Array {
  return new TextEncoder().encode(`${JSON.stringify(v.parse(Records, records), null, 2)}\n`);
}
