// Preloaded into the game, this reports each frame that reaches the window as a line of JSON on
// standard error. It changes nothing.

import { ScreenStack } from "../../src/app/screen_stack.ts";
import { SplitScreen } from "../../src/app/split_screen.ts";
import { Hud, Pages } from "../../src/ui/mod.ts";
import { Painter } from "../../src/ui/painter.ts";

// deno-lint-ignore no-explicit-any
export type Frame = Record<string, any>;

/** Calls `see` with the object and the arguments, after each call of the method. */
function after(owner, method: string, see) {
  const original = owner.prototype[method];
  owner.prototype[method] = function (...args) {
    const result = original.apply(this, args);
    see(this, ...args);
    return result;
  };
}

let stack: ScreenStack;
let frame: Frame = { texts: [], views: [] };

after(ScreenStack, "push", (found) => stack = found);
after(Painter, "text", (_, text) => frame.texts.push(text));

after(SplitScreen, "advance", ({ panes }, scene, _events, { width, height }) => {
  const { seconds, raceSeconds, phase } = scene;
  const players = panes.map(({ spectator: { seat, watched } }) => {
    const { name, body: { model, position: [x, , z] }, standing: { status }, item, motion } =
      scene.racers[seat];
    return { name, model, x, z, status, item, watched, throttle: motion.throttle };
  });
  const things = scene.things.map(({ marker, body }) => marker === "ghost" ? marker : body.model);
  Object.assign(frame, players[0], { seconds, raceSeconds, phase, width, height, players, things });
});

after(Hud, "draw", (_, _list, { seat, viewport, legend, modeTitle, trial, replay, debug }) => {
  if (frame.views.push({ seat, family: legend.family, ...viewport }) > 1) return;
  Object.assign(frame, { family: legend.family, modeTitle, trial, replay, debug });
});

after(Pages, "draw", (_, _list, { page, records, cup }) => {
  Object.assign(frame, { page, records, cup });
});

after(Deno.UnsafeWindowSurface, "present", () => {
  const screen = stack.top?.constructor.name;
  const paused = frame.replay?.paused ?? screen === "PauseMenu";
  console.error(JSON.stringify({ ...frame, screen, paused }));
  frame = { texts: [], views: [] };
});
