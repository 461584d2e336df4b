import { makeSea } from "../../src/game/mod.ts";
import { waveHeight } from "../../src/game/waves.ts";
import { DEEP, mean } from "./fixtures.ts";
import { near, within } from "./measure.ts";

const SEA = makeSea(2, 90);

Deno.test("a wave stands 5/8 of its height above sea level, and falls 3/8 below", () => {
  const [swell, ...others] = SEA.waves;
  const sea = { ...SEA, waves: [swell, ...others.map((wave) => ({ ...wave, heightMetres: 0 }))] };
  near(waveHeight(sea, 0.25 / swell.turnsPerMetreX, 0, DEEP, 0), 1.25, 1e-6);
  near(waveHeight(sea, 0.75 / swell.turnsPerMetreX, 0, DEEP, 0), -0.75, 1e-6);
});

Deno.test("the sea averages out at sea level", () => {
  near(mean(Array.from({ length: 5000 }, (_, t) => waveHeight(SEA, 3, 4, DEEP, t / 7))), 0, 0.01);
});

Deno.test("a lagoon keeps a chop, and loses most of the swell", () => {
  within(waveHeight(SEA, 9, 4, -3, 1) / waveHeight(SEA, 9, 4, DEEP, 1), 0.3, 0.5);
});

Deno.test("no wave is too short for the renderer's grid", () => {
  for (const wave of SEA.waves) {
    within(1 / Math.hypot(wave.turnsPerMetreX, wave.turnsPerMetreZ), 9, 100);
  }
});
