// Reading names from the syntax tree.

type Node = Deno.lint.Node;

/** False where the identifier only names a property, as in `a.Date` and `{ Date: 1 }`. */
export function isVariable(node: Deno.lint.Identifier): boolean {
  const parent = node.parent;
  if (parent.type === "MemberExpression") return parent.computed || parent.object === node;
  if (parent.type === "Property" && parent.shorthand) return true;
  return !("computed" in parent && !parent.computed && parent.key === node);
}

/** The `b` of `a.b` or `a["b"]`, given `a`. */
export function memberTakenFrom(object: Deno.lint.Identifier): string | undefined {
  const parent = object.parent;
  if (parent.type !== "MemberExpression" || parent.object !== object) return undefined;
  return keyName(parent.property, parent.computed);
}

/** Undefined if the key is only known at run time. */
export function keyName(key: Node, computed = false): string | undefined {
  if (key.type === "Literal") return String(key.value);
  if (key.type === "Identifier" && !computed) return key.name;
}
