// Preloaded into the game, this has a bot steer for as long as the throttle is held. The run is
// passed off as the player's own, so a test can finish one however slowly its frames come.

import { Player } from "../../src/input/player.ts";
import { LiveMatch } from "../../src/match/mod.ts";
import { Button } from "../../src/scene/mod.ts";

const { command } = Player.prototype;
Player.prototype.command = function () {
  const given = command.call(this);
  return given.throttle ? { ...given, buttons: given.buttons | Button.bot } : given;
};

const { report } = LiveMatch.prototype;
LiveMatch.prototype.report = async function () {
  return { ...await report.call(this), helpedSeats: [] };
};
