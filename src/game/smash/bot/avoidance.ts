// Moves a bot's aim off whatever it would otherwise hit.

import { braking, cornering } from "../../car/limits.ts";
import { cosine, length, sine } from "../../exact.ts";
import { groundSpeed } from "../../vehicle/vehicle.ts";
import { metresBetween } from "../block.ts";
import { isArmed, isAttacking, isFoe } from "../game.ts";
import { isBarrier } from "../hazards.ts";
import { isOpen, type Stand } from "../market.ts";
import type { Bot } from "./bot.ts";
import { clearShare, roomShare } from "./rays.ts";
import { followWay, lookAheadMetres } from "./way.ts";

/** From the middle of each to the middle of the car. */
const BERTH_METRES = { stand: 3.8, hazard: 4.6, mate: 3, foe: 4.2 };
const POST = { mostRadiusMetres: 1.6, berthMetres: 1.7 };
const HORIZON = { stillSeconds: 0.9, mateSeconds: 0.6, leastMetresPerSecond: 8 };

/** Where the way is walled, it tries these turns to either side, the least first. */
const FAN_TURNS = [0.02, 0.045, 0.08, 0.13, 0.19, 0.25];
const WALL = { clearanceMetres: 3, leastMetresPerSecond: 9 };

const AT_REST = new Float64Array(3);
const probe = new Float64Array(3);

/** The unit way to the aim, and the soonest thing along it: how far ahead, and how far to step right. */
const line = { x: 0.5, z: 0.5, speed: 0.5, aheadMetres: 0.5, stepMetres: 0.5 };

/** Along its planned way, and round whatever is in that. */
export function travel(bot: Bot): void {
  followWay(bot);
  avoidObstacles(bot);
  avoidWalls(bot);
}

/** It heeds nothing beyond `target`, which it means to hit. */
export function avoidObstacles(bot: Bot, target?: Stand): void {
  const { car, game, memory: { aim }, habits } = bot, { position } = car.vehicle;
  const { stands, hazards, cars } = game;
  const metres = metresBetween(aim, position) + 1e-9;
  line.x = (aim[0] - position[0]) / metres;
  line.z = (aim[2] - position[2]) / metres;
  line.speed = Math.max(HORIZON.leastMetresPerSecond, groundSpeed(car.vehicle));
  line.aheadMetres = target ? metresBetween(target.position, position) : Infinity;
  line.stepMetres = 0;

  for (let index = 0; index < stands.length; index++) {
    const stand = stands[index];
    if (stand === target || !isOpen(stand)) continue;
    heed(position, stand.position, AT_REST, BERTH_METRES.stand, HORIZON.stillSeconds);
  }
  for (let index = 0; index < hazards.length; index++) {
    const hazard = hazards[index];
    if (hazard.secondsLeft === 0) continue;
    if (isBarrier(hazard) ? isArmed(car) : !isFoe(car, cars[hazard.owner])) continue;
    heed(position, hazard.position, AT_REST, BERTH_METRES.hazard, HORIZON.stillSeconds);
  }
  heedPosts(bot);
  let isDodging = false;
  const isPrey = isAttacking(car, game) && !isArmed(car);
  for (let seat = 0; seat < cars.length && car.vehicle.ghostSeconds === 0; seat++) {
    const other = cars[seat], { vehicle } = other;
    if (other === car || vehicle.ghostSeconds > 0) continue;
    if (other.team === car.team) {
      heed(position, vehicle.position, vehicle.velocity, BERTH_METRES.mate, HORIZON.mateSeconds);
    } else if (isPrey || isArmed(other)) {
      const soonest = line.aheadMetres;
      heed(position, vehicle.position, vehicle.velocity, BERTH_METRES.foe, habits.dodgeSeconds);
      isDodging ||= line.aheadMetres < soonest;
    }
  }
  if (line.stepMetres === 0) return;
  // A dodge that needed the brakes would only make it easier to hit.
  const step = Math.abs(line.stepMetres), { spec, chassis } = car.car;
  const swerve = line.speed * Math.sqrt(2 * step / cornering(spec, chassis.grip));
  const ahead = Math.max(line.aheadMetres, isDodging ? swerve : step);
  aim[0] = position[0] + line.x * ahead - line.z * line.stepMetres;
  aim[2] = position[2] + line.z * ahead + line.x * line.stepMetres;
}

