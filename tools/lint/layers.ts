// A part imports only the parts listed for it, and those only through their mod.ts.

import { dirname, join } from "node:path";
import { placeOf } from "./parts.ts";

const BELOW_APP = [
  "ui",
  "render",
  "audio",
  "input",
  "window",
  "memory",
  "match",
  "net",
  "course",
  "game",
  "scene",
  "assets",
];

const MAY_IMPORT: Record<string, string[]> = {
  cli: ["app", ...BELOW_APP, "deno.json"],
  app: BELOW_APP,
  ui: ["scene"],
  render: ["scene", "course"],
  audio: ["scene", "window", "memory"],
  input: ["scene", "window"],
  window: [],
  memory: [],
  match: ["scene", "game", "course", "net", "memory"],
  net: [],
  course: ["scene", "game"],
  game: ["scene"],
  scene: [],
  tools: ["memory", "course", "game", "scene"],
};

/** What is heavy and seldom needed has a face of its own, so that it is loaded only on demand. */
const isFace = (file: string) =>
  ["mod.ts", "generate/mod.ts", "blender/mod.ts", "folders/mod.ts", "write.ts", "bench/mod.ts"]
    .includes(file);

/** These have no mod.ts. */
const DATA = ["assets", "deno.json"];

export const layers: Deno.lint.Rule = {
  create(context) {
    const from = placeOf(context.filename).part;
    if (from === "tests") return {};

    function problemWith(specifier: string | undefined): string | undefined {
      if (specifier === undefined) return "Spell the path out, so that it can be checked";
      if (/^(\/|file:)/.test(specifier)) return "Import a file by its relative path";
      if (!specifier.startsWith(".")) return undefined;

      const { part, file } = placeOf(join(dirname(context.filename), specifier));
      if (part === from) return undefined;
      const allowed = MAY_IMPORT[from] ?? [];
      if (!allowed.includes(part)) {
        return `${from} may not import ${part}. It may import: ${allowed.join(", ") || "nothing"}`;
      }
      if (!isFace(file) && !DATA.includes(part)) return `Import ${part} through its mod.ts`;
    }

    function check(source: Deno.lint.Node | null): void {
      const message = source && problemWith(specifierOf(source));
      if (message) context.report({ node: source, message });
    }

    return {
      ImportDeclaration: (node) => check(node.source),
      ExportNamedDeclaration: (node) => check(node.source),
      ExportAllDeclaration: (node) => check(node.source),
      ImportExpression: (node) => check(node.source),
      TSImportType: (node) => check(node.argument),
    };
  },
};

/** For a template, the fixed text that it starts with, which is enough to tell the folder. */
function specifierOf(node: Deno.lint.Node): string | undefined {
  if (node.type === "Literal") return String(node.value);
  if (node.type === "TSLiteralType") return specifierOf(node.literal);
  if (node.type === "TemplateLiteral") return node.quasis[0].cooked || undefined;
}
