// Preloaded into the game, this reports each frame that reaches the window as a line of JSON on
// standard error. It changes nothing.

import { Hud, type HudView } from "../../src/ui/mod.ts";

export type Frame = ReturnType<typeof describe>;

function describe({ scene, seat, watched, paused, device, viewport }: HudView) {
  const { body: { position: [x, , z] }, standing: { status } } = scene.racers[seat];
  const { seconds, raceSeconds, phase } = scene;
  const { width, height } = viewport;
  return { seconds, raceSeconds, phase, x, z, status, watched, paused, device, width, height };
}

let drawn: Frame;
const { draw } = Hud.prototype;
Hud.prototype.draw = function (list, view) {
  drawn = describe(view);
  draw.call(this, list, view);
};

const { present } = Deno.UnsafeWindowSurface.prototype;
Deno.UnsafeWindowSurface.prototype.present = function () {
  present.call(this);
  console.error(JSON.stringify(drawn));
};
