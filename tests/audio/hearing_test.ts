import type { Surroundings } from "../../src/audio/mod.ts";
import { surroundingsOf } from "../../src/app/surroundings.ts";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import type { Vec3 } from "../../src/scene/mod.ts";
import { above, below, during, level, near, pitch, rms, sharpestCorner } from "./signal.ts";
import { boat, event, place, rocket } from "./scenes.ts";
import { Studio } from "./studio.ts";

const SOUND_METRES_PER_SECOND = 343;

/** A rival's engine, from a silent boat at the origin that faces north. */
function rivalAt(position: Vec3, hertz = 300) {
  const racers = [boat("skipjack"), boat("wasp", position)];
  return during(new Studio({ "engine-wasp-on": hertz }).run(0.8, () => ({ racers })), 0.6);
}

Deno.test("a source is louder on its own side, even when it is nearly dead astern", () => {
  for (const [x, z, ratio] of [[10, 0, 4], [3, 12, 1.5], [3, -12, 1.5]]) {
    const [onLeft, onRight] = [rivalAt([-x, 0, z]), rivalAt([x, 0, z])];
    above(rms(onLeft.left) / rms(onLeft.right), ratio);
    above(rms(onRight.right) / rms(onRight.left), ratio);
  }
});

Deno.test("left is the camera's left, whichever way it looks", () => {
  const racers = [boat("skipjack"), boat("wasp", [0, 0, -10])];
  const listeners = [{ seat: 0, position: [-8, 4, 0] as Vec3, ahead: [1, 0, 0] as Vec3 }];
  const heard = new Studio({ "engine-wasp-on": 300 }).run(0.5, () => ({ racers, listeners }));
  above(rms(heard.left), 4 * rms(heard.right));
});

Deno.test("level falls with distance, to nothing", () => {
  const levels = [5, 20, 40, 80, 300].map((metres) => level(rivalAt([0, 0, -metres])));
  levels.slice(1).forEach((further, index) => below(further, 0.6 * levels[index]));
  below(levels.at(-1)!, 1e-9);
});

Deno.test("a source is duller behind, even between the boat and its camera, and far away", () => {
  const brightness = (at: Vec3) => level(rivalAt(at, 7000)) / level(rivalAt(at, 200));
  below(brightness([0, 0, 5]), 0.5 * brightness([0, 0, -5]));
  below(brightness([0, 0, -100]), 0.6 * brightness([0, 0, -5]));
});

for (const framesPerSecond of [60, 3]) {
  Deno.test(`a pass at 30 m/s follows Doppler's formula, at ${framesPerSecond} frames a second`, () => {
    const c = SOUND_METRES_PER_SECOND;
    const pass = (sourceSpeed: number, earSpeed: number) => {
      const studio = Object.assign(new Studio({ rocket: 1000 }), { framesPerSecond });
      const heard = studio.run(4, (seconds) => ({
        racers: [boat("wasp", [0, 0, earSpeed * (2 - seconds)], { velocity: [0, 0, -earSpeed] })],
        things: [rocket([2, 0, sourceSpeed * (seconds - 2)], [0, 0, sourceSpeed])],
      }));
      // It turns over as it passes, not at the next frame.
      near(pitch(during(heard, 2.2, 2.3).right), pitch(during(heard, 3, 3.5).right), 0.01);
      return [pitch(during(heard, 0.5, 1).right), pitch(during(heard, 3, 3.5).right)];
    };
    const [coming, going] = pass(30, 0), [nearing, leaving] = pass(0, 30);
    near(coming, 1000 * c / (c - 30), 0.002);
    near(going, 1000 * c / (c + 30), 0.002);
    near(nearing, 1000 * (c + 30) / c, 0.002);
    near(leaving, 1000 * (c - 30) / c, 0.002);
  });
}

Deno.test("four listeners are no louder than one, side by side or far apart", () => {
  const tones = { "engine-wasp-on": 600, wind: 900, rocket: 250 };
  for (const metresApart of [0, 4, 500]) {
    const racers = [0, 1, 2, 3].map((seat) => boat("wasp", [seat * metresApart, 0, 0]));
    const things = [rocket([0, 0, -20])];
    const levelWith = (views: number) =>
      level(during(new Studio(tones).run(2, () => ({ racers, things, views })), 1));
    below(levelWith(4), 1.02 * levelWith(1));
    above(levelWith(4), 0.4 * levelWith(1));
  }
});

Deno.test("a source is heard as by the nearest listener, and passes to the next without a jump", () => {
  const racers = [boat("wasp", [-20, 0, 0]), boat("wasp", [20, 0, 0])];
  const heard = new Studio({ rocket: 100 }).run(3, (seconds) => (
    { racers, views: 2, things: [rocket([10 * seconds - 15, 0, 0], [10, 0, 0])] }
  ));
  const [first, last] = [during(heard, 0.3, 1), during(heard, 2.3)];
  above(rms(first.right), 4 * rms(first.left));
  above(rms(last.left), 4 * rms(last.right));
  below(sharpestCorner(heard), 0.0003);
});

function tailOfKnock(surroundings: Surroundings, position: Vec3) {
  const studio = new Studio({ hit: 700 }), racers = [boat("wasp", position)];
  studio.director.enter(surroundings);
  studio.run(0.6, () => ({ racers }));
  const events = [event("hit", 0.6)];
  const heard = studio.run(2.2, () => ({ racers, events }));
  below(level(during(heard, 2)), 1e-4);
  return level(during(heard, 0.15, 0.5)) / level(during(heard, 0, 0.05));
}

Deno.test("sound rings under an arch and between cliffs, but not in the open", () => {
  const course = loadCourse(findCourse("smugglers-reach")!);
  const arch = course.props.find(({ model }) => model === "rock-arch")!;
  const flat = { ...surroundingsOf(course), heightAt: () => -10 };
  above(tailOfKnock(flat, arch.position), 0.03);

  const gorge = place({ heightAt: (x: number) => Math.abs(x) > 20 ? 25 : -10 });
  above(tailOfKnock(gorge, [0, 0, 0]), 0.03);
  below(tailOfKnock({ ...flat, roofs: [] }, [0, 0, 0]), 1e-6);
});

Deno.test("surf comes from the shore's side, and gulls from their flock's", () => {
  const beach = place({ heightAt: (x: number) => x < 0 ? 1 : -5, flocks: [[60, 0, 0]] });
  const listen = (tones: object, x: number) => {
    const studio = new Studio(tones), racers = [boat("wasp", [x, 0, 0])];
    studio.director.enter(beach);
    return studio.run(0.6, () => ({ racers }));
  };
  const close = listen({ surf: 400 }, 10);
  above(rms(close.left), 2 * rms(close.right));
  above(level(close), 2 * level(listen({ surf: 400 }, 50)));
  below(level(listen({ surf: 400 }, 100)), 1e-9);
  const gull = listen({ "gull-1": 900, "gull-2": 900, "gull-3": 900 }, 10);
  above(rms(gull.right), 2 * rms(gull.left));
});
