// What a guard does, as a hierarchy of states with the most urgent first. He always stops and turns
// before he sets off, so a player has a moment to read him.

import { EVERYONE, type GuardState } from "../../../scene/mod.ts";
import { type Behaviour, StateMachine } from "../../bots/state_machine.ts";
import { cosine, countDown, length, TICK_SECONDS } from "../../exact.ts";
import { randomAt, seedCounter } from "../../random.ts";
import { metresBetween, metresTo, Pose, rotate, turnTowards } from "../figure.ts";
import { isAtLarge, seize } from "../thief.ts";
import { Mark } from "./beat.ts";
import { Concern, type Guard } from "./guard.ts";
import { face, goTo, headFor } from "./legs.ts";
import { setConcern } from "./senses.ts";

const STROLL = { metresPerSecond: 1.9, turnsPerSecond: 0.5 };
const HURRY = { metresPerSecond: 4.2, turnsPerSecond: 1 };
const SPRINT = { metresPerSecond: 5.4, turnsPerSecond: 1.3 };

const CHASE = { graspMetres: 0.9, lungeMetres: 3, giveUpSeconds: 3, lastingSuspicion: 0.6 };
/** He stops this far short of what he came to see, or after this long on the way. */
const ERRAND = { metres: 1.3, mostSeconds: 14 };
/** He swings his lantern from side to side, and in a hunt tries another place after each swing. */
const SEARCH = { swingSeconds: 3.5, turnsPerSecond: 0.32, roamMetres: 4 };
/** On his round he walks to where he is due this much later. */
const ROUND = { leadSeconds: 0.2, strayMetres: 1.5, backMetres: 0.4 };

const mark = new Mark();

type Leaf = Behaviour<Guard> & { name: GuardState };

const frozen: Leaf = { name: "frozen", starts: ({ wits }) => wits.frozenSeconds > 0 };

const pausing = (name: GuardState, pace: typeof STROLL, pose: number): Leaf => ({
  name,
  starts: ({ wits }) => wits.pauseSeconds > 0,
  act(guard) {
    const { wits } = guard;
    wits.pauseSeconds = countDown(wits.pauseSeconds);
    face(guard, wits.lead[0], wits.lead[1], pace);
    guard.pose = pose;
  },
});

const chasing: Leaf = {
  name: "chasing",
  act(guard) {
    const { wits, figure, job } = guard;
    const thief = job.thieves[wits.quarry - 1];
    const metres = metresBetween(figure, thief.figure);
    const isWithinLunge = metres < CHASE.lungeMetres &&
      job.site.walls.isOpen(figure.position, thief.figure.position, 0);
    if (isWithinLunge) headFor(guard, wits.lead[0], wits.lead[1], SPRINT);
    else goTo(guard, wits.lead[0], wits.lead[1], SPRINT);
    if (isWithinLunge && metres < CHASE.graspMetres && isAtLarge(thief)) seize(thief, job);
    guard.pose = Pose.alert;
  },
};

function endChaseIfOver(guard: Guard): void {
  const { wits, job } = guard;
  const seat = wits.quarry - 1;
  const hasGotAway = isAtLarge(job.thieves[seat]);
  if (hasGotAway && wits.unseenSeconds < CHASE.giveUpSeconds) return;
  wits.quarry = 0;
  wits.suspicion[seat] = hasGotAway ? CHASE.lastingSuspicion : 0;
  setConcern(guard, hasGotAway ? Concern.hunt : Concern.sign);
}

function goToLead(guard: Guard): void {
  const { wits } = guard;
  const pace = wits.concern === Concern.hunt ? HURRY : STROLL;
  const metres = goTo(guard, wits.lead[0], wits.lead[1], pace);
  wits.hasArrived = +(metres < ERRAND.metres || wits.stateSeconds > ERRAND.mostSeconds);
}

function linger(guard: Guard): void {
  const { wits, job, index, position } = guard;
  guard.pose = Pose.search;
  wits.searchSeconds = countDown(wits.searchSeconds);
  if (wits.searchSeconds > 0) return;
  setConcern(guard, Concern.none);
  job.events.add("guard-gave-up", index, EVERYONE, position);
}

const distracted: Leaf = {
  name: "distracted",
  starts: ({ wits }) => wits.concern === Concern.pebble,
  act: (guard) => guard.wits.hasArrived ? linger(guard) : goToLead(guard),
};

const investigating: Leaf = {
  name: "investigating",
  starts: ({ wits }) => !wits.hasArrived,
  act: goToLead,
};

const searching: Leaf = {
  name: "searching",
  act(guard) {
    const { wits, figure, job, index } = guard;
    const swing = cosine(wits.stateSeconds / SEARCH.swingSeconds);
    rotate(figure.ahead, swing * SEARCH.turnsPerSecond * TICK_SECONDS);
    linger(guard);
    if (wits.concern !== Concern.hunt || wits.stateSeconds < SEARCH.swingSeconds / 2) return;
    for (let axis = 0; axis < 2; axis++) {
      const random = randomAt(seedCounter(job.clock.tick, 2 * index + axis));
      wits.lead[axis] += (2 * random - 1) * SEARCH.roamMetres;
    }
    wits.hasArrived = 0;
  },
};

/** Also leaves `mark` where he is due. */
function metresOffRound({ beat, wits, figure }: Guard): number {
  const { position } = beat.read(wits.beatSeconds + ROUND.leadSeconds, mark);
  return metresTo(figure, position[0], position[2]);
}

function faceAsDue({ figure }: Guard): boolean {
  return turnTowards(figure.ahead, mark.aheadX, mark.aheadZ, STROLL.turnsPerSecond * TICK_SECONDS);
}

const returning: Leaf = {
  name: "returning",
  starts: (guard) => metresOffRound(guard) > ROUND.strayMetres || guard.wits.isAway === 1,
  act(guard) {
    const isThere = metresOffRound(guard) < ROUND.backMetres;
    if (!isThere) goTo(guard, mark.position[0], mark.position[2], STROLL);
    guard.wits.isAway = +!(isThere && faceAsDue(guard));
  },
};

const patrolling: Leaf = {
  name: "patrolling",
  act(guard) {
    const { wits, beat, position, want } = guard;
    wits.beatSeconds += TICK_SECONDS;
    beat.read(wits.beatSeconds + ROUND.leadSeconds, mark);
    const x = (mark.position[0] - position[0]) / ROUND.leadSeconds;
    const z = (mark.position[2] - position[2]) / ROUND.leadSeconds;
    const share = STROLL.metresPerSecond / Math.max(STROLL.metresPerSecond, length(x, z));
    want[0] = x * share;
    want[1] = z * share;
    faceAsDue(guard);
  },
};

export const GUARD_MIND = new StateMachine<Guard>([
  frozen,
  {
    name: "alarmed",
    starts: ({ wits }) => wits.quarry > 0,
    finish: endChaseIfOver,
    children: [pausing("calling", SPRINT, Pose.alert), chasing],
  },
  {
    name: "wary",
    starts: ({ wits }) => wits.concern !== Concern.none,
    children: [pausing("suspicious", STROLL, Pose.alert), distracted, investigating, searching],
  },
  { name: "calm", children: [returning, patrolling] },
]);
