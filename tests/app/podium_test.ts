import { ok } from "node:assert/strict";
import { Podium } from "../../src/app/podium.ts";
import { openCourse } from "../../src/course/mod.ts";
import { Match, setupsFor, USUAL_CHOICES } from "../../src/match/mod.ts";

Deno.test("a cup on land ends on a podium that stands on the ground", async () => {
  const course = await openCourse("pinewood-pass"), { track } = course;
  const [setup] = setupsFor({ ...USUAL_CHOICES, racers: 3 }, [course], [], 1);
  const { scene } = new Podium(track, [0, 1, 2]).stage(new Match(setup, track).scene(), 1.5);
  const [x, y, z] = scene.things.find(({ body }) => body.model === "podium").body.position;
  ok(y > 1 && Math.abs(y - track.terrain.heightAt(x, z)) < 1, `at ${y} m`);
});
