// What the announcer says in Smash.

import { type SmashCar, type SmashScene, winningTeam } from "../../scene/mod.ts";
import { type Commentary, countDown, type Line, type StateLine } from "./calls.ts";

/** The announcer names the figure. */
export const LAST_SECONDS = 10;

/** The whistle is left to finish. */
const WHISTLE_SECONDS = 1.2;

const WINS: Line[] = ["diamonds-win", "rings-win"];

export function isLastSeconds({ stage, secondsLeft }: SmashScene): boolean {
  return stage === "playing" && secondsLeft <= LAST_SECONDS;
}

function isLastStand({ stage, stands }: SmashScene): boolean {
  const standing = stands.filter(({ state }) => state !== "smashed");
  return stage === "playing" && standing.length === 1 && stands.length > 1;
}

const when = (
  line: Line,
  afterSeconds: number,
  holds: (smash: SmashScene, car: SmashCar) => boolean,
): StateLine => ({
  line,
  afterSeconds,
  holds: (racer, { smash, racers }) => holds(smash!, smash!.cars[racers.indexOf(racer)]),
});

export const SMASH_COMMENTARY: Commentary = {
  events: {
    "countdown": countDown,
    "stand-smashed": ({ seat }, players, { smash }) => {
      const { cars } = smash!;
      if (smash!.stage !== "playing" || isLastStand(smash!)) return undefined;
      const isOurs = players.some((player) => cars[player].team === cars[seat].team);
      return isOurs ? "smashed" : "stand-lost";
    },
    "rammed": ({ seat, amount: rammer }, players) =>
      players.includes(rammer) ? "rammed" : players.includes(seat) ? "wrecked" : undefined,
    "round-over": ({ amount: bonus }) => bonus > 0 ? "clean-sweep" : undefined,
  },
  states: [
    when("attack", 0.3, ({ stage }, car) => stage === "playing" && car.isAttacking),
    when("defend", 0.3, ({ stage }, car) => stage === "playing" && !car.isAttacking),
    when("last-stand", 0.3, isLastStand),
    when("hurry", 0, isLastSeconds),
    ...(["round-over", "sudden-death"] as const).map((line, index) =>
      when(line, WHISTLE_SECONDS, ({ stage, round }) => stage === "break" && round === index + 1)
    ),
    ...WINS.map((line, team) =>
      when(line, WHISTLE_SECONDS, (smash) => smash.stage === "over" && winningTeam(smash) === team)
    ),
  ],
};
