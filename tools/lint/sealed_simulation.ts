// The simulation is a function of its state and its commands. This rule keeps the clock, the
// machine and the event loop out of it.

import { isVariable } from "./names.ts";
import { placeOf } from "./parts.ts";

const OUTSIDE_WORLD = new Set([
  "Date",
  "Temporal",
  "performance",
  "setTimeout",
  "setInterval",
  "setImmediate",
  "queueMicrotask",
  "Deno",
  "process",
  "navigator",
  "crypto",
  "fetch",
  "globalThis",
]);

export const sealedSimulation: Deno.lint.Rule = {
  create(context) {
    if (placeOf(context.filename).part !== "game") return {};

    function forbid(node: Deno.lint.Node, what: string): void {
      context.report({
        node,
        message: `The simulation may not use ${what}`,
        hint: "Count time in ticks, and pass anything else in through the match's setup",
      });
    }

    return {
      Identifier(node) {
        if (OUTSIDE_WORLD.has(node.name) && isVariable(node)) forbid(node, node.name);
      },
      ImportDeclaration({ source }) {
        if (source.value.startsWith("node:")) forbid(source, source.value);
      },
    };
  },
};
