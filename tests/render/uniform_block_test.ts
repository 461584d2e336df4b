// The game lays its uniforms out exactly as a library that knows all of WGSL does.

import { deepEqual, throws } from "node:assert/strict";
import { makeShaderDataDefinitions, makeStructuredView } from "webgpu-utils";
import { UniformBlock } from "../../src/render/uniform_block.ts";

const shader = (name) =>
  Deno.readTextFileSync(new URL(`../../src/render/shaders/${name}.wgsl`, import.meta.url));

const PARTICLES = `const JET_COUNT = 3; const MOST_SHOWN = 2;${shader("particle_data")}`;
const UNIFORMS = { frame: shader("air") + shader("frame"), jets: PARTICLES, showing: PARTICLES };

/** A value of that type in which no two numbers are the same. */
function valueOf(type, next) {
  if (type.fields) {
    const fields = Object.entries(type.fields);
    return Object.fromEntries(fields.map(([name, field]) => [name, valueOf(field.type, next)]));
  }
  if (type.elementType) {
    return Array.from({ length: type.numElements }, () => valueOf(type.elementType, next));
  }
  return type.size === 4 ? next() : Array.from({ length: type.size / 4 }, next);
}

for (const [name, source] of Object.entries(UNIFORMS)) {
  Deno.test(`every field of ${name} lands where WGSL puts it`, () => {
    const definition = makeShaderDataDefinitions(source).uniforms[name];
    const expected = makeStructuredView(definition), block = new UniformBlock(source, name);
    let count = 0;
    const value = valueOf(definition.typeDefinition, () => ++count);
    expected.set(value);
    block.set(value);
    deepEqual(new Uint32Array(block.bytes), new Uint32Array(expected.arrayBuffer));
  });
}

Deno.test("a type that it does not know is refused, not misplaced", () => {
  throws(() => new UniformBlock("var<uniform> count: vec2i;", "count"), /vec2i/);
});
