// Reads JSON that a person may have edited, and says exactly where it is wrong.

import * as jsonc from "jsonc-parser";
import * as v from "valibot";
import { Failure } from "../scene/mod.ts";

const DEEPEST_NESTING = 16;
const LONGEST_NAME_SHOWN = 40;
const LENIENT = { allowTrailingComma: true };
const ENCODINGS: Record<number, string> = { 0xfffe: "utf-16le", 0xfeff: "utf-16be" };

/** UTF-8, unless the byte-order mark of Notepad's "Unicode" says otherwise. */
export function decodeText(bytes: Uint8Array): string {
  return new TextDecoder(ENCODINGS[bytes[0] << 8 | bytes[1]]).decode(bytes);
}

/** One field's fault, for a caller that knows the field by some other name. */
export class FieldFailure extends Failure {
  constructor(message: string, readonly field: jsonc.JSONPath, readonly problem: string) {
    super(message);
  }
}

export class JsonFile {
  readonly value: unknown;
  readonly text: string;
  /** The first fault in its syntax. Only a forgiving reader gets so far as to see one. */
  damage: Failure | undefined;
  readonly #path: string;
  #tree: jsonc.Node | undefined;

  /** If `forgiving`, it may be empty, and as much as can be is read past a fault in the syntax. */
  constructor(path: string, bytes: Uint8Array, { forgiving = false } = {}) {
    this.#path = path;
    this.text = decodeText(bytes);
    this.value = plainValue(this.text);
    if (this.value !== undefined) return;
    this.#checkSyntax(forgiving);
    this.value = jsonc.parse(this.text, [], LENIENT);
  }

  /** Undefined if it holds no value. */
  get tree(): jsonc.Node | undefined {
    return this.#tree ??= jsonc.parseTree(this.text, [], LENIENT);
  }

  /** Of its format, to be asked before the rest is checked. Zero if it does not say. */
  get version(): number {
    const version = (this.value as { version?: unknown } | null)?.version;
    return Number(version) || 0;
  }

  check<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const result = v.safeParse(schema, this.value, { abortEarly: true });
    if (result.success) return result.output;
    const [{ path = [], message }] = result.issues;
    throw this.failure(path.map(({ key }) => key as jsonc.Segment), message);
  }

  /** Names a field, and the line that it or its nearest parent is on. */
  failure(field: jsonc.JSONPath, problem: string): Failure {
    const tree = this.tree!;
    const node =
      field.map((_, up) => jsonc.findNodeAtLocation(tree, field.slice(0, field.length - up)))
        .find((found) => found) ?? tree;
    const name = field.map((key) => typeof key === "number" ? `[${key}]` : `.${spell(key)}`);
    const told = `${name.join("").slice(1) || "the file"} ${problem}`;
    return new FieldFailure(this.failureAt(node.offset, told).message, field, problem);
  }

  /** Names the line that a place in `text` is on. */
  failureAt(offset: number, problem: string): Failure {
    return this.#failureOn(this.text.slice(0, offset).split(/\r\n?|\n/).length, problem);
  }

  #failureOn(line: number, problem: string): Failure {
    return new Failure(`${this.#path}, line ${line}: ${problem}.`);
  }

  #checkSyntax(forgiving: boolean): void {
    const fault = (row: number, problem: string) => {
      this.damage ??= this.#failureOn(row + 1, problem);
      if (!forgiving) throw this.damage;
    };
    const open: Set<string>[] = [];
    const enter = (_offset: number, _length: number, row: number) => {
      if (open.push(new Set()) <= DEEPEST_NESTING) return;
      throw this.#failureOn(row + 1, `brackets are nested more than ${DEEPEST_NESTING} deep`);
    };
    const leave = () => void open.pop();
    jsonc.visit(this.text, {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onObjectProperty: (name, _offset, _length, row) => {
        const names = open[open.length - 1];
        if (names.has(name)) fault(row, `${spell(name)} is given twice; keep one`);
        names.add(name);
      },
      onError: (code, _offset, _length, row, column) => {
        const words = jsonc.printParseErrorCode(code).replace(/\B[A-Z]/g, " $&").toLowerCase();
        fault(row, `${words} at column ${column + 1}; it must be JSON in UTF-8`);
      },
    }, { ...LENIENT, allowEmptyContent: forgiving });
  }
}

/** Undefined unless it is strict JSON with no fault, which V8 reads ten times as fast as jsonc. */
function plainValue(text: string): unknown {
  try {
    const value = JSON.parse(text);
    const marks = marksOf(text);
    let inner = marks.replaceAll(":", "");
    for (let depth = 0; depth < DEEPEST_NESTING; depth++) inner = inner.replace(/\[\]|\{\}/g, "");
    // A name that is given twice is written back once.
    return inner === "" && marksOf(JSON.stringify(value)) === marks ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The brackets and colons that are outside its strings. */
function marksOf(json: string): string {
  return json.replace(/(?:"[^"\\]*(?:\\.[^"\\]*)*"|[^"[\]{}:]+)+/g, "");
}

/** A field's name for a message: short, on one line, and quoted unless it is one plain word. */
function spell(name: string): string {
  const shown = name.length > LONGEST_NAME_SHOWN ? `${name.slice(0, LONGEST_NAME_SHOWN)}...` : name;
  return /^\w+$/.test(shown) ? shown : JSON.stringify(shown);
}