/** A tree or a lamp is thin enough to slip between two rays. */
function heedPosts({ car: { vehicle: { position } }, game: { track } }: Bot): void {
  const metres = line.speed * HORIZON.stillSeconds / 2;
  const solids = track.solids.near(position[0] + line.x * metres, position[2] + line.z * metres);
  for (let index = 0; index < solids.length; index++) {
    const { x, z, radius, bottom } = solids[index];
    if (radius > POST.mostRadiusMetres || bottom > position[1]) continue;
    probe[0] = x;
    probe[2] = z;
    heed(position, probe, AT_REST, radius + POST.berthMetres, HORIZON.stillSeconds);
  }
}

function heed(
  from: Float64Array,
  position: Float64Array,
  velocity: Float64Array,
  berthMetres: number,
  horizonSeconds: number,
): void {
  const x = position[0] - from[0], z = position[2] - from[2];
  const ahead = x * line.x + z * line.z;
  const closing = line.speed - velocity[0] * line.x - velocity[2] * line.z;
  if (ahead <= 0 || ahead >= closing * horizonSeconds) return;
  const seconds = ahead / closing;
  const right = (z + velocity[2] * seconds) * line.x - (x + velocity[0] * seconds) * line.z;
  if (Math.abs(right) >= berthMetres || line.speed * seconds >= line.aheadMetres) return;
  line.aheadMetres = line.speed * seconds;
  line.stepMetres = right > 0 ? right - berthMetres : right + berthMetres;
}

/** Swings the aim to the nearest opening, and slows for a wall that the car is heading into. */
export function avoidWalls(bot: Bot): void {
  const { car: { vehicle, car: { spec, chassis } }, game: { track }, memory } = bot;
  const { position, velocity } = vehicle, { aim } = memory;
  const metres = metresBetween(aim, position) + 1e-9;
  const reach = Math.min(1, lookAheadMetres(bot) / metres);
  const x = (aim[0] - position[0]) * reach, z = (aim[2] - position[2]) * reach;
  probe[0] = position[0] + x;
  probe[2] = position[2] + z;
  if (roomShare(track, position, probe) < 1) findOpening(bot, x, z);

  const speed = length(velocity[0], velocity[2]);
  if (speed < WALL.leastMetresPerSecond) return;
  // It can turn as well as brake, so half of the stopping distance is soon enough.
  const slowing = 2 * braking(spec, chassis.grip);
  const seconds = speed / (2 * slowing) + WALL.clearanceMetres / speed;
  probe[0] = position[0] + velocity[0] * seconds;
  probe[2] = position[2] + velocity[2] * seconds;
  const share = clearShare(track, position, probe);
  if (share === 1) return;
  const room = Math.max(0, share * speed * seconds - WALL.clearanceMetres);
  const safe = Math.max(WALL.leastMetresPerSecond, Math.sqrt(2 * slowing * room));
  memory.speedLimit = Math.min(memory.speedLimit, safe);
}

function findOpening({ car, game: { track }, memory: { aim } }: Bot, x: number, z: number): void {
  const { position, heading } = car.vehicle;
  // The side that its nose is already on comes first.
  const first = heading[1] * x - heading[0] * z < 0 ? -1 : 1;
  for (let tried = 0; tried < 2 * FAN_TURNS.length; tried++) {
    const turns = FAN_TURNS[tried >> 1] * (tried & 1 ? -first : first);
    probe[0] = position[0] + x * cosine(turns) - z * sine(turns);
    probe[2] = position[2] + z * cosine(turns) + x * sine(turns);
    if (roomShare(track, position, probe) === 1) return aim.set(probe);
  }
}
