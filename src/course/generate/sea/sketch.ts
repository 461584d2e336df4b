// Rolls the design of a sea course. Its channel is cut last, through whatever islands were rolled.

import { compassDirection, length } from "../../../game/mod.ts";
import { rollMood } from "../climate.ts";
import type { Landmark } from "../design.ts";
import type { Dice } from "../dice.ts";
import { type LapRules, placeOf, rollLap } from "../lap.ts";
import { type Clearing, Layout, type LayoutRules } from "../layout.ts";
import { metresBetween, type Spine } from "../maths.ts";
import { SEA_CLIMATES, type SeaClimate } from "./climates.ts";
import type { Island, SeaDesign } from "./design.ts";

const RULES: LapRules & LayoutRules = {
  metres: [1650, 2000],
  bendMetres: [42, 80],
  apartMetres: 70,
  crossingChance: 0.15,
  stepsPerGate: 4.4,
  shortCutLegs: 3,
  shortCutApartMetres: 48,
};
const SHORT_CUT_METRES = 28;
/** A little quicker than an expert bot, on average. */
const GOLD_METRES_PER_SECOND = 31.8;
/** A clearing must be this wide for a peak, or for something to stand in it well off the route. */
const ROOMY_METRES = 48;

export function sketchSea(seed: number, dice: Dice): SeaDesign {
  const climate = dice.pick(SEA_CLIMATES);
  const lap = rollLap(dice, RULES);
  const layout = new Layout(lap, dice, RULES);
  const ramps = layout.stretches(2, 2, "straight").map(placeOf);
  const arches = layout.stretches(1, 1, "straight").map(placeOf);

  // There is always a shore by the start, for the crowd.
  const start = placeOf(lap.steps[0]);
  const [home, ...others] = layout.clearings().sort((a, b) => gapTo(a, start) - gapTo(b, start));
  const isLand = (_: Clearing) => dice.chance(climate.shares.land);
  const { true: land = [], false: water = [] } = Object.groupBy(others, (at) => `${isLand(at)}`);
  const islands = land.map((clearing) => rollIsland(clearing, climate, dice));
  const flat = islands.filter(({ peaks, spine }) => !peaks && spine[1][2] > 24).slice(0, 1);

  const landmarks: Landmark[] = [
    ...ramps.map((onRoute) => ({ model: climate.ramp, onRoute, scale: 1.1 })),
    ...arches.map((onRoute) => ({ ...climate.arch, onRoute, room: 34 })),
    ...water.filter(({ radius }) => radius > ROOMY_METRES).slice(0, 4).map(({ at }, index) => {
      const model = climate.seamarks[index % climate.seamarks.length];
      return { model, at, heading: dice.whole(0, 359), scale: 1.3, room: 18 };
    }),
    ...flat.map(({ spine: [, [x, z]] }): Landmark => (
      { model: climate.landmark, at: [x, z], heading: dice.whole(0, 359), scale: 1.3, room: 14 }
    )),
  ];
  return {
    seed,
    ...rollMood(climate, dice),
    ...layout.medals(GOLD_METRES_PER_SECOND),
    ...layout.powerUps(5, 9),
    lap: layout.waypoints,
    channelMetres: dice.whole(...climate.channelMetres),
    shortCuts: layout.shortCuts.map((path) => ({ path, channelMetres: SHORT_CUT_METRES })),
    islands: [{ spine: [[...home.at, home.radius]] }, ...islands],
    sandbars: [],
    deeps: water.slice(0, 3).map(({ at, radius }) => ({ at, radius: radius + 70 })),
    shoals: ramps.map((at) => ({ at, radius: 60 })),
    landmarks,
    villages: [home, ...land].slice(0, climate.villages)
      .map(({ at, radius }) => ({ at, radius, huts: 5, piers: 1 })),
    scatters: climate.scatters,
  };
}

function gapTo({ at, radius }: Clearing, place: Clearing["at"]): number {
  return metresBetween(at, place) - radius;
}

/** Its ends reach out of the clearing, so that the channel shapes its shore. */
function rollIsland({ at: [x, z], radius }: Clearing, { shares }: SeaClimate, dice: Dice): Island {
  const heading = dice.between(0, 360);
  const end = (degrees: number): Spine[number] => {
    const [east, south] = compassDirection(degrees + dice.spread(40));
    return [x + 0.7 * radius * east, z + 0.7 * radius * south, radius * dice.between(0.3, 0.6)];
  };
  const isOuter = length(x, z) > 240;
  const height = Math.min(150, radius * dice.between(0.6, isOuter ? 1.3 : 1.1));
  return {
    spine: [end(heading), [x, z, radius * dice.between(0.65, 0.9)], end(heading + 180)],
    cliffMetres: dice.chance(shares.cliffs) ? dice.between(8, 18) : undefined,
    peaks: radius > ROOMY_METRES && dice.chance(shares.peaks)
      ? [[x, z, 1.1 * radius, height]]
      : undefined,
  };
}
