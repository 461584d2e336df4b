// The sea and the sky, judged by the pixels that are drawn.

import assert from "node:assert/strict";
import { airOf } from "../../src/render/atmosphere.ts";
import { TIERS } from "../../src/render/mod.ts";
import { FINE_NOON } from "../../src/scene/mod.ts";
import { course, HEIGHT, placeAtHeight, studio, WIDTH } from "./studio.ts";

/** Far enough out that no island is in the way. */
const OFFSHORE = [3000, 0, 3000];

const moved = (from, by, times = 1) => from.map((part, axis) => part + by[axis] * times);
const brightness = ({ red, green, blue }) => (red + green + blue) / 3;
const distance = (one, other) =>
  Math.hypot(one.red - other.red, one.green - other.green, one.blue - other.blue);

function calm({ match }, weather = {}, racers = []) {
  const scene = match.scene();
  const waves = scene.sea.waves.map((wave) => ({ ...wave, heightMetres: 0.001 }));
  const sea = { ...scene.sea, waves };
  return { ...scene, sea, racers, things: [], weather: { ...FINE_NOON, ...weather } };
}

function boatAt({ match }, position) {
  const [racer] = match.scene().racers;
  return { ...racer, colour: [1, 0, 0], body: { ...racer.body, position } };
}

/** Looks out to sea, and gives the colour in any direction. */
async function gaze(set, direction, weather) {
  const eye = moved(OFFSHORE, [0, 4, 0]);
  const colourAt = await set.look(eye, moved(eye, direction), calm(set, weather));
  const towards = (way, reach) => colourAt(moved(eye, way, 100), reach);
  return Object.assign(towards, { pixels: colourAt.pixels });
}

function heading(degrees, elevation) {
  const [round, up] = [degrees, elevation].map((angle) => angle * Math.PI / 180);
  return [Math.sin(round) * Math.cos(up), Math.sin(up), -Math.cos(round) * Math.cos(up)];
}

/** Pixels in the top half that are much brighter than those on every side. */
function countSpecks(pixels) {
  const green = (x, y) => pixels[4 * (y * WIDTH + x) + 1];
  let specks = 0;
  for (let y = 2; y < HEIGHT / 2; y++) {
    for (let x = 2; x < WIDTH - 2; x++) {
      const around = Math.max(green(x - 2, y), green(x + 2, y), green(x, y - 2), green(x, y + 2));
      if (green(x, y) > around + 25) specks++;
    }
  }
  return specks;
}

