// A firing range: players set down with power-ups on, and ways to arm them and watch.

import { putInPocket } from "../../../src/game/items/pocket.ts";
import { ITEM_NAMES, type ItemName } from "../../../src/game/mod.ts";
import { Button, type Command, type GameEvent } from "../../../src/scene/mod.ts";
import { CALM, flatOut, IDLE, ofKind, player, type Pose, put, run, started } from "../fixtures.ts";

export const SPEED = 28;

/** A boat that is set down with speed keeps its throttle open. */
export function range(poses: Pose[], track = CALM) {
  const simulation = started(track, poses.map(() => player()), { items: ITEM_NAMES });
  poses.forEach((pose, seat) => put(simulation, seat, pose));
  const cruise = (seat: number): Command => poses[seat].speed ? flatOut() : IDLE;
  const events: GameEvent[] = [];
  const play = (seconds: number, until?: () => unknown, commands = cruise) =>
    void events.push(...run(simulation, seconds, commands, () => Boolean(until?.())));
  const scene = () => simulation.scene();
  return {
    simulation,
    racers: simulation.racers,
    events,
    play,
    scene,
    use(user: number, item: ItemName, { buttons = 0, moveY = 0 } = {}) {
      putInPocket(simulation.racers[user].pocket, item);
      const press = { ...cruise(user), moveY, buttons: buttons | Button.item };
      play(1 / 60, undefined, (seat) => seat === user ? press : cruise(seat));
      play(1 / 60);
    },
    /** Plays until the seat is warned of something this near, and returns the warning. */
    awaitThreat(seat: number, seconds = Infinity) {
      play(15, () => scene().racers[seat].threats[0]?.seconds < seconds);
      return scene().racers[seat].threats[0];
    },
    seats: (kind: GameEvent["kind"]) => ofKind(events, kind).map(({ seat }) => seat),
    things: (model: string) => scene().things.filter(({ body }) => body.model === model),
  };
}

/** Two boats running north in file, with seat 0 behind. */
export function inFile(metres = 60, track = CALM) {
  return range([{ z: 250, speed: SPEED }, { z: 250 - metres, speed: SPEED }], track);
}
