// A thief: how a command moves them, how much noise they make, and being caught and freed.

import { Button, type Command, STICK_MAX, TRIGGER_MAX } from "../../scene/mod.ts";
import { approach, compassDirection, countDown, length, TICK_SECONDS } from "../exact.ts";
import { Status } from "../race/status.ts";
import { component, type InstanceOf } from "../state.ts";
import { animate, type Figure, metresBetween, move, Pose, stand, turnTowards } from "./figure.ts";
import { steerClear } from "./crowd.ts";
import { makeNoise } from "./guards/senses.ts";
import type { Job } from "./job.ts";

/** By `Pose`. */
export const PACES = [
  { metresPerSecond: 1.7, heardMetres: 0 },
  { metresPerSecond: 3, heardMetres: 1.8 },
  { metresPerSecond: 5.5, heardMetres: 7 },
];
export const STATURE_METRES = { crouched: 1, standing: 1.75 };
const DUCK_METRES_PER_SECOND = 7.5;
const TURNS_PER_SECOND = 2.5;

export const FREEING = { metres: 1.4, seconds: 1, graceSeconds: 2 };

/** To the right of the start and behind it, by seat. */
const LINE_UP_METRES = [[0, 0], [1, 0], [0, 1], [1, 1]];

export const Lot = component({
  status: 1,
  gait: 1,
  statureMetres: 1,
  exposure: 1,
  isHeld: 1,
  freeing: 1,
  /** Guards overlook someone who has just been freed. */
  graceSeconds: 1,
  timesFreed: 1,
  coins: 1,
  /** One more than the index of the pick-up that they hold, or 0. */
  tool: 1,
  toolsUsed: 1,
  wasPressing: 1,
});

export interface Thief {
  readonly seat: number;
  readonly isPlayer: boolean;
  readonly figure: Figure;
  readonly lot: InstanceOf<typeof Lot>;
}

export function isAtLarge({ lot }: Thief): boolean {
  return lot.status === Status.racing && !lot.isHeld;
}

export function lineUp({ seat, figure, lot }: Thief, { site }: Job): void {
  const { at: [x, z], heading } = site.level.start;
  const [aheadX, aheadZ] = compassDirection(heading);
  const [right, back] = LINE_UP_METRES[seat];
  const place = new Float64Array(2);
  site.mesh.nearest(x - aheadZ * right - aheadX * back, z + aheadX * right - aheadZ * back, place);
  stand(figure, place[0], place[1], site.walls);
  figure.ahead.set([aheadX, aheadZ]);
  lot.gait = Pose.walk;
  lot.statureMetres = STATURE_METRES.standing;
}

const want = new Float64Array(2);

export function moveThief(thief: Thief, command: Command, job: Job): void {
  const { figure, lot, seat } = thief;
  const { moveX, moveY, throttle, buttons } = command;
  const isLow = lot.isHeld || buttons & Button.drift;
  lot.gait = isLow ? Pose.sneak : throttle > TRIGGER_MAX / 2 ? Pose.run : Pose.walk;
  const stature = isLow ? STATURE_METRES.crouched : STATURE_METRES.standing;
  lot.statureMetres = approach(lot.statureMetres, stature, DUCK_METRES_PER_SECOND);
  lot.graceSeconds = countDown(lot.graceSeconds);

  const pace = PACES[lot.gait].metresPerSecond / Math.max(STICK_MAX, length(moveX, moveY));
  want[0] = moveX * pace;
  want[1] = -moveY * pace;
  turnTowards(figure.ahead, want[0], want[1], TURNS_PER_SECOND * TICK_SECONDS);
  // Partners pass through each other, so that nobody is ever shouldered into the light.
  if (isAtLarge(thief)) steerClear(figure, job.guards, want);
  move(figure, want[0], want[1], job.site.walls);

  // Someone who holds the trigger but barely tilts the stick is only walking.
  const isRunning = figure.metresPerSecond > PACES[Pose.walk].metresPerSecond;
  const tread = lot.gait === Pose.run && !isRunning ? Pose.walk : lot.gait;
  if (!animate(figure, tread, stillPose(thief))) return;
  job.events.add("footstep", tread, seat, figure.position);
  if (isAtLarge(thief)) makeNoise(figure.position, PACES[tread].heardMetres, job);
}

function stillPose({ lot }: Thief): number {
  if (lot.status === Status.finished) return Pose.cheer;
  if (lot.status === Status.caught) return Pose.alert;
  return lot.gait === Pose.sneak ? Pose.crouch : Pose.idle;
}

export function seize({ seat, figure, lot }: Thief, { events }: Job): void {
  lot.isHeld = 1;
  events.add("caught", 0, seat, figure.position);
}

/** A partner who stays beside someone held cuts them loose. */
export function freeIfHelped({ seat, figure, lot }: Thief, { thieves, site, events }: Job): void {
  if (!lot.isHeld) return;
  for (let index = 0; index < thieves.length; index++) {
    const partner = thieves[index];
    if (!isAtLarge(partner) || metresBetween(figure, partner.figure) > FREEING.metres) continue;
    if (!site.walls.isOpen(figure.position, partner.figure.position, 0)) continue;
    lot.freeing += TICK_SECONDS / FREEING.seconds;
    if (lot.freeing < 1) return;
    lot.isHeld = lot.freeing = 0;
    lot.graceSeconds = FREEING.graceSeconds;
    lot.timesFreed++;
    return events.add("freed", partner.seat, seat, figure.position);
  }
  lot.freeing = 0;
}

/** The fullest of the guards' meters for them. */
export function suspicionOf({ seat }: Thief, { guards }: Job): number {
  let most = 0;
  for (let index = 0; index < guards.length; index++) {
    most = Math.max(most, guards[index].wits.suspicion[seat]);
  }
  return most;
}
