// Small land tracks, and a car set down on one.

import {
  compassDirection,
  makeSea,
  Track,
  type TrackData,
  type VehicleName,
} from "../../../src/game/mod.ts";
import { locate } from "../../../src/game/race/progress.ts";
import { setDown } from "../../../src/game/vehicle/placing.ts";
import { GROUND_NAMES, type GroundName, toStick, TRIGGER_MAX } from "../../../src/scene/mod.ts";
import { box, CALM, IDLE, player, type Pose, started } from "../fixtures.ts";

/** The height of level ground. */
export const PLAIN = 5;

interface LandParts extends Partial<Omit<TrackData, "ground">> {
  /** Both are sampled every 2 m, to 128 m from the origin. */
  height?: (x: number, z: number) => number;
  ground?: GroundName | ((x: number, z: number) => GroundName);
}

/** Its route runs north through the origin. */
export function makeLand({ height = () => PLAIN, ground = "asphalt", ...rest }: LandParts = {}) {
  const samples = 129;
  const sample = (valueAt: (x: number, z: number) => number) => (_: number, at: number) =>
    valueAt(at % samples * 2 - 128, Math.floor(at / samples) * 2 - 128);
  const cells = new Uint8Array(samples * samples).map(
    sample((x, z) => GROUND_NAMES.indexOf(typeof ground === "string" ? ground : ground(x, z))),
  );
  return new Track({
    ...CALM.data,
    kind: "land",
    heights: new Float32Array(samples * samples).map(sample(height)),
    ground: { cells, samples },
    sea: makeSea(0, 180),
    ...rest,
  });
}

export const ASPHALT = makeLand();

/** It carries the route over the origin at this height, with room to pass under from east to west. */
export const DECK = PLAIN + 4;
export const BRIDGE = makeLand({
  solids: [
    box(0, 16, 10, 16, PLAIN + 2, 4),
    { ...box(0, 0, 10, 16, DECK), bottom: DECK - 0.6 },
    box(0, -16, 10, 16, PLAIN + 2, -4),
  ],
});

export function park(simulation, seat: number, pose: Pose = {}): void {
  const { x = 0, y, z = 0, heading = 0, speed = 0 } = pose;
  const [aheadX, aheadZ] = compassDirection(heading);
  const racer = simulation.racers[seat];
  setDown(racer, simulation, x, z, { aheadX, aheadZ }, speed, y);
  locate(racer, simulation);
}

/** One player, set down after the start. It is never rescued for leaving the route. */
export function driving(pose: Pose = {}, track = ASPHALT, name: VehicleName = "hare", more = {}) {
  const { assists, ...options } = more;
  const simulation = started(track, [{ ...player(name), assists }], options);
  simulation.rules = { ...simulation.rules, isOpenCountry: true };
  park(simulation, 0, pose);
  const [racer] = simulation.racers;
  return { simulation, racer, ...racer, ...racer.car };
}

export function braking(steer = 0) {
  return { ...IDLE, brake: TRIGGER_MAX, moveX: toStick(steer) };
}
