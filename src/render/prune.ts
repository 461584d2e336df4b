// Takes out of a shader what its constants rule out, and the functions that nothing then calls. A
// driver would do the same, but Mesa keeps all that it was given, at megabytes for each pipeline.

/** Only an `if` on one constant or its negation is looked at. */
export function pruned(source: string, constants: Record<string, unknown>): string {
  let code = source.replaceAll(/\/\/.*/g, "");
  for (const [name, value] of Object.entries(constants)) {
    if (typeof value === "boolean") code = emptied(code, `if (${value ? "!" : ""}${name}) {`);
  }
  return withoutUncalled(code);
}

/** Empties each block that `opening` begins. */
function emptied(code: string, opening: string): string {
  const [first, ...rest] = code.split(opening);
  // From the last, so that a block is emptied before any that holds it.
  return first + rest.reduceRight((after, part) => {
    const whole = part + after;
    return opening + whole.slice(closingOf(whole, 0));
  }, "");
}

function withoutUncalled(code: string): string {
  // An entry point has an attribute before it, and is never called.
  for (const { 1: name, index } of code.matchAll(/(?<=[;}]\s*)^fn (\w+)/gm)) {
    if (code.split(new RegExp(`\\b${name}\\(`)).length > 2) continue;
    const end = closingOf(code, code.indexOf("{", index) + 1);
    return withoutUncalled(code.slice(0, index) + code.slice(end + 1));
  }
  return code;
}

/** Where the block that is open at `from` closes. */
function closingOf(code: string, from: number): number {
  for (let at = from, depth = 1; at < code.length; at++) {
    if (code[at] === "{") depth++;
    else if (code[at] === "}" && --depth === 0) return at;
  }
  return code.length;
}
