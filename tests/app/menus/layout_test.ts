import assert from "node:assert/strict";
import { quadsOf } from "../../ui/reading.ts";
import { isInside, overlap } from "../../ui/regions.ts";
import { Lounge } from "./lounge.ts";
import { LONG_NAMES, tour } from "./tour.ts";

const SIZES = [[640, 480], [1280, 720], [640, 1136], [3440, 1440], [3840, 2160]];
const TEXT_SCALES = [1, 1.3];
const LEAST_TEXT_PIXELS = 7.5;
/** Only a name of a player's own, or what holds one, may be cut short. */
const NAMES = [...LONG_NAMES, "M".repeat(24)].map((name) => name.slice(0, 4));

function check(lounge, where) {
  const { window } = lounge, { list } = lounge;
  // The logo's letters are each several layers deep.
  const lines = lounge.lines.filter(({ text, pixels }) =>
    text && !(text.length === 1 && pixels > 55)
  );
  const models = list.exhibits.map(({ viewport: { x, y, width, height } }) => (
    { text: "a model", left: x, right: x + width, top: y, bottom: y + height }
  ));
  for (const quad of quadsOf(list)) {
    const isRibbon = quad.left < 0 && quad.bottom < 0.16 * window.height && !quad.text;
    assert.ok(quad.floats.every(Number.isFinite), where);
    assert.ok(
      isRibbon || isInside(quad, window),
      `${where}: "${quad.text}" at ${quad.x}, ${quad.y}`,
    );
  }
  for (const { text, pixels } of lines) {
    assert.ok(pixels >= LEAST_TEXT_PIXELS, `${where}: "${text}" is ${pixels} pixels tall`);
    const mayBeCut = NAMES.some((name) => text.includes(name));
    assert.ok(mayBeCut || !text.endsWith("…"), `${where}: "${text}"`);
  }
  const things = [...lines, ...models];
  things.forEach((one, index) => {
    const other = things.slice(0, index).find((other) => overlap(one, other));
    assert.ok(!other, `${where}: "${one.text}" is on "${other?.text}"`);
  });
  assert.ok(lines.length > 2, where);
}

for (const players of [1, 2, 3, 5, 8]) {
  Deno.test(`nothing is clipped, tiny or overlapping in any menu, with ${players} playing`, async () => {
    await using lounge = await Lounge.open(players);
    const usual = lounge.window, { preferences } = lounge.app.display;
    for await (const stop of tour(lounge, players)) {
      for (const [width, height] of SIZES) {
        for (const textScale of TEXT_SCALES) {
          lounge.window = { x: 0, y: 0, width, height };
          preferences.textScale = textScale;
          check(lounge, `${stop} at ${width}x${height} and ${textScale}`);
        }
      }
      lounge.window = usual;
    }
  });
}
