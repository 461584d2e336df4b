// Puts a guard on his round, and takes him one tick further.

import { EVERYONE, type GuardState } from "../../../scene/mod.ts";
import { countDown } from "../../exact.ts";
import { steerClear, steerRound } from "../crowd.ts";
import { animate, metresBetween, move, Pose, stand } from "../figure.ts";
import { Mark } from "./beat.ts";
import { GUARD_MIND } from "./behaviours.ts";
import { type Guard, trimLantern } from "./guard.ts";
import { watch } from "./senses.ts";

const RUNNING_METRES_PER_SECOND = 3;
/** His steps are events only this near a thief. */
const EARSHOT_METRES = 16;

/** `share` is how much of his round he has already walked. */
export function postGuard(guard: Guard, share: number): void {
  const { beat, wits, figure, job } = guard;
  wits.beatSeconds = share * beat.seconds;
  wits.lampMetres = guard.sightMetres;
  const { position, aheadX, aheadZ } = beat.read(wits.beatSeconds, new Mark());
  stand(figure, position[0], position[2], job.site.walls);
  figure.ahead.set([aheadX, aheadZ]);
  GUARD_MIND.decide(guard, wits);
}

export function stepGuard(guard: Guard): void {
  const { wits, figure, want, job: { thieves, guards, site, events } } = guard;
  wits.frozenSeconds = countDown(wits.frozenSeconds);
  want[0] = want[1] = 0;
  guard.pose = Pose.idle;
  GUARD_MIND.decide(guard, wits);
  GUARD_MIND.act(guard, wits);
  trimLantern(guard);

  if (wits.frozenSeconds === 0) {
    steerRound(figure, guards, want);
    steerClear(figure, guards, want);
    if (!wits.quarry) steerRound(figure, thieves, want);
  }
  move(figure, want[0], want[1], site.walls);
  const gait = figure.metresPerSecond > RUNNING_METRES_PER_SECOND ? Pose.run : Pose.walk;
  const hasStepped = wits.frozenSeconds === 0 && animate(figure, gait, guard.pose);

  let isHeard = false;
  for (let seat = 0; seat < thieves.length; seat++) {
    watch(guard, thieves[seat]);
    isHeard ||= hasStepped && metresBetween(figure, thieves[seat].figure) < EARSHOT_METRES;
  }
  if (isHeard) events.add("guard-step", gait, EVERYONE, figure.position);
}

export function stateOf({ wits }: Guard): GuardState {
  return GUARD_MIND.describe(wits).split("/").at(-1) as GuardState;
}
