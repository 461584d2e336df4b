// Preloaded into a game on autopilot, this runs each race to its end as soon as it starts.

import { LiveMatch } from "../../src/match/mod.ts";

const { setPaused } = LiveMatch.prototype;
LiveMatch.prototype.setPaused = function (paused) {
  setPaused.call(this, paused);
  if (!paused) this.skipToEnd();
};
