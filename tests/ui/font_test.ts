import assert from "node:assert/strict";
import * as fc from "fast-check";
import { loadFont } from "../../src/ui/mod.ts";

const font = await loadFont();
const replacement = font.glyph("\ufffd");

Deno.test("accented Latin, Greek and Cyrillic all have their own letters", () => {
  for (const character of "ZoëÅngströmŁukaszŞțőßÑΝικόλαοςΆΐДмитрийЁҐїЂ") {
    assert.notEqual(font.glyph(character), replacement, character);
    assert.ok(font.glyph(character).shape, character);
  }
});

Deno.test("each character outside the atlas shows as one replacement mark", () => {
  const shapes = [];
  font.layOut("漢🚤", 0, (shape) => shapes.push(shape));
  assert.ok(replacement.shape);
  assert.deepEqual(shapes.map((shape) => shape === replacement.shape), [true, true]);
});

Deno.test("an accent typed separately joins its letter", () => {
  assert.equal(font.layOut("Zoe\u0308", 0), font.layOut("Zoë", 0));
});

Deno.test("pairs are kerned", () => {
  assert.ok(font.layOut("AV", 0) < font.layOut("A", 0) + font.layOut("V", 0));
});

Deno.test("a clock's digits stay where they are, whatever it reads", async () => {
  const origins = (text) => {
    const ems = [];
    return [font.layOut(text, 0, (_, origin) => ems.push(origin)), ...ems];
  };
  const holdsStill = fc.property(fc.stringMatching(/^\d:\d\d\.\d\d\d$/), (clock) => {
    assert.deepEqual(origins(clock), origins("0:00.000"));
  });
  await fc.assert(holdsStill, { seed: 2 });
});

Deno.test("text is shortened only when it must be, and then fits", async () => {
  const name = fc.string({ unit: "grapheme", maxLength: 30 });
  const fits = fc.property(name, fc.integer({ min: 2, max: 12 }), (text, ems) => {
    const shown = font.shorten(text, 0.05, ems);
    assert.ok(font.layOut(shown, 0.05) <= ems);
    if (font.layOut(text, 0.05) <= ems) assert.equal(shown, text);
    else assert.ok(shown.endsWith("…") && text.startsWith(shown.slice(0, -1)));
  });
  await fc.assert(fits, { seed: 3 });
});

Deno.test("a letter with accents that the atlas lacks keeps those that it has", () => {
  assert.equal(font.glyph("ễ"), font.glyph("ê"));
  assert.equal(font.glyph("ἄ"), font.glyph("α"));
  assert.equal(font.glyph("\u0301"), replacement);
});

Deno.test("wrapping loses nothing but spaces, and breaks a word only if it must", async () => {
  const word = fc.stringMatching(/^[a-zA-Zλж/.]{1,30}$/);
  const wraps = fc.property(fc.array(word), fc.integer({ min: 2, max: 30 }), (words, ems) => {
    const lines = font.wrap(words.join(" "), 0, ems);
    assert.ok(lines.every((line) => font.layOut(line, 0) <= ems));
    assert.equal(lines.join("").replaceAll(" ", ""), words.join(""));
    if (words.every((each) => font.layOut(each, 0) <= ems)) {
      assert.equal(lines.join(" "), words.join(" "));
    }
  });
  await fc.assert(wraps, { seed: 5 });
});
