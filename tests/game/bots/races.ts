// Races for the bots' tests, with power-ups where they are wanted.

import { type ItemName, Race, type Seat, Track, type WeatherName } from "../../../src/game/mod.ts";
import { START_TICK } from "../../../src/game/race/clock.ts";
import { TICKS_PER_SECOND } from "../../../src/scene/mod.ts";
import { run } from "../fixtures.ts";

export function race(
  track: Track,
  seats: Seat[],
  {
    seed = 1,
    laps = 3,
    items = [] as readonly ItemName[],
    mode = "race" as const,
    weather = undefined as WeatherName | undefined,
  } = {},
): Race {
  return new Race(
    { mode, course: "test", seed, laps, items: [...items], seats, weather },
    track,
  );
}

/** At the start signal. */
export function underWay(...parts: Parameters<typeof race>): Race {
  const simulation = race(...parts);
  run(simulation, START_TICK / TICKS_PER_SECOND);
  return simulation;
}

/** Runs on, and returns each state that the bot in seat 0 went through. */
export function statesDuring(...[simulation, seconds, commands]: Parameters<typeof run>): string[] {
  const states: string[] = [];
  run(simulation, seconds, commands, () => {
    const { state } = simulation.botDriving(0)!;
    if (state !== states.at(-1)) states.push(state);
  });
  return states;
}
