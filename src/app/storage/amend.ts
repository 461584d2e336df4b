// Carries changes into a file's text, and leaves every other character as its writer had it.

import { isDeepStrictEqual } from "node:util";
import * as jsonc from "jsonc-parser";
import { identityOf } from "./salvage.ts";

type Entries = Map<string | undefined, object>;

/** Comments and white space, and the comma after them. */
const COMMA_AHEAD = /^((?:\s|\/\/.*[\r\n]|\/\*(?:(?!\*\/)[^])*\*\/)*),/;

/** `blank` is what an entry of a list held when it was made, before it was given any changes. */
export function amend(text: string, before: object, after: object, blank: object = {}): string {
  const draft = new Draft(text, blank);
  draft.change([], before, after);
  return draft.text;
}

class Draft {
  readonly #options: jsonc.ModificationOptions;

  constructor(public text: string, private readonly blank: object) {
    const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
    this.#options = {
      formattingOptions: { insertSpaces: indent[0] === " ", tabSize: indent.length },
      // Put last, a new field would come between the one before it and that one's comment.
      getInsertionIndex: () => 0,
    };
  }

  change(field: jsonc.JSONPath, before: unknown, after: unknown): void {
    if (isDeepStrictEqual(before, after)) return;
    const node = this.#find(field);
    if (node?.type === "object" && isFields(after ?? before)) {
      this.#changeFields(field, before ?? {}, after ?? {});
      // What the game never knew of stays, and so does the object round it.
      if (!after && this.#isEmpty(field)) this.#remove(field);
    } else if (node?.type === "array" && after && (isNamed(before) || isNamed(after))) {
      this.#changeEntries(field, byName(before ?? []), byName(after));
    } else if (after !== undefined) this.#set(field, after);
    else if (node) this.#remove(field);
  }

  #changeFields(field: jsonc.JSONPath, before: object, after: object): void {
    const [was, is] = [before, after].map((fields) => new Map(Object.entries(fields)));
    for (const name of new Set([...was.keys(), ...is.keys()])) {
      this.change([...field, name], was.get(name), is.get(name));
    }
  }

  /** They are found by name, since the file may hold others, or the same in another order. */
  #changeEntries(field: jsonc.JSONPath, was: Entries, is: Entries): void {
    for (const name of new Set([...was.keys(), ...is.keys()])) {
      const [before, after] = [was.get(name), is.get(name)];
      if (isDeepStrictEqual(before, after)) continue;
      const written: unknown[] = jsonc.getNodeValue(this.#find(field)!);
      // To `modify`, an index of -1 means a new last entry.
      const index = written.findIndex((entry) => identityOf(entry) === name);
      if (after) {
        this.change([...field, index], index < 0 ? undefined : before ?? this.blank, after);
      } else if (index >= 0) this.#remove([...field, index]);
    }
  }

  #find(field: jsonc.JSONPath): jsonc.Node | undefined {
    return jsonc.findNodeAtLocation(jsonc.parseTree(this.text)!, field);
  }

  #isEmpty(field: jsonc.JSONPath): boolean {
    const { offset, length } = this.#find(field)!;
    return this.text.slice(offset + 1, offset + length - 1).trim() === "";
  }

  #set(field: jsonc.JSONPath, value: unknown): void {
    this.text = jsonc.applyEdits(this.text, jsonc.modify(this.text, field, value, this.#options));
  }

  /** By hand, because `modify` takes the neighbours' comments too. */
  #remove(field: jsonc.JSONPath): void {
    const value = this.#find(field)!;
    const node = value.parent!.type === "property" ? value.parent! : value;
    const siblings = node.parent!.children!;
    const previous = siblings[siblings.indexOf(node) - 1];
    const tail = this.text.slice(node.offset + node.length);
    let head = this.text.slice(0, node.offset);
    if (previous && !COMMA_AHEAD.test(tail)) {
      const end = previous.offset + previous.length;
      head = head.slice(0, end) + head.slice(end).replace(COMMA_AHEAD, "$1");
    }
    const rest = tail.replace(COMMA_AHEAD, "$1");
    const isLineEmpty = /^[ \t]*[\r\n]/.test(rest);
    this.text = (isLineEmpty ? head.trimEnd() : head) + rest;
  }
}

function isFields(value: unknown): boolean {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isNamed(list: unknown): boolean {
  return Array.isArray(list) && identityOf(list[0]) !== undefined;
}

function byName(entries: unknown): Entries {
  return new Map((entries as object[]).map((entry) => [identityOf(entry), entry]));
}
