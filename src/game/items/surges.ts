// The two power-ups that are made of water: a whirlpool that stays, and a wave that rolls back down
// the route from beyond the leader, so that everybody ahead sees it coming.

import { vec3 } from "gl-matrix";
import { length, TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";
import { moveShot } from "./contact.ts";
import { followRoute, leaderBesides, trackRoute } from "./guidance.ts";
import { isExposed, strike } from "./hits.ts";
import { Kind, kindOf, NOBODY, type Shot, spares } from "./shot.ts";
import { strength, SURGE_FADE_SECONDS } from "./waters.ts";

const WHIRLPOOL = {
  aheadMetres: 48,
  asternMetres: 11,
  dragPerSecond: 2.2,
  spinRadiansPerSecondSquared: 16,
  /** Less than the immunity that follows, so that nobody is held for good. */
  holdSeconds: 1.3,
};

const WAVE = {
  pointsBeyondLeader: 28,
  metresPerSecond: 12,
  /** It takes hold of a boat this far in front of its summit. */
  faceMetres: 11,
  keptShare: 0.3,
  yawRadiansPerSecond: 4,
  /** It dies down this near to whoever sent it. */
  subsidesMetres: 55,
};

/** A surge does nothing until it has risen this far, and can be seen. */
const LEAST_STRENGTH = 0.6;

/** A hull this far above the calm sea flies over a whirlpool. */
const CLEARANCE_METRES = 2;

export function openWhirlpool({ vehicle, seat }: Racer, way: number, { field }: World): void {
  const { position } = field.add(Kind.whirlpool, seat, vehicle.position);
  const metres = way > 0 ? WHIRLPOOL.aheadMetres : -WHIRLPOOL.asternMetres;
  position[0] += vehicle.heading[0] * metres;
  position[1] = 0;
  position[2] += vehicle.heading[1] * metres;
}

export function raiseWave(racer: Racer, { field, racers, track }: World): void {
  const leader = leaderBesides(racer.seat, racers);
  let point = track.route.points[(leader === NOBODY ? racer : racers[leader]).progress.point];
  for (let step = 0; step < WAVE.pointsBeyondLeader; step++) point = point.next;
  const shot = field.add(Kind.wave, racer.seat, racer.vehicle.position);
  const speed = -WAVE.metresPerSecond;
  vec3.set(shot.position, point.x, 0, point.z);
  vec3.set(shot.velocity, point.aheadX * speed, 0, point.aheadZ * speed);
  shot.point = point.previous.previous.index;
  shot.way = -1;
}

export function spinWhirlpool(shot: Shot, world: World): void {
  const { radiusMetres } = kindOf(shot);
  if (!isRisen(shot)) return;
  for (let seat = 0; seat < world.racers.length; seat++) {
    const racer = world.racers[seat];
    const { vehicle, pocket } = racer;
    const x = vehicle.position[0] - shot.position[0];
    const z = vehicle.position[2] - shot.position[2];
    const reach = radiusMetres + racer.spec.beamMetres / 2;
    if (x * x + z * z > reach * reach || vehicle.position[1] > CLEARANCE_METRES) continue;
    if (catches(shot, racer, world)) pocket.heldSeconds = WHIRLPOOL.holdSeconds;
    if (pocket.heldSeconds === 0) continue;
    vehicle.velocity[0] *= 1 - WHIRLPOOL.dragPerSecond * TICK_SECONDS;
    vehicle.velocity[2] *= 1 - WHIRLPOOL.dragPerSecond * TICK_SECONDS;
    vehicle.yawRate -= WHIRLPOOL.spinRadiansPerSecondSquared * TICK_SECONDS;
  }
}

export function rollWave(shot: Shot, world: World): void {
  const { position, velocity } = shot;
  const { radiusMetres, lifeSeconds } = kindOf(shot);
  trackRoute(shot, world);
  followRoute(shot, world);
  moveShot(shot);
  if (!isRisen(shot)) return;
  for (let seat = 0; seat < world.racers.length; seat++) {
    const racer = world.racers[seat];
    const { vehicle } = racer;
    const x = vehicle.position[0] - position[0];
    const z = vehicle.position[2] - position[2];
    if (seat === shot.owner && length(x, z) < WAVE.subsidesMetres) {
      shot.ageSeconds = Math.max(shot.ageSeconds, lifeSeconds - SURGE_FADE_SECONDS);
    }
    const ahead = (x * velocity[0] + z * velocity[2]) / WAVE.metresPerSecond;
    const right = (z * velocity[0] - x * velocity[2]) / WAVE.metresPerSecond;
    if (Math.abs(ahead) > WAVE.faceMetres || Math.abs(right) > radiusMetres) continue;
    if (!catches(shot, racer, world)) continue;
    vehicle.velocity[0] *= WAVE.keptShare;
    vehicle.velocity[2] *= WAVE.keptShare;
    vehicle.yawRate += right < 0 ? WAVE.yawRadiansPerSecond : -WAVE.yawRadiansPerSecond;
  }
}

/** Also ends a surge whose time is up. */
function isRisen(shot: Shot): boolean {
  if (shot.ageSeconds >= kindOf(shot).lifeSeconds) shot.isSpent = 1;
  return strength(shot) >= LEAST_STRENGTH;
}

/** A surge has one try at each racer. */
function catches(shot: Shot, racer: Racer, world: World): boolean {
  const bit = 1 << racer.seat;
  if (shot.met & bit || !isExposed(racer) || spares(shot, racer.seat)) return false;
  shot.met |= bit;
  return strike(racer, shot, world);
}
