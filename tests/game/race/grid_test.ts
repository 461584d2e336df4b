import { ok } from "node:assert/strict";
import { MOST_RACERS } from "../../../src/game/mod.ts";
import { bots, LAYOUTS, makeTrack, onGrid, player } from "../fixtures.ts";
import { within } from "../measure.ts";

const CANAL = makeTrack({ ground: (x) => Math.abs(x) < 8 || x > 100 ? -5 : 3 });

for (const { name, track } of [...LAYOUTS, { name: "a narrow canal", track: CANAL }]) {
  Deno.test(`a full grid on ${name} is afloat, apart and behind the line, with the player last`, () => {
    const { racers } = onGrid(track, [player(), ...bots(MOST_RACERS - 1)]);
    for (const { seat, progress, vehicle: { position: [x, , z] } } of racers) {
      ok(track.terrain.heightAt(x, z) < -1);
      within(progress.metres, racers[0].progress.metres - 0.5, -4, "metres from the line");
      for (const { vehicle: { position } } of racers.slice(0, seat)) {
        within(Math.hypot(position[0] - x, position[2] - z), 5, 200, "metres apart");
      }
    }
  });
}
