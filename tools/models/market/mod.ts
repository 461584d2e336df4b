// The models of market towns.

import type { Model } from "../kit/mod.ts";
import { basket, cafeChair, cafeTable, clayPot, fruitCrate, streetFence } from "./clutter.ts";
import { FRUITS, looseFruit, splat } from "./fruit.ts";
import { barrier, oilSlick, ram, teamDiamond, teamRing } from "./gadgets.ts";
import { soukDome, soukOriel, soukShop, soukTerrace, soukTower } from "./souk_houses.ts";
import { greatDome, soukGate, soukSpire } from "./souk_landmarks.ts";
import { awningRag, brokenPlank, stand, standWreck } from "./stands.ts";
import {
  planter,
  plumTree,
  soukLanterns,
  soukSails,
  streetBunting,
  streetLight,
  streetRamp,
} from "./street.ts";
import { houseBalcony, houseCafe, houseGable, houseShop, houseTimber } from "./town_houses.ts";
import { clockTower, fountain, townGate } from "./town_landmarks.ts";

export const MARKET_MODELS: [string, Model][] = [
  ["house-shop", houseShop],
  ["house-gable", houseGable],
  ["house-balcony", houseBalcony],
  ["house-timber", houseTimber],
  ["house-cafe", houseCafe],
  ["souk-shop", soukShop],
  ["souk-dome", soukDome],
  ["souk-oriel", soukOriel],
  ["souk-terrace", soukTerrace],
  ["souk-tower", soukTower],

  ["town-gate", townGate],
  ["souk-gate", soukGate],
  ["clock-tower", clockTower],
  ["great-dome", greatDome],
  ["souk-spire", soukSpire],
  ["fountain", fountain],

  ["plum-tree", plumTree],
  ["planter", planter],
  ["street-ramp", streetRamp],
  ["street-lamp", streetLight],
  ["street-bunting", streetBunting],
  ["souk-lanterns", soukLanterns],
  ["souk-sails", soukSails],

  ["fruit-crate", fruitCrate],
  ["basket", basket],
  ["clay-pot", clayPot],
  ["cafe-chair", cafeChair],
  ["cafe-table", cafeTable],
  ["street-fence", streetFence],

  ...Object.entries(FRUITS).flatMap(([name, fruit]): [string, Model][] => [
    [`stand-${name}`, stand(fruit)],
    [`loose-${name}`, looseFruit(fruit)],
  ]),
  ["stand-wreck", standWreck],
  ["broken-plank", brokenPlank],
  ["awning-rag", awningRag],
  ["splat", splat],

  ["ram", ram],
  ["oil-slick", oilSlick],
  ["barrier", barrier],
  ["team-diamond", teamDiamond],
  ["team-ring", teamRing],
];