for (const quality of ["low", "high"]) {
  Deno.test(`the sky on ${quality}`, async (test) => {
    await using set = await studio(TIERS[quality]);
    const { sunHeading, sunElevation } = course.look;

    await test.step("has the sun where the course puts it, and none opposite", async () => {
      const sun = heading(sunHeading, sunElevation);
      const sky = await gaze(set, sun);
      assert.ok(sky(sun, 1).red > 245);
      assert.ok(sky(heading(sunHeading, sunElevation + 22)).red < 200);
      const opposite = heading(sunHeading + 180, sunElevation);
      assert.ok((await gaze(set, opposite))(opposite).red < 120);
    });

    await test.step("has the moon where the night's light comes from", async () => {
      const { toSun } = airOf(course.look, { ...FINE_NOON, hour: 0 });
      const sky = await gaze(set, toSun, { hour: 0 });
      assert.ok(brightness(sky(toSun, 1)) > brightness(sky(moved(toSun, [0, 0.4, 0]))) + 90);
    });

    await test.step("has stars by night, but not by day or under cloud", async () => {
      const specks = async (weather) =>
        countSpecks((await gaze(set, heading(0, 40), weather)).pixels);
      assert.ok(await specks({ hour: 0 }) > 30);
      assert.ok(await specks({ hour: 12 }) < 3);
      assert.ok(await specks({ hour: 0, cloud: 1 }) < 3);
    });

    await test.step("has a rainbow opposite the sun, with red outermost", async () => {
      const hour = 16.5;
      const [x, y, z] = airOf(course.look, { ...FINE_NOON, hour }).toSun;
      const [sunward, sunUp] = [Math.atan2(x, -z), Math.asin(y)].map((at) => at * 180 / Math.PI);
      const added = async (degrees, fromMiddle) => {
        const way = heading(degrees, fromMiddle - sunUp);
        const without = (await gaze(set, way, { hour }))(way, 0);
        const { red, blue } = (await gaze(set, way, { hour, rainbow: 1 }))(way, 0);
        return red - without.red - (blue - without.blue);
      };
      assert.ok(await added(sunward + 180, 42.2) > 40);
      assert.ok(await added(sunward + 180, 40.2) < -15);
      assert.ok(Math.abs(await added(sunward, 42.2)) < 3);
    });

    await test.step("has a bolt on a stroke's heading, whose flash lights the sea", async () => {
      const storm = { cloud: 1, storm: 1, lightningHeading: 90, lightningMetres: 400 };
      const whites = ({ pixels }) =>
        pixels.filter((byte, at) => at % 4 === 0 && at < pixels.length / 2 && byte > 235).length;
      const before = await gaze(set, heading(90, 5), storm);
      const during = await gaze(set, heading(90, 5), { ...storm, lightning: 1 });
      const away = await gaze(set, heading(270, 5), { ...storm, lightning: 1 });
      assert.ok(
        whites(during) > 10 && whites(before) + whites(away) < 5,
        `${[during, before, away].map(whites)}`,
      );
      assert.ok(whites(during) < WIDTH * HEIGHT / 100, "the flash is too harsh");
      const sea = heading(90, -18);
      assert.ok(brightness(during(sea, 6)) > brightness(before(sea, 6)) + 8);
    });

    await test.step("meets the sea at the horizon, with no gap or seam", async () => {
      const eye = moved(OFFSHORE, [0, 60, 0]);
      for (const degrees of [20, 135]) {
        const target = moved(eye, heading(degrees, 0));
        const { pixels } = await set.look(eye, target, calm(set));
        const red = (x, y) => pixels[4 * (y * WIDTH + x)];
        // The sea is less red than the sky, and steadily less so towards the eye.
        for (let y = HEIGHT / 2 + 2; y < HEIGHT / 2 + 30; y++) {
          for (let x = 1; x < WIDTH; x++) {
            assert.ok(Math.abs(red(x, y) - red(x - 1, y)) < 14, `a step at ${x}, ${y}`);
            assert.ok(red(x, y + 1) < red(x, y) + 14, `a line at ${x}, ${y}`);
          }
        }
        const [above, below] = [-3, 4].map((rows) => red(WIDTH / 2, HEIGHT / 2 + rows));
        assert.ok(below < above - 8, "the sea stops short of the horizon");
      }
      const inRain = await gaze(set, heading(20, 0), { cloud: 1, rain: 1 });
      assert.ok(distance(inRain(heading(20, 0.4), 0), inRain(heading(20, -0.2), 0)) < 25);
    });
  });
}

Deno.test("the sea on high", async (test) => {
  await using set = await studio(TIERS.high);

  await test.step("shows a boat in the water below it", async () => {
    const eye = moved(OFFSHORE, [0, 2.5, 12]);
    const boat = boatAt(set, moved(OFFSHORE, [0, 1.5, 0]));
    const without = await set.look(eye, OFFSHORE, calm(set));
    const withBoat = await set.look(eye, OFFSHORE, calm(set, {}, [boat]));
    const redder = (offset) => {
      const point = moved(OFFSHORE, offset);
      return withBoat(point, 3).red - without(point, 3).red;
    };
    assert.ok(redder([0, -1.7, 0]) > 20, `${redder([0, -1.7, 0])}`);
    assert.ok(Math.abs(redder([7, -1.7, 0])) < 3);
  });

  await test.step("shows what lies under shallow water, and not under deep", async () => {
    const showing = async (surface, depth) => {
      const eye = moved(surface, [0, 9, 3]), sunk = moved(surface, [0, -depth, 0]);
      const without = await set.look(eye, surface, calm(set));
      const withBoat = await set.look(eye, surface, calm(set, {}, [boatAt(set, sunk)]));
      return distance(withBoat(sunk, 3), without(sunk, 3));
    };
    assert.ok(await showing(placeAtHeight(-3), 2.2) > 30);
    assert.ok(await showing(OFFSHORE, 15.5) < 3);
  });

  await test.step("has caustics on the bed in the shallows only", async () => {
    const brightLines = async (surface) => {
      const scene = calm(set, { hour: 9.5 });
      const { pixels } = await set.look(moved(surface, [0, 8, 1]), surface, scene);
      const red = (at) => pixels[4 * at];
      let count = 0;
      for (let at = WIDTH * HEIGHT / 4; at < WIDTH * HEIGHT * 3 / 4; at++) {
        if (red(at) > Math.max(red(at - 5), red(at + 5)) + 12) count++;
      }
      return count;
    };
    const [shallow, deep] = [await brightLines(placeAtHeight(-3)), await brightLines(OFFSHORE)];
    assert.ok(shallow > 300 && shallow > 4 * deep, `${shallow} against ${deep}`);
  });
});
