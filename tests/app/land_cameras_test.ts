// The cockpit and trackside cameras, with cars.

import { equal, ok } from "node:assert/strict";
import { vec3 } from "gl-matrix";
import { cockpitCamera } from "../../src/app/cameras/cockpit.ts";
import { TracksideCamera } from "../../src/app/cameras/trackside.ts";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { botSeats, FLEETS, Track } from "../../src/game/mod.ts";
import { Match } from "../../src/match/mod.ts";
import { readModel } from "../../src/render/world/model_file.ts";

const { track } = loadCourse(findCourse("pinewood-pass"));
const seats = botSeats(4, "expert", 1, [], FLEETS.land);
const match = new Match({ mode: "race", course: "", seed: 1, laps: 1, items: [], seats }, track);
/** They pass under the bridge, and later over it. */
const scenes = Array.from({ length: 200 }, (_, step) => {
  match.advanceTo(step / 4, () => {});
  return match.scene();
});

Deno.test("the cockpit's eye stays at the pilot's head in every car, under a bridge too", async () => {
  for (const [seat, { vehicle }] of seats.entries()) {
    const hips = (await readModel(vehicle)).sockets.find(({ name }) => name === "pilot").position;
    for (const scene of scenes) {
      const { position, rotation } = scene.racers[seat].body;
      const head = vec3.transformQuat([], vec3.add([], hips, [0, 1, 0]), rotation);
      const { eye } = cockpitCamera(track, scene, seat, 16 / 9);
      ok(
        vec3.distance(eye, vec3.add(head, head, position)) < 0.6,
        `${vehicle}, ${scene.seconds} s`,
      );
    }
  }
});

Deno.test("without gates, the trackside camera still sees the car, and seldom cuts", () => {
  const camera = new TracksideCamera(new Track({ ...track.data, gates: [] }));
  const eyes = scenes.map((scene) => {
    const { eye, target } = camera.follow(scene, 0, 16 / 9);
    ok(eye[1] > track.terrain.heightAt(eye[0], eye[2]) + 1);
    ok(vec3.distance(eye, target) < 50);
    equal(track.solids.cast(eye, target), 1, `hidden after ${scene.seconds} s`);
    return eye.join();
  });
  const secondsPerShot = scenes.at(-1).seconds / new Set(eyes).size;
  ok(secondsPerShot > 1.5, `${secondsPerShot}`);
});
