// A bot. It sees what a player could, and drives through the same `Command`.

import { Button, type Command, idleCommand, toStick, toTrigger } from "../../scene/mod.ts";
import { groundSpeed } from "../boat/boat.ts";
import { chargedLevel, DRIFT_SPEED } from "../boat/drift.ts";
import { DRIFT_TURN, grip } from "../boat/handling.ts";
import { approach, clamp, countDown, length, lerp, TICK_SECONDS } from "../exact.ts";
import { secondsToContact } from "../physics/impact.ts";
import { hasStarted } from "../race/clock.ts";
import type { Racer } from "../racer.ts";
import { randomSource } from "../random.ts";
import { component, type InstanceOf } from "../state.ts";
import { distanceSquared, nearestPoint, POINT_SPACING_METRES } from "../track/route.ts";
import type { World } from "../world.ts";
import { DrivingLine, type LinePoint } from "./driving_line.ts";

export interface DrivingStyle {
  drifts: boolean;
  /** How long its commands take to reach the boat. It allows for that, as a person does. */
  reactionSeconds: number;
}

export const EXPERT: DrivingStyle = { drifts: true, reactionSeconds: 0 };

const LOOK_AHEAD = { metres: 7, seconds: 0.42 };

/** How hard it steers to get the slide that the turn needs. */
const SLIDE_GAIN_PER_SECOND = 3;

/** It gives up its own branch of a fork when the other is nearer by this much. */
const BRANCH_LOYALTY_METRES = 14;

const PASSING = { watchSeconds: 1.1, gapMetres: 3.4, reachMetres: 5, metresPerSecond: 7 };

/** Shares of the boat's ordinary turn rate, and how far ahead a bend must last to be worth it. */
const DRIFTING = { startShare: 0.42, holdShare: 0.14, bendPoints: 6, cornerShare: 1.3 };
const STUCK = {
  metresPerSecond: 3,
  reverseAfterSeconds: 0.8,
  reverseSeconds: 0.9,
  giveUpSeconds: 4,
};

export const BotMemory = component({
  /** How far to the right of its line it has moved to get past someone. */
  swerveMetres: 1,
  slowSeconds: 1,
  reverseSeconds: 1,
  /** Since it was last properly under way. */
  stuckSeconds: 1,
  /** The turn that it has lately asked for, in radians a second. */
  intendedTurn: 1,
});

export type BotMemory = InstanceOf<typeof BotMemory>;

export class Driver {
  readonly #racer: Racer;
  readonly #world: World;
  readonly #memory: BotMemory;
  readonly #style: DrivingStyle;
  readonly #line: DrivingLine;
  readonly #command = idleCommand();

  constructor(racer: Racer, world: World, memory: BotMemory, style: DrivingStyle) {
    this.#racer = racer;
    this.#world = world;
    this.#memory = memory;
    this.#style = style;
    const turn = racer.spec.turnRadiansPerSecond * (style.drifts ? DRIFTING.cornerShare : 1);
    const random = randomSource(world.setup.seed, racer.seat + 1);
    this.#line = new DrivingLine(world.track.route, turn, random);
  }

