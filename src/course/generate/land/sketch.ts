// Rolls the design of a land course. All that could stop a car is dealt to the clearings between
// the roads, and the road is graded through what is left.

import { compassDirection, type Marker } from "../../../game/mod.ts";
import type { GroundName, Point } from "../../../scene/mod.ts";
import { rollMood } from "../climate.ts";
import type { Dice } from "../dice.ts";
import { type Lap, type LapRules, placeOf, rollLap } from "../lap.ts";
import { type Clearing, Layout, type LayoutRules } from "../layout.ts";
import { headingOf, type Spine } from "../maths.ts";
import { type Feature, LAND_CLIMATES, type LandClimate } from "./climates.ts";
import type { LandDesign } from "./design.ts";
import { CAMP } from "./people.ts";

const RULES: LapRules & LayoutRules = {
  metres: [1600, 2000],
  bendMetres: [30, 72],
  apartMetres: 62,
  crossingChance: 0.3,
  stepsPerGate: 7.5,
  shortCutLegs: 1,
  shortCutApartMetres: 28,
};
/** A little quicker than an expert bot, on average. */
const GOLD_METRES_PER_SECOND = 35.3;
const MOST_FEATURES = 18;
/** From the middle of the road to anything that is in a clearing. */
const VERGE_METRES = 19;
const DECK_ABOVE_MIDDLE_METRES = 4.5;

export function sketchLand(seed: number, dice: Dice): LandDesign {
  const climate = dice.pick(LAND_CLIMATES);
  const lap = rollLap(dice, RULES);
  const layout = new Layout(lap, dice, RULES);
  const { middleMetres, terraceMetres, cover, scatters } = climate;
  const design: LandDesign = {
    kind: "land",
    seed,
    ...rollMood(climate, dice),
    ...layout.medals(GOLD_METRES_PER_SECOND),
    lap: layout.waypoints,
    gateMetres: 28,
    roadMetres: dice.whole(13, 16),
    surfaces: rollSurfaces(lap, climate, dice),
    shortCuts: layout.shortCuts.map((path) => ({ path, widthMetres: 8, ground: climate.shortCut })),
    bridges: [lap.crossing ?? []].flat().map(({ at, over }) => ({
      at,
      heading: headingOf(over.aheadX, over.aheadZ),
      deckHeight: Math.max(middleMetres + DECK_ABOVE_MIDDLE_METRES, 10),
    })),
    jumps: layout.stretches(3, 2, "straight").map((step) => (
      {
        onRoute: placeOf(step),
        kind: dice.pick(["crest", "ramp"]),
        metresRight: dice.pick([-3, 3]),
      }
    )),
    pools: layout.stretches(dice.whole(1, 2), 1, "any")
      .map((step) => rollFord(step, dice.pick(climate.fords), dice)),
    ...layout.powerUps(3, 4.5),
    relief: {
      middleMetres,
      rollMetres: dice.between(...climate.rollMetres),
      rollSpanMetres: dice.between(150, 240),
      rimMetres: dice.between(...climate.rimMetres),
      terraceMetres,
    },
    hills: [],
    peaks: [],
    mesas: [],
    lakes: [],
    landmarks: [],
    gatherings: [2, 4, 6].map((eighths) => ({
      at: placeAt(lap, eighths / 8),
      radius: 45,
      scatters: CAMP,
    })),
    fences: [0.08, dice.between(0.3, 0.8)].map((share) => ({
      from: placeAt(lap, share),
      metres: 120,
    })),
    cover,
    scatters,
  };
  const features = dice.shuffled(climate.features);
  layout.clearings().slice(0, MOST_FEATURES).forEach((clearing, index) =>
    furnish(design, features[index % features.length], clearing, climate, dice)
  );
  return design;
}

/** A share of the way round. */
function placeAt({ steps }: Lap, share: number): Point {
  return placeOf(steps[Math.floor(share * steps.length)]);
}

function rollSurfaces(lap: Lap, { roads }: LandClimate, dice: Dice): LandDesign["surfaces"] {
  const grounds = [roads[0], ...dice.shuffled(roads).slice(0, dice.whole(2, 3)), roads[0]];
  return grounds.map((ground, index) => {
    const share = index && (index - dice.between(0.3, 0.6)) / (grounds.length - 1);
    return { from: placeAt(lap, share), ground };
  });
}

/** A stream or a slough that winds across the road. */
function rollFord(step: Marker, ground: GroundName, dice: Dice): LandDesign["pools"][number] {
  const radius = dice.between(6, 9);
  const end = (metres: number): Spine[number] => {
    const [x, z] = step.beside(metres), ahead = dice.spread(6);
    return [x + ahead * step.aheadX, z + ahead * step.aheadZ, radius + 2];
  };
  return { ground, spine: [[step.x, step.z, radius], end(-20), [step.x, step.z, radius], end(20)] };
}

function furnish(
  design: LandDesign,
  feature: Feature,
  { at, radius }: Clearing,
  { settlement }: LandClimate,
  dice: Dice,
): void {
  const room = radius - VERGE_METRES;
  const heading = dice.whole(0, 359);
  const lobe = (degrees: number): Spine[number] => {
    const [east, south] = compassDirection(heading + degrees), reach = dice.between(0.4, 0.6);
    return [at[0] + east * reach * room, at[1] + south * reach * room, (1 - reach) * room];
  };
  const spine: Spine = [[...at, 0.66 * room], lobe(0), lobe(dice.between(110, 250))];
  if (feature === "lake") design.lakes.push(spine);
  else if (feature === "hill") {
    design.hills.push([...at, 1.5 * radius, radius * dice.between(0.2, 0.34)]);
  } else if (feature === "peak") {
    design.peaks.push([...at, 1.1 * radius, radius * dice.between(0.7, 1.1)]);
  } else if (feature === "mesa") {
    const wide = spine.map(([x, z, reach]): Spine[number] => [x, z, reach + 12]);
    design.mesas.push({ spine: wide, metres: dice.between(20, 44) });
  } else if (feature === "settlement") {
    design.gatherings.push({ at, radius, scatters: settlement });
  } else design.pools.push({ spine, ground: feature });
}
