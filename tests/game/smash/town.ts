// A town built in code: four blocks of houses between three streets each way, inside a wall.

import { botSeats, FLEETS, ITEM_NAMES, makeSea, Track } from "../../../src/game/mod.ts";
import { Smash } from "../../../src/game/smash/smash.ts";
import { setDown } from "../../../src/game/vehicle/placing.ts";
import { GROUND_NAMES, idleCommand } from "../../../src/scene/mod.ts";
import { box } from "../fixtures.ts";

const LINES = [-80, 0, 80];
const spots = (heading, ...places) => places.map((at) => ({ at, heading }));

export const TOWN = new Track({
  kind: "land",
  sizeMetres: 256,
  samples: 9,
  heights: new Float32Array(81).fill(3),
  ground: { cells: new Uint8Array(81).fill(GROUND_NAMES.indexOf("asphalt")), samples: 9 },
  sea: makeSea(0.2, 180),
  gates: [],
  solids: [
    ...[-40, 40].flatMap((x) => [-40, 40].map((z) => box(x, z, 56, 56, 15))),
    ...[-96, 96].flatMap((at) => [box(at, 0, 8, 200, 15), box(0, at, 200, 8, 15)]),
  ],
  crates: [[-40, 0], [40, 0], [0, -40], [0, 40]],
  town: {
    stands: spots(0, [5, 5], [-75, 5], [75, -5], [5, -75]),
    spawns: {
      attack: [
        ...spots(90, [-40, 77], [-40, 83], [-48, 77], [-48, 83]),
        ...spots(270, [40, -77], [40, -83], [48, -77], [48, -83]),
      ],
      defend: spots(0, [-3, -20], [3, -20], [-3, -28], [3, -28]),
    },
    roads: LINES.flatMap((at) => [LINES.map((to) => [at, to]), LINES.map((to) => [to, at])]),
  },
});

export function botMatch(track, seed, skills = ["skilled", "skilled"], count = 8): Smash {
  const seats = botSeats(count, "skilled", seed, [], FLEETS.land)
    .map((seat, index) => ({ ...seat, team: index % 2, driver: skills[index % 2] }));
  const setup = { mode: "smash", course: "town", seed, laps: 1, items: [...ITEM_NAMES], seats };
  return new Smash(setup, track);
}

/** Two players, of whom seat 0 attacks first, just after the start signal. */
export function duel({ items = [...ITEM_NAMES], assists = undefined, seed = 1 } = {}) {
  const seats = [0, 1]
    .map((team) => ({ name: `P${team}`, vehicle: "hare", driver: "player", team, assists }));
  const game = new Smash({ mode: "smash", course: "town", seed, laps: 1, items, seats }, TOWN);
  const commands = seats.map(idleCommand);
  /** Returns the events. */
  const run = (seconds) =>
    Array.from({ length: Math.round(seconds * 60) }, () => {
      game.step(commands);
      return game.events.list();
    }).flat();
  /** `way` is 1 for east and -1 for west. */
  const place = (seat, x, z, way = 1, speed = 0) =>
    setDown(game.cars[seat], game, x, z, { aheadX: way, aheadZ: 0 }, speed);
  const smash = () => game.scene().smash;
  /** Drives a seat into the first open stand. */
  const hit = (seat, speed) => {
    const { position: [x, , z] } = smash().stands.find(({ state }) => state === "open");
    place(seat, x - 4.5, z, 1, speed);
    const events = run(0.2);
    place(seat, 60 - 20 * seat, 80);
    return events;
  };
  run(4.1);
  return { game, commands, run, place, smash, hit, cars: game.cars };
}

export const only = (events, wanted) => events.filter(({ kind }) => kind === wanted);