  /** This tick's command. The object is reused by the next call. */
  drive(): Command {
    const { boat } = this.#racer;
    const command = this.#command;
    const speed = groundSpeed(boat);
    const here = this.#placeOnLine();
    this.#swerve(here);
    const turn = this.#turnNeeded(here, speed);
    const drift = this.#chooseDrift(here, turn, speed);

    command.moveX = toStick(this.#steering(turn, drift));
    command.buttons = drift ? Button.drift : 0;
    const excess = speed - this.#speedLimit(here, turn, speed);
    command.throttle = toTrigger(1 - excess / 2);
    command.brake = toTrigger((excess - 3) / 4);
    if (hasStarted(this.#world.clock)) this.#freeIfStuck(speed);
    return command;
  }

  #placeOnLine(): LinePoint {
    const { boat: { position }, progress } = this.#racer;
    const nearest = this.#line.points[progress.point];
    const leg = this.#line.legs[progress.gate];
    if (nearest.route.leg === leg) return nearest;
    const own = nearestPoint(leg, position[0], position[2]);
    const loyalty = progress.strayMetres + BRANCH_LOYALTY_METRES;
    return distanceSquared(own, position[0], position[2]) < loyalty * loyalty
      ? this.#line.points[own.index]
      : nearest;
  }

  /** Moves over for the rival that it would run into first, to the side that has room. */
  #swerve({ route, metresRight }: LinePoint): void {
    const { boat } = this.#racer;
    const { racers } = this.#world;
    let soonest = PASSING.watchSeconds;
    let wanted = 0;
    for (let seat = 0; seat < racers.length; seat++) {
      const rival = racers[seat].boat;
      if (rival === boat) continue;
      const seconds = secondsToContact(boat, rival, PASSING.reachMetres);
      if (seconds >= soonest) continue;
      const { position } = boat;
      const lead = route.metresAhead(rival.position[0], rival.position[2]) -
        route.metresAhead(position[0], position[2]);
      if (lead < -1) continue;
      soonest = seconds;
      const theirs = route.metresRight(rival.position[0], rival.position[2]);
      const left = theirs - PASSING.gapMetres;
      const right = theirs + PASSING.gapMetres;
      const isRight = route.metresRight(position[0], position[2]) > theirs;
      const goRight = isRight ? right <= route.roomTo : left < route.roomFrom;
      wanted = goRight ? Math.max(0, right - metresRight) : Math.min(0, left - metresRight);
    }
    const memory = this.#memory;
    memory.swerveMetres = approach(memory.swerveMetres, wanted, PASSING.metresPerSecond);
  }

  /** The rate of turn, in radians a second, that brings the boat on to its line further ahead. */
  #turnNeeded(here: LinePoint, speed: number): number {
    const { boat, spec } = this.#racer;
    const { position, velocity, heading } = boat;
    const delay = this.#style.reactionSeconds;
    const x = position[0] + velocity[0] * delay;
    const z = position[2] + velocity[2] * delay;

    const lookAhead = LOOK_AHEAD.metres + speed * (LOOK_AHEAD.seconds + delay) +
      here.route.metresAhead(x, z);
    let aim = here;
    let left = lookAhead / POINT_SPACING_METRES;
    for (; left >= 1; left--) aim = aim.next;
    const { route, next } = aim;
    const swerve =
      clamp(aim.metresRight + this.#memory.swerveMetres, route.roomFrom, route.roomTo) -
      aim.metresRight;
    const share = Math.max(0, left);
    const toX = lerp(aim.x, next.x, share) - route.aheadZ * swerve - x;
    const toZ = lerp(aim.z, next.z, share) + route.aheadX * swerve - z;
    const distance = Math.max(1, length(toX, toZ));

    // At a crawl or going backwards, where the bow points matters more than where the boat goes.
    const headway = velocity[0] * heading[0] + velocity[2] * heading[1];
    const underWay = headway > DRIFT_SPEED.endMetresPerSecond;
    const courseX = underWay ? velocity[0] / speed : heading[0];
    const courseZ = underWay ? velocity[2] / speed : heading[1];
    const side = (toZ * courseX - toX * courseZ) / distance;
    const isBehind = toX * courseX + toZ * courseZ < 0;
    const angle = (isBehind ? (side < 0 ? -1 : 1) : side) - this.#memory.intendedTurn * delay;
    const turn = 2 * angle * Math.max(speed, LOOK_AHEAD.metres * 2) / distance;
    if (!underWay) return turn;

    const slide = heading[1] * courseX - heading[0] * courseZ;
    const keel = grip(boat, spec);
    const expectedSlide = lerp(slide, this.#memory.intendedTurn / keel, Math.min(1, delay * keel));
    return turn + SLIDE_GAIN_PER_SECOND * (turn / keel - expectedSlide);
  }

  /** The side to drift to, or 0. */
  #chooseDrift(here: LinePoint, turn: number, speed: number): number {
    if (!this.#style.drifts) return 0;
    const { boat, spec } = this.#racer;
    const share = turn / spec.turnRadiansPerSecond;
    if (boat.drift) {
      const bendGoesOn = here.next.next.curvature * boat.drift * speed >
        DRIFTING.holdShare * spec.turnRadiansPerSecond;
      const least = bendGoesOn ? -DRIFTING.startShare : DRIFTING.holdShare;
      return share * boat.drift > least && chargedLevel(boat) < 3 ? boat.drift : 0;
    }

    const side = Math.sign(share);
    if (share * side < DRIFTING.startShare || speed < DRIFT_SPEED.startMetresPerSecond) return 0;
    let bend = 0;
    for (let ahead = 0, point = here.next; ahead < DRIFTING.bendPoints; ahead++) {
      point = point.next;
      if (point.route.atRamp) return 0;
      bend += point.curvature * side * speed / DRIFTING.bendPoints;
    }
    return bend > DRIFTING.startShare * spec.turnRadiansPerSecond ? side : 0;
  }

  #steering(turn: number, drift: number): number {
    const { boat, spec } = this.#racer;
    const { widestShare, tightestShare } = DRIFT_TURN;
    const drifting = drift !== 0 && boat.drift !== 0;
    const share = turn / spec.turnRadiansPerSecond;
    const possible = drifting
      ? drift * clamp(share * drift, widestShare, tightestShare)
      : clamp(share, -1, 1);

    const memory = this.#memory;
    const recency = TICK_SECONDS / (this.#style.reactionSeconds + TICK_SECONDS);
    memory.intendedTurn = lerp(memory.intendedTurn, possible * spec.turnRadiansPerSecond, recency);
    if (!drifting) return possible;
    return drift * (2 * (possible * drift - widestShare) / (tightestShare - widestShare) - 1);
  }

  /** The line's limit, or less when it is off the line and cannot turn enough. */
  #speedLimit(here: LinePoint, turn: number, speed: number): number {
    const { spec } = this.#racer;
    const hopeless = Math.abs(turn) > 3 * spec.turnRadiansPerSecond;
    const limit = here.next.next.speedLimit;
    return hopeless
      ? Math.min(limit, Math.max(DRIFT_SPEED.startMetresPerSecond, speed - 4))
      : limit;
  }

  /** Backs away from whatever stopped it, and as a last resort asks to be rescued. */
  #freeIfStuck(speed: number): void {
    const memory = this.#memory;
    const command = this.#command;
    memory.slowSeconds = speed < STUCK.metresPerSecond ? memory.slowSeconds + TICK_SECONDS : 0;
    const underWay = speed > DRIFT_SPEED.endMetresPerSecond - 0.5 && memory.reverseSeconds === 0;
    memory.stuckSeconds = underWay ? 0 : memory.stuckSeconds + TICK_SECONDS;
    memory.reverseSeconds = countDown(memory.reverseSeconds);
    if (memory.slowSeconds > STUCK.reverseAfterSeconds) {
      memory.slowSeconds = 0;
      memory.reverseSeconds = STUCK.reverseSeconds;
    }
    if (memory.reverseSeconds > 0) {
      command.throttle = 0;
      command.brake = toTrigger(1);
    }
    if (memory.stuckSeconds > STUCK.giveUpSeconds) {
      memory.stuckSeconds = memory.reverseSeconds = 0;
      command.buttons |= Button.rescue;
    }
  }
}
