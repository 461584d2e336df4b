import { equal, ok } from "node:assert/strict";
import { randomSource } from "../../../src/game/mod.ts";
import { near, within } from "../measure.ts";
import { attempt, box, builtIn, LOW, yard } from "./yard.ts";

const [CROUCHED, STANDING] = [1, 1.75];
const NORTHWARDS = { position: [0, 3, 0], aheadX: 0, aheadZ: -1, leastCosine: 0.8, metres: 9 };

Deno.test("a lantern lights only its cone, to its range", () => {
  const { sight } = yard();
  equal(sight.share(NORTHWARDS, 0, -8.9, STANDING), 1);
  equal(sight.share(NORTHWARDS, 0, -9.1, STANDING), 0);
  equal(sight.share(NORTHWARDS, 3.1, -4, STANDING), 0);
  equal(sight.share(NORTHWARDS, 0, 1, STANDING), 0);
});

Deno.test("low cover hides all of someone who crouches, and the legs of someone who stands", () => {
  const { sight } = yard({ solids: [box(0, -3, 4, 1, LOW)] });
  equal(sight.share(NORTHWARDS, 0, -5, CROUCHED), 0);
  equal(sight.share(NORTHWARDS, 0, -5, STANDING), 3 / 5);
  near(sight.reach(NORTHWARDS, 0, -1, CROUCHED), 2.5, 1e-6);
});

Deno.test("someone who leans out from a wall is partly seen, and the dark is always safe", () => {
  const { sight } = yard({ solids: [box(-2, -3, 4, 0.4)] });
  equal(sight.share(NORTHWARDS, 0.1, -4, STANDING), 3 / 5);
  equal(sight.share(NORTHWARDS, -0.05, -4, STANDING), 0);
});

Deno.test("smoke stops light, and blinds a guard who stands in it", () => {
  const { sight } = yard();
  const smoke = (z) => [{ position: [0, 0, z], metres: 2 }];
  near(sight.reach(NORTHWARDS, 0, -1, STANDING, smoke(-5)), 3);
  equal(sight.reach(NORTHWARDS, 0, -1, STANDING, smoke(1)), 0);
  equal(sight.reach(NORTHWARDS, 0, -1, STANDING, smoke(3)), 9);
});

Deno.test("the sight of a scene's lanterns agrees with rays cast at the course's solids", () => {
  const track = builtIn("admirals-vault");
  const { sight, solids } = track;
  const { lanterns } = attempt(track).scene();
  const random = randomSource(1);
  let hidden = 0;
  for (let spot = 0; spot < 4000; spot++) {
    const lantern = lanterns[spot % lanterns.length];
    const { position: [fromX, , fromZ], aheadX, aheadZ, metres } = lantern;
    const [ahead, aside] = [0.8 * metres * random(), 1.4 * random() - 0.7];
    const [x, z] = [
      fromX + ahead * (aheadX - aheadZ * aside),
      fromZ + ahead * (aheadZ + aheadX * aside),
    ];
    const stature = random() < 0.5 ? CROUCHED : STANDING;
    const y = sight.walls.floor + stature;
    const isClear = solids.cast([fromX, y, fromZ], [x, y, z]) === 1;
    equal(sight.lights(lantern, x, z, stature), isClear, `at ${x}, ${z}`);
    equal(sight.share(lantern, x, z, stature) > 0, isClear);
    if (!isClear) hidden++;
  }
  within(hidden, 200, 2000, "spots in shadow");
  ok(lanterns.length >= 12);
});
