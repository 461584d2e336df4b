import assert from "node:assert/strict";
import { pruned } from "../../src/render/prune.ts";

const SOURCE = `
const LEVEL = 1.0;
fn glow() -> f32 { return 2.0; }
fn lamps() -> f32 { return glow(); } // {
fn afterglow() -> f32 { return 3.0; }
@fragment
fn fragment() -> @location(0) f32 {
  var sum = LEVEL;
  if (!IS_PLAIN) {
    if (!IS_PLAIN) { sum += lamps(); }
    for (var step = 0; step < 2; step++) { sum *= lamps(); }
  } else {
    sum += afterglow();
  }
  if (IS_PLAIN || sum > 1.0) { sum = 4.0; }
  return sum;
}`;

const functionsOf = (code) => [...code.matchAll(/fn (\w+)/g)].map(([, name]) => name);

Deno.test("a block that a constant rules out goes, with all that only it called", () => {
  const code = pruned(SOURCE, { IS_PLAIN: true });
  assert.deepEqual(functionsOf(code), ["afterglow", "fragment"]);
  assert.match(code, /if \(!IS_PLAIN\) \{\} else \{\s+sum \+= afterglow\(\);\s+\}/);
  assert.match(code, /sum = 4\.0; \}\s+return sum;\s+\}$/);
});

Deno.test("what may run is left as it was", () => {
  assert.equal(pruned(SOURCE, { IS_PLAIN: false, LEVEL: 1 }), SOURCE.replace("// {", ""));
});
