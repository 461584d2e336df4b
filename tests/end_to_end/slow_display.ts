// Preloaded into the game, this has it wait for a display that refreshes 20 times a second. Xvfb
// waits for nothing, so the game would take whatever CPU the tests beside it could use.

import { GameWindow } from "../../src/window/mod.ts";

const REFRESHES_PER_SECOND = 20;

const unsignalled = new Int32Array(new SharedArrayBuffer(4));
let shownAt = 0;

const { present } = GameWindow.prototype;
GameWindow.prototype.present = function () {
  present.call(this);
  Atomics.wait(unsignalled, 0, 0, shownAt + 1000 / REFRESHES_PER_SECOND - Date.now());
  shownAt = Date.now();
};

Object.defineProperty(GameWindow.prototype, "refreshesPerSecond", {
  get: () => REFRESHES_PER_SECOND,
});
