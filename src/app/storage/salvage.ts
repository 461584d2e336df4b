// Reads what is right in a file that a person has edited. Whatever is wrong is reported, and takes
// its default. Objects and lists are taken apart here, and valibot judges the values inside them.

import { getNodeValue, type JSONPath, type Node } from "jsonc-parser";
import * as v from "valibot";
import { nameKey } from "../../scene/mod.ts";

const PLAIN_VALUE = /^(true|false|(0|[1-9]\d*)(\.\d+)?)$/;

type Report = (field: JSONPath, problem: string) => void;

/** The parts of valibot's schemas that say what lies inside them. */
interface Schema extends v.GenericSchema {
  wrapped?: Schema;
  entries?: Record<string, Schema>;
  /** A record's. */
  value?: Schema;
  item?: Schema;
  pipe?: readonly { type: string; item?: Schema; requirement?: unknown }[];
}

/** Gives the schema's output, or undefined if none is to be had. */
export function salvage(schema: Schema, node: Node, field: JSONPath, report: Report): unknown {
  if (schema.wrapped) return salvage(schema.wrapped, node, field, report);
  if (schema.entries ?? schema.value) {
    if (node.type === "object") return objectOf(schema, node, field, report);
    return report(field, "must be an object in { }");
  }
  const item = schema.item ?? schema.pipe?.find(({ item }) => item)?.item;
  if (item && node.type === "array") {
    const most = schema.pipe?.find(({ type }) => type === "max_length")?.requirement;
    return listOf(item, most, node.children!, field, report);
  }
  const { output, issues } = v.safeParse(schema, getNodeValue(node), { abortEarly: true });
  if (!issues) return output;
  const loosely = node.type === "string" && v.safeParse(schema, meaningOf(node.value));
  return loosely && loosely.success ? loosely.output : report(field, issues[0].message);
}

/** An entry of a list is known by its `name`, if it has one. */
export function identityOf(entry: unknown): string | undefined {
  const name = (entry as { name?: unknown } | null | undefined)?.name;
  return typeof name === "string" ? nameKey(name) : undefined;
}

function objectOf({ entries = {}, value }: Schema, node: Node, field: JSONPath, report: Report) {
  const found = new Map<string, unknown>(Object.keys(entries).map((name) => [name, undefined]));
  const written = new Set<string>();
  for (const [{ value: name }, child] of node.children!.map(({ children }) => children!)) {
    const schema = Object.hasOwn(entries, name) ? entries[name] : value;
    written.add(name);
    if (!schema) report([...field, name], `is not one of ${Object.keys(entries).join(", ")}`);
    // Broken syntax can leave a field without a value.
    else if (child) found.set(name, salvage(schema, child, [...field, name], report));
  }
  for (const [name, schema] of Object.entries(entries)) {
    if (found.get(name) !== undefined) continue;
    const usual = v.safeParse(schema, undefined);
    if (usual.success) found.set(name, usual.output);
    else return written.has(name) ? undefined : report([...field, name], "is missing");
  }
  return Object.fromEntries([...found].filter(([, value]) => value !== undefined));
}

function listOf(item: Schema, most: unknown, nodes: Node[], field: JSONPath, report: Report) {
  const kept: unknown[] = [];
  for (const [index, node] of nodes.entries()) {
    if (kept.length === most) {
      report([...field, index], `and any after it are past the limit of ${most}`);
      break;
    }
    const value = salvage(item, node, [...field, index], report);
    const name = identityOf(value);
    if (name && kept.some((other) => identityOf(other) === name)) {
      report([...field, index, "name"], "is taken by an earlier one");
    } else if (value !== undefined) kept.push(value);
  }
  // An empty list means "none", which is not what a misspelt word asked for.
  return kept.length === 0 && nodes.length > 0 ? undefined : kept;
}

/** Of a word in capitals, or of a number, true or false in quotes. */
function meaningOf(text: string): unknown {
  const word = text.trim().toLowerCase();
  return PLAIN_VALUE.test(word) ? JSON.parse(word) : word;
}
