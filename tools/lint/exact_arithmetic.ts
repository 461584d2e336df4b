// The simulation must give the same bits on every CPU and Deno version, and so must whatever it
// reads. ECMAScript fixes the result of only some operations; this rule forbids the others.

import { isVariable, keyName, memberTakenFrom } from "./names.ts";
import { placeOf } from "./parts.ts";

const EXACT_PARTS = ["game", "course"];

/** The functions whose results are specified, and the constants. */
const EXACT_MATH = /^(sqrt|floor|ceil|trunc|round|abs|min|max|sign|fround|imul|clz32|[A-Z\d_]+)$/;

/** Each calls an inexact `Math` function, or calls one that does. */
const INEXACT_GL_MATRIX = [
  /^(rotate.*|rotationTo|from[XYZ]?Rotation|fromEuler|perspective.*)$/,
  /^(angle|signedAngle|getAngle|[gs]etAxisAngle|slerp|sqlerp|exp|ln|pow|random|RANDOM)$/,
];

export const exactArithmetic: Deno.lint.Rule = {
  create(context) {
    if (!EXACT_PARTS.includes(placeOf(context.filename).part)) return {};
    /** What this file calls the things that it imports from gl-matrix. */
    const glMatrixNames = new Set<string>();

    function forbid(node: Deno.lint.Node, what: string): void {
      context.report({
        node,
        message: `${what} can give different bits on different machines`,
        hint: "Use + - * /, Math.sqrt, or the game's own trigonometry and random numbers",
      });
    }

    function isGlMatrix(node: Deno.lint.Node | null): boolean {
      if (node?.type === "MemberExpression") return isGlMatrix(node.object);
      return node?.type === "Identifier" && glMatrixNames.has(node.name);
    }

    function checkGlMatrixKey(key: Deno.lint.Node, computed = false): void {
      const name = keyName(key, computed) ?? "";
      if (INEXACT_GL_MATRIX.some((names) => names.test(name))) forbid(key, `gl-matrix's ${name}`);
    }

    return {
      BinaryExpression(node) {
        if (node.operator === "**") forbid(node, "**");
      },
      AssignmentExpression(node) {
        if (node.operator === "**=") forbid(node, "**=");
      },
      Identifier(node) {
        if (node.name !== "Math" || !isVariable(node)) return;
        const member = memberTakenFrom(node);
        if (member === undefined) forbid(node, "Math, other than as Math.name,");
        else if (!EXACT_MATH.test(member)) forbid(node, `Math.${member}`);
      },
      ImportDeclaration(node) {
        if (!/^(npm:)?gl-matrix\b/.test(node.source.value)) return;
        for (const specifier of node.specifiers) {
          glMatrixNames.add(specifier.local.name);
          if (specifier.type === "ImportSpecifier") checkGlMatrixKey(specifier.imported);
        }
      },
      MemberExpression(node) {
        if (isGlMatrix(node.object)) checkGlMatrixKey(node.property, node.computed);
      },
      VariableDeclarator({ id, init }) {
        if (!isGlMatrix(init)) return;
        if (id.type === "Identifier") glMatrixNames.add(id.name);
        if (id.type !== "ObjectPattern") return;
        for (const property of id.properties) {
          if (property.type === "Property") checkGlMatrixKey(property.key, property.computed);
        }
      },
    };
  },
};
