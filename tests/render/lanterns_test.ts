// What is lit on the screen is what the guards can see.

import assert from "node:assert/strict";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { botSeats, modelsOf, randomSource } from "../../src/game/mod.ts";
import { Match } from "../../src/match/mod.ts";
import { TIERS } from "../../src/render/mod.ts";
import { lighter } from "./studio.ts";
import { figure, FLOOR, lanternAt, nightOf, nightStudio, thingOf, yardOf } from "./yard.ts";
import "../support/all_modes.ts";

const [CROUCHING, STANDING] = [1, 1.75];

const isLit = ({ red, blue }) => red > 1.3 * blue && red > 70;
const floorAt = (x, z) => [x, FLOOR, z];
const thiefAt = (x, z) => figure("thief", x, z, 0);

/** Whether nothing solid, no roof and no figure is between a spot on the floor and the eye. */
function isInView({ track: { solids } }, { eye }, scene, [x, y, z]) {
  const bodies = [...scene.racers, ...scene.things].map(({ body }) => body.position);
  for (let up = 0; up < 7; up += 0.2) {
    const share = up / (eye[1] - y),
      [atX, atZ] = [x + (eye[0] - x) * share, z + (eye[2] - z) * share];
    const top = solids.below(atX, Infinity, atZ)?.topAt(atX, atZ) ?? 0;
    // Roofs and finials stand well above their colliders.
    if (y + up < top + (top > y + 2 ? 2.6 : 0.3)) return false;
    if (up < 2 && bodies.some((at) => Math.hypot(at[0] - atX, at[2] - atZ) < 0.8)) return false;
  }
  return true;
}

/** Those out of doors, with the most of their beam on low cover first. */
function byLowCover({ sight, solids }, lanterns) {
  const metresBehindCover = (lantern) =>
    [-0.5, -0.25, 0, 0.25, 0.5].reduce((sum, turn) => {
      const angle = Math.atan2(lantern.aheadZ, lantern.aheadX) + turn;
      const reach = (height) => sight.reach(lantern, Math.cos(angle), Math.sin(angle), height);
      return sum + reach(STANDING) - reach(CROUCHING);
    }, 0);
  return lanterns.filter(({ position: [x, , z] }) => !solids.below(x, Infinity, z))
    .sort((a, b) => metresBehindCover(b) - metresBehindCover(a));
}

for (const quality of ["low", "high"]) {
  Deno.test(`on ${quality}, 1,000 spots are lit where a guard can see them`, async () => {
    const course = loadCourse(findCourse("admirals-vault")), { sight, terrain } = course.track;
    const seats = botSeats(1, "expert", 1);
    const setup = { mode: "heist", course: "", seed: 1, laps: 1, items: [], seats };
    await using night = await nightStudio(
      lighter(TIERS[quality]),
      course,
      modelsOf(setup),
      640,
      360,
    );
    const match = new Match(setup, course.track), random = randomSource(7);
    match.advanceTo(6, () => {});
    const tally = { agreed: 0, seen: 0, hidden: 0 };
    const lanterns = byLowCover(course.track, match.scene().lanterns);
    for (const [rank, stature] of [CROUCHING, CROUCHING, CROUCHING, STANDING].entries()) {
      const scene = match.scene(), [thief] = scene.racers;
      const { position: [x, , z], aheadX, aheadZ } = lanterns[rank];
      thief.body.position = floorAt(x + 4 * aheadX, z + 4 * aheadZ);
      thief.motion.statureMetres = stature;
      const shown = await night.look(scene);
      for (let spots = 0; spots < 250;) {
        const spot = [0, 2].map((axis) => thief.body.position[axis] + 11 * random() - 5.5);
        const point = floorAt(...spot);
        if (
          terrain.heightAt(...spot) < FLOOR - 0.1 || !isInView(course, shown.view, scene, point)
        ) continue;
        const isSeenAt = (height) =>
          scene.lanterns.some((lantern) => sight.share(lantern, ...spot, height, scene.clouds) > 0);
        tally.agreed += isSeenAt(stature) === isLit(shown(point));
        tally.seen += isSeenAt(stature);
        tally.hidden += isSeenAt(STANDING) && !isSeenAt(stature);
        spots++;
      }
    }
    assert.ok(tally.agreed >= 980, JSON.stringify(tally));
    // A picture with no light, or none of low cover's shadows, would have failed.
    assert.ok(tally.seen > 150 && tally.hidden > 20, JSON.stringify(tally));
  });
}

