// Sets a race before a HUD, and checks what it says.

import assert from "node:assert/strict";
import { Hud, Pages } from "../../src/ui/mod.ts";
import { makeMap, makeScene, makeView } from "./fixtures.ts";
import { font, look } from "./reading.ts";

export const map = makeMap();

/** A race in its second lap, with the player's `standing` changed as given. */
export function race(standing = {}, racers = 8) {
  const scene = makeScene(racers);
  const hud = new Hud(font, map, "Coral Bay");
  Object.assign(scene.racers[0].standing, standing);
  const pages = new Pages(font, "Coral Bay");
  const see = (overrides) => look(hud, makeView(scene, overrides));
  const read = (overrides) =>
    look(pages, makeView(scene, { seats: [0], players: undefined, page: "results", ...overrides }));
  return { scene, hud, pages, see, read };
}

export function assertSays(frame, ...phrases) {
  for (const phrase of phrases) assert.ok(frame.says(phrase), `"${phrase}" in ${frame.text}`);
}

export function assertSilent(frame, ...phrases) {
  for (const phrase of phrases) assert.ok(!frame.says(phrase), `no "${phrase}" in ${frame.text}`);
}

/** What a HUD or the pages make of a click at that pixel. */
export function clickOn({ spots }, x, y) {
  return spots.point({ x, y, clicked: true });
}
