import { equal } from "node:assert/strict";
import { Spectator } from "../../src/app/spectator.ts";
import { makeHeist, makeScene } from "../ui/fixtures.ts";

function watch(scene) {
  const spectator = new Spectator(0);
  /** Gives who is watched after so long, and after a press if there is a `step`. */
  return (seconds, step?) => {
    scene.seconds += seconds;
    spectator.advance(scene);
    if (step) spectator.watchAnother(scene, step);
    return spectator.watched;
  };
}

Deno.test("the last turn of the wheel before the line does not change whom the camera follows", () => {
  const scene = makeScene(3), after = watch(scene);
  equal(after(0, 1), 0);
  scene.racers[0].standing.status = "finished";
  equal(after(0, 1), 0);
  equal(after(0.5, 1), 0);
  equal(after(1, 1), 1);
  equal(after(0, 1), 2);
});

Deno.test("a caught thief watches the partners who are free, and has the camera back once freed", () => {
  const scene = makeHeist(3), after = watch(scene), [own, first] = scene.heist.thieves;
  own.isHeld = first.isHeld = true;
  equal(after(0), 0);
  equal(after(2, 1), 2);
  equal(after(0, 1), 2);
  own.isHeld = false;
  equal(after(0), 0);
  own.isHeld = true;
  equal(after(10), 0);
  equal(after(6), 2);
});