Deno.test("lanterns on low", async (test) => {
  const yard = yardOf([
    ["cargo", 0, 0],
    ["harbour-wall", -8, -4],
    ["harbour-wall", 8, 4],
    ["harbour-lamp", 4, 6],
    ["room-roof", -12, 12],
    ["room-roof", -4, 12],
  ]);
  await using night = await nightStudio(TIERS.low, yard);
  const look = (stature, lanterns, changes) =>
    night.look(nightOf(thiefAt(3, -3), stature, { lanterns, ...changes }, 0));

  await test.step("low cover throws a shadow only for someone who crouches", async () => {
    const lanterns = [lanternAt(0, 3, 0)], behind = floorAt(0, -4);
    assert.ok(isLit((await look(STANDING, lanterns))(behind)));
    assert.ok(!isLit((await look(CROUCHING, lanterns))(behind)));
  });

  await test.step("a wall in the beam is lit, and so is a figure, but nothing by a street lamp", async () => {
    const guard = thingOf(figure("guard", -8, -1, 180), { paint: [0.5, 0.5, 0.8] });
    const dark = await look(STANDING, [], { things: [guard] });
    const lit = await look(STANDING, [lanternAt(-8, 3, 0)], { things: [guard] });
    for (const point of [[-9.3, FLOOR + 1.2, -3.7], [-8, FLOOR + 0.9, -0.6]]) {
      assert.ok(lit(point).red > dark(point).red + 25, `${point}`);
    }
    assert.ok(!isLit(lit(floorAt(-8, -8))) && !isLit(dark(floorAt(4.6, 6))));
  });

  await test.step("alarm turns the light red, and smoke stops it", async () => {
    const spot = floorAt(-4, -5), lantern = lanternAt(-4, 3, 0);
    const calm = (await look(STANDING, [lantern]))(spot);
    const alarmed = (await look(STANDING, [{ ...lantern, alarm: 1 }]))(spot);
    assert.ok(isLit(calm) && isLit(alarmed) && alarmed.green < 0.75 * calm.green);
    const smoky = await look(STANDING, [lantern], {
      clouds: [{ position: floorAt(-4, 0), metres: 2 }],
    });
    assert.ok(!isLit(smoky(spot)) && smoky(floorAt(-4, -1)).red > smoky(spot).red + 30);
  });

  await test.step("each of forty lanterns lights the floor", async () => {
    const places = Array.from(
      { length: 40 },
      (_, at) => [2 * (at % 8) - 2, 2 * Math.floor(at / 8) - 10],
    );
    const shown = await look(
      STANDING,
      places.map(([x, z]) => ({ ...lanternAt(x, z, 0), metres: 1.5 })),
    );
    assert.deepEqual(places.filter(([x, z]) => !isLit(shown(floorAt(x, z - 1)))), []);
  });

  await test.step("a wall fades only while it is in front of the thief", async () => {
    const top = [9.2, FLOOR + 2.6, 4];
    const whole = (await night.look(nightOf(thiefAt(8, 6), STANDING, {}, 0)))(top);
    const faded = (await night.look(nightOf(thiefAt(8, 3), STANDING, {}, 0)))(top);
    assert.ok(faded.red < 0.7 * whole.red, `${faded.red} against ${whole.red}`);
  });

  await test.step("roofs that touch lift together, and keep out the rain", async () => {
    const lanterns = [{ ...lanternAt(-14, 11, 60), metres: 4 }];
    const [dry, wet] = [0, 1].map((rain) => nightOf(thiefAt(-1, 12), STANDING, { lanterns }, rain));
    const [before, after] = [await night.look(dry), await night.look(wet)];
    const dropsRound = (x, z) =>
      Array.from({ length: 900 }, (_, at) => floorAt(x + at % 30 / 10, z + at / 300))
        .filter((point) => after(point).green > before(point).green + 12).length;
    assert.ok(isLit(after(floorAt(-12, 10))));
    assert.equal(dropsRound(-13, 8.5), 0);
    const outside = await night.look(nightOf(thiefAt(-6, 1), STANDING, {}, 0));
    assert.ok(outside([-12, FLOOR + 4, 10]).red > outside([-12, FLOOR + 4, 10]).blue);
  });

  await test.step("rain shows in a beam more than beside it", async () => {
    const lanterns = [lanternAt(6, 2, 0)];
    const [dry, wet] = [0, 1].map((rain) => nightOf(thiefAt(0, -3), STANDING, { lanterns }, rain));
    const [before, after] = [await night.look(dry), await night.look(wet)];
    const dropsFrom = (x) =>
      Array.from({ length: 1600 }, (_, at) => floorAt(x + at % 40 / 10, at / 400 - 6))
        .filter((point) => after(point).green > before(point).green + 12).length;
    assert.ok(dropsFrom(4) > 1.5 * dropsFrom(-5), `${dropsFrom(4)} against ${dropsFrom(-5)}`);
  });
});

for (const quality of ["medium", "ultra"]) {
  Deno.test(`on ${quality}, lanterns light bare land, and a ghost can be seen through`, async () => {
    const tier = { ...lighter(TIERS[quality]), fullDetailPixels: 360 };
    await using night = await nightStudio(tier, yardOf([["harbour-wall", 0, 1]], true));
    const guard = figure("guard", -4, 0, 180, "run", 0.3), belly = [-4, FLOOR + 0.9, 0.4];
    const things = [1, 0.4].map((opacity, at) =>
      thingOf({ ...guard, position: floorAt(-4 - 3 * at, 0) }, { opacity })
    );
    const lanterns = [lanternAt(5, 3, 0)];
    const shown = await night.look(nightOf(thiefAt(0, 0), STANDING, { lanterns, things }));
    assert.ok(isLit(shown(floorAt(5, -1))) && !isLit(shown(floorAt(9, 3))));
    const [solid, ghost, bare] = [0, 3, 6].map((west) => shown(belly.with(0, -4 - west)).red);
    assert.ok(solid > ghost && ghost > bare + 10, `${[solid, ghost, bare]}`);
  });
}
