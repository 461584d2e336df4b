// The kinds of value in `course.json`, each with what to say when it is wrong.

import * as v from "valibot";
import { colourFromHex } from "../scene/mod.ts";

export const between = (least: number, most: number) => {
  const message = `must be a number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
};

export const list = <Item extends v.GenericSchema>(item: Item, fewest: number, most: number) => {
  const message = `must be a list of ${fewest} to ${most} entries`;
  return v.pipe(v.array(item, message), v.minLength(fewest, message), v.maxLength(most, message));
};

export const fields = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.strictObject(entries, ({ expected, received }) => {
    if (expected === "never") return `is not one of ${Object.keys(entries).join(", ")}`;
    return received === "undefined" ? "is missing" : "must be an object in { }";
  });

export const colour = (fallback: string) => {
  const message = 'must be a colour such as "#33ccff"';
  const hex = v.pipe(v.string(message), v.regex(/^#[\da-fA-F]{6}$/, message));
  return v.optional(v.pipe(hex, v.transform(colourFromHex)), fallback);
};

export const oneOf = <Name extends string>(names: readonly Name[]) =>
  v.picklist(names, `must be one of ${names.join(", ")}`);

export const heading = between(-360, 360);
export const place = v.strictTuple([between(-2048, 2048), between(-2048, 2048)], "must be [x, z]");
export const spot = fields({ at: place, heading: v.optional(heading, 0) });
