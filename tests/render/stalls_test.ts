// Once the countdown has begun, nothing is compiled, however long a match lasts and whatever falls.

import { deepEqual } from "node:assert/strict";
import { Display } from "../../src/app/display.ts";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { botSeats, FLEETS, ITEM_NAMES, modelsOf } from "../../src/game/mod.ts";
import { Forecast } from "../../src/game/weather/forecast.ts";
import { Match } from "../../src/match/mod.ts";
import { openGpu, snapshot, SNAPSHOT_FORMAT, View } from "../../src/render/mod.ts";
import { DrawList } from "../../src/scene/mod.ts";
import { IS_FULL } from "../game/fixtures.ts";

const VIEWPORT = { x: 0, y: 0, width: 64, height: 36 };
const DAY_SECONDS = 2400;

const CASES = [
  ["race", "coral-bay", "clear", "low"],
  ["rally", "pinewood-pass", "rain", "low"],
  ["race", "coral-bay", "storm", "low", "night"],
  ...IS_FULL
    ? [
      ["heist", "fish-quay", "rain", "low"],
      ["smash", "plum-market", "clear", "low"],
      ["race", "otter-marsh", "snow", "low"],
      ["race", "coral-bay", "clear", "low", "night"],
      ["race", "coral-bay", "rain", "low", "dusk"],
      ["race", "coral-bay", "cloudy", "low", "dawn"],
      ["race", "pinewood-pass", "clear", "low"],
      ["race", "pinewood-pass", "storm", "high"],
    ]
    : [],
];

for (const [mode, name, weather, quality, time = "day"] of CASES) {
  Deno.test(`${mode} on ${name}, ${weather} ${time}, ${quality}: a whole day compiles nothing`, async () => {
    const gpu = await openGpu(), { device } = gpu, course = loadCourse(findCourse(name));
    const seats = botSeats(2, "expert", 1, [], FLEETS[course.track.data.kind ?? "sea"]).map((
      seat,
      team,
    ) => ({ ...seat, team }));
    const conditions = { weather, time, direction: "forward" };
    const setup = { mode, course: name, seed: 1, laps: 1, items: ITEM_NAMES, seats, ...conditions };
    const settings = { display: { quality, renderScale: 1 } };
    const display = new Display(gpu, SNAPSHOT_FORMAT, undefined, settings);
    await display.load(course, modelsOf(setup));
    display.expect(setup);

    const compiled = [], compile = device.createRenderPipeline.bind(device);
    device.createRenderPipeline = (plan) => (compiled.push(plan.label), compile(plan));
    const match = new Match(setup, course.track);
    const forecast = new Forecast(conditions, 1, course.track.sea);
    for (let step = 0; step < 24; step++) {
      match.advanceTo(step / 3, () => {});
      const scene = { ...match.scene(), weather: forecast.weatherAt(step * DAY_SECONDS / 24) };
      const target = scene.racers[0].body.position, eye = [target[0], target[1] + 3, target[2] + 8];
      const view = new View({ eye, target, up: [0, 1, 0], fieldOfViewRadians: 1 }, VIEWPORT);
      settings.display.renderScale = step % 2 ? 0.5 : 1;
      display.renderer.advance(scene, match.events(), [eye], 1 / 3);
      await snapshot(device, VIEWPORT.width, VIEWPORT.height, (texture) => {
        display.draw(texture, { views: [{ view, scene }], overlay: new DrawList() });
      });
    }
    device.destroy();
    deepEqual(compiled, []);
  });
}
