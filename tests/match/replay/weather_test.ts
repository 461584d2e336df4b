import { deepEqual, equal, ok } from "node:assert/strict";
import { CLIMATES } from "../../../src/game/weather/climates.ts";
import { blendScenes, Match, packReplay, Replay } from "../../../src/match/mod.ts";
import { load } from "../../course/loading.ts";
import { near } from "../../game/measure.ts";
import { pondWith } from "../../support/mod.ts";
import { armed, pond, record } from "./recorded.ts";

const STORM = { ...armed({ laps: 3 }), weather: "storm", time: "dusk" };

Deno.test("a replay shows the weather and the waves that it was raced in, and verifies", () => {
  const replay = Replay.fromBytes(record(STORM, 30).bytes, "storm.spindrift");
  const match = new Match(STORM, pond.track);
  let brightest = 0;
  for (let sample = 1; sample < 590; sample++) {
    while (match.tick < 3 * sample) match.step();
    const [live, played] = [match.scene(), replay.sceneAt(sample / 20)];
    const { lightning, ...gradual } = live.weather;
    if (!lightning) gradual.lightningHeading = gradual.lightningMetres = undefined;
    for (const [field, value] of Object.entries(gradual)) {
      if (value !== undefined) {
        near(played.weather[field], value, field.startsWith("wind") ? 0.03 : 0.002, field);
      }
    }
    near(played.weather.lightning, lightning, 0.15);
    near(played.sea.waves[0].heightMetres, live.sea.waves[0].heightMetres, 0.01);
    brightest = Math.max(brightest, played.weather.lightning);
  }
  ok(brightest > 0.3);
  replay.verify();
});

Deno.test("when a release changes the weather, a replay keeps its own", () => {
  const { bytes } = record(STORM, 10);
  const watch = () => Replay.fromBytes(bytes, "storm.spindrift").sceneAt(8);
  const before = watch(), { storm } = CLIMATES;
  try {
    CLIMATES.storm = CLIMATES.snow;
    deepEqual(watch(), before);
  } finally {
    CLIMATES.storm = storm;
  }
});

Deno.test("a replay knows its course's usual weather, and turns the course as it was raced", () => {
  const course = load(pondWith({ weather: "snow", time: "night" })).facing("reverse");
  const match = new Match({ ...armed(), direction: "reverse" }, course.track, undefined, {
    record: true,
  });
  match.runToEnd();
  const replay = Replay.fromBytes(packReplay(match.recording(), course), "back.spindrift");
  deepEqual(replay.conditions, { weather: "snow", time: "night", direction: "reverse" });
  ok(replay.sceneAt(1).weather.snow > 0.5);
  deepEqual(replay.course.map.gates, course.map.gates);
  equal(replay.verify().racers[0].status, "finished");
});

Deno.test("a blend across midnight does not pass through noon", () => {
  const scene = new Match(armed(), pond.track).scene();
  const [late, early] = [23.9, 0.1].map((hour) => ({
    ...scene,
    weather: { ...scene.weather, hour },
  }));
  near(blendScenes(late, early, 0.25).weather.hour, 23.95);
  near(blendScenes(late, early, 0.75).weather.hour, 0.05);
  near(blendScenes(early, late, 0.25).weather.hour, 0.05);
});
