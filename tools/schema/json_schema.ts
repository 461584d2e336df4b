// The JSON Schema of `course.json`, made from the schema that the loader checks it with.

import { type ConversionConfig, type JsonSchema, toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema, LazySchema } from "valibot";
import { CourseFile } from "../../src/course/mod.ts";

export const SCHEMA_FILE = new URL("../../assets/course.schema.json", import.meta.url);

const CONFIG: ConversionConfig = {
  typeMode: "input",
  // What only code can check is left to `course check`.
  ignoreActions: ["check", "excludes"],
  // A pattern is read as Unicode without being told.
  overrideAction: ({ valibotAction: action, jsonSchema }) =>
    "requirement" in action && action.requirement instanceof RegExp && action.requirement.unicode
      ? { ...jsonSchema, pattern: action.requirement.source }
      : undefined,
  // Ours choose between a list and an object.
  overrideSchema: ({ valibotSchema: schema }) =>
    "getter" in schema
      ? { anyOf: [[], {}].map((sample) => partOf((schema as Lazy).getter(sample))) }
      : undefined,
};

type Lazy = LazySchema<GenericSchema>;

function partOf(schema: GenericSchema): JsonSchema {
  return { ...toJsonSchema(schema, CONFIG), $schema: undefined };
}

export function courseSchemaText(): string {
  const schema = toJsonSchema(CourseFile, CONFIG);
  // VS Code reads these two.
  const leniency = { allowComments: true, allowTrailingCommas: true };
  return `${JSON.stringify({ title: "A Spindrift course", ...leniency, ...schema }, null, 1)}\n`;
}
