// Preloaded into the game, this steps through most of each countdown at once. Its first frame is
// still shown.

import { LiveMatch } from "../../src/match/mod.ts";
import { TICKS_PER_SECOND } from "../../src/scene/mod.ts";

const KEPT_SECONDS = 0.25;

/** A skip would also start a match that is paused. */
let isRunning = false;

const { load, setPaused, scene } = LiveMatch.prototype;
LiveMatch.prototype.load = function (...args) {
  isRunning = false;
  return load.apply(this, args);
};
LiveMatch.prototype.setPaused = function (paused) {
  isRunning = !paused;
  setPaused.call(this, paused);
};
LiveMatch.prototype.scene = function () {
  const shown = scene.call(this), spare = -shown.raceSeconds - KEPT_SECONDS;
  if (isRunning && spare > KEPT_SECONDS) this.skipTo((shown.seconds + spare) * TICKS_PER_SECOND);
  return shown;
};
