// Setups, and a player who drives at random.

import { botSeats, type MatchSetup, randomSource, type Seat } from "../../src/game/mod.ts";
import { Button, type Command, idleCommand, toStick, toTrigger } from "../../src/scene/mod.ts";

/** One player, in seat 0, and some bots. */
export function raceSetup({ seed = 1, laps = 1, bots = 3 } = {}): MatchSetup {
  const players: Seat[] = [{ name: "You", vehicle: "skipjack", driver: "player" }];
  const seats = [...players, ...botSeats(bots, "expert", seed, players)];
  return { mode: "race", course: "pond", seed, laps, items: [], seats };
}

const WHIM_TICKS = 40;

/** Depends on the seed and the tick alone. It mostly speeds, and now and then asks for a rescue. */
export function recklessDriver(seed: number) {
  return (_seat: number, tick: number): Command => {
    const random = randomSource(seed * 100_003 + Math.floor(tick / WHIM_TICKS));
    const reversing = random() < 0.15;
    return {
      ...idleCommand(),
      moveX: random() < 0.4 ? 0 : toStick(3 * random() - 1.5),
      throttle: toTrigger(reversing ? 0 : 1),
      brake: toTrigger(reversing ? 1 : 0),
      buttons: (random() < 0.2 ? Button.drift : 0) | (random() < 0.04 ? Button.rescue : 0),
    };
  };
}
