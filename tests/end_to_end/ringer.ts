// Preloaded into the game, this has a bot steer for as long as the throttle is held. The run is
// still the player's own, so a test can finish one however slowly its frames come.

import { Controls } from "../../src/input/mod.ts";
import { Button } from "../../src/scene/mod.ts";

const { command } = Controls.prototype;
Controls.prototype.command = function () {
  const given = command.call(this);
  return given.throttle ? { ...given, buttons: given.buttons | Button.bot } : given;
};
