// Preloaded into the game, this reports each frame that reaches the window as a line of JSON on
// standard error. It changes nothing.

import { Hud, type HudView } from "../../src/ui/mod.ts";

export type Frame = ReturnType<typeof describe>;

function describe(view: HudView) {
  const { scene, seat, watched, paused, device, viewport: { width, height } } = view;
  const { body: { position: [x, , z] }, standing: { status }, item } = scene.racers[seat];
  const { seconds, raceSeconds, phase } = scene;
  const { modeTitle, page, records, cup, trial, replay, debug } = view;
  const notice = view.notice?.text;
  const things = scene.things.map(({ marker, body }) => marker === "ghost" ? marker : body.model);
  return {
    ...{ seconds, raceSeconds, phase, x, z, status, item, watched, paused, device, width, height },
    ...{ modeTitle, page, records, cup, trial, replay, debug, notice, things },
  };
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
