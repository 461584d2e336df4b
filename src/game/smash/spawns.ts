// Where cars are put: for a round, after they are wrecked, and when they are rescued.

import { Button, type Command } from "../../scene/mod.ts";
import { isWrecked as isBurnt } from "../car/wreck.ts";
import { compassDirection, countDown, length, TICK_SECONDS } from "../exact.ts";
import type { Spot } from "../track/track.ts";
import { setDown } from "../vehicle/placing.ts";
import { type Game, isAttacking, isSuddenDeath, isWreck, type TeamCar } from "./game.ts";

/** For `ghostSeconds` nothing can touch it, so there is no use in lying in wait. */
const RESPAWN = { metresPerSecond: 10, ghostSeconds: 3, berthMetres: 5, safeMetres: 60 };
const RESCUE = { ghostSeconds: 1.5, strandedSeconds: 1.8, awayMetres: 8 };

/** In sudden death, rivals share a spawn point side by side. */
const ABREAST_METRES = 1.3;

export interface Spawn {
  x: number;
  z: number;
  aheadX: number;
  aheadZ: number;
}

export function makeSpawn({ at: [x, z], heading }: Spot): Spawn {
  const [aheadX, aheadZ] = compassDirection(heading);
  return { x, z, aheadX, aheadZ };
}

function spawnsOf(car: TeamCar, game: Game): readonly Spawn[] {
  return game.streets.spawns[isAttacking(car, game) ? "attack" : "defend"];
}

/** Leaves it with empty hands at the start of a round. */
export function lineUp(car: TeamCar, game: Game): void {
  const { rank, team, pocket, progress } = car, spawns = spawnsOf(car, game);
  const spawn = spawns[rank % spawns.length];
  // The seed says who has the inside, and each rank has it the other way about.
  const side = (team + rank + game.setup.seed) % 2 ? 1 : -1;
  const right = isSuddenDeath(game) ? side * ABREAST_METRES : 0;
  put(car, spawn.x - spawn.aheadZ * right, spawn.z + spawn.aheadX * right, spawn, 0, game);
  pocket.count =
    progress.ramSeconds =
    progress.revvingSeconds =
    car.vehicle.ghostSeconds =
      0;
}

export function bringBack(car: TeamCar, command: Command, game: Game): void {
  const { progress, vehicle } = car;
  const isAsked = (command.buttons & Button.rescue) !== 0;
  const isNewlyAsked = isAsked && !progress.isRescuePressed;
  progress.isRescuePressed = Number(isAsked);
  if (isWreck(car)) {
    vehicle.ghostSeconds = progress.wreckedSeconds = countDown(progress.wreckedSeconds);
    if (!isWreck(car)) respawn(car, game);
    return;
  }
  const isLost = car.kind.isStranded(car) || isOffMap(car, game);
  progress.strandedSeconds = isLost ? progress.strandedSeconds + TICK_SECONDS : 0;
  if (
    isNewlyAsked && vehicle.ghostSeconds === 0 || isBurnt(car) ||
    progress.strandedSeconds > RESCUE.strandedSeconds
  ) rescue(car, game);
}

function isOffMap({ vehicle: { position } }: TeamCar, { track }: Game): boolean {
  return Math.max(Math.abs(position[0]), Math.abs(position[2])) > track.data.sizeMetres / 2;
}

/** At the nearest free spawn point that is safe from the other team, or else at the safest. */
function respawn(car: TeamCar, game: Game): void {
  const spawns = spawnsOf(car, game), { position } = car.vehicle;
  let best = spawns[0], most = -Infinity;
  for (let index = 0; index < spawns.length; index++) {
    const spawn = spawns[index];
    const away = length(spawn.x - position[0], spawn.z - position[2]) / game.track.data.sizeMetres;
    const merit = safetyOf(spawn, car, game) - away;
    if (merit <= most) continue;
    most = merit;
    best = spawn;
  }
  put(car, best.x, best.z, best, RESPAWN.metresPerSecond, game);
  car.vehicle.ghostSeconds = RESPAWN.ghostSeconds;
  game.events.add("respawn", 0, car.seat, position);
}

function safetyOf({ x, z }: Spawn, car: TeamCar, { cars }: Game): number {
  let safety = RESPAWN.safeMetres;
  for (let seat = 0; seat < cars.length; seat++) {
    const other = cars[seat], { position } = other.vehicle;
    const metres = length(position[0] - x, position[2] - z);
    if (other === car || other.team === car.team && metres > RESPAWN.berthMetres) continue;
    safety = Math.min(safety, metres);
  }
  return safety;
}

/** On the nearest road, clear of whatever held it. It is at rest, so there is nothing to gain. */
function rescue(car: TeamCar, game: Game): void {
  const { vehicle, progress } = car, { position, heading } = vehicle;
  let street = game.streets.nearest(position);
  if (street.aheadX * heading[0] + street.aheadZ * heading[1] < 0) street = street.back;
  const along = street.metresAlong(position), { awayMetres } = RESCUE;
  const metres = along < awayMetres
    ? Math.min(street.metres, along + awayMetres)
    : along - awayMetres;
  put(car, street.xAt(metres), street.zAt(metres), street, 0, game);
  vehicle.ghostSeconds = RESCUE.ghostSeconds;
  progress.rescues++;
  game.events.add("rescue", 0, car.seat, position);
}

function put(car: TeamCar, x: number, z: number, facing: Spawn, speed: number, game: Game): void {
  const { progress, stunt } = car;
  setDown(car, game, x, z, facing, speed);
  stunt.numbers.fill(0);
  progress.wreckedSeconds = progress.strandedSeconds = progress.oiledSeconds = 0;
}
