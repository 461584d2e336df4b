// The models of the ice fjord and the volcano, by the names of their files.

import {
  brashIce,
  floe,
  glacier,
  iceberg,
  penguinFloe,
  sealFloe,
  tableBerg,
} from "./fjord/bergs.ts";
import { frozenFall } from "./fjord/frozen_fall.ts";
import { spruce } from "./fjord/spruce.ts";
import { iceArch, iceCave, iceShelf } from "./fjord/vaults.ts";
import { boathouse, fishRack, ochreCabin, redCabin, staveChurch } from "./fjord/village.ts";
import { penguins, whaleTail } from "./fjord/wildlife.ts";
import type { Model } from "./kit/mod.ts";
import { basaltOrgan, basaltSteps } from "./volcano/basalt.ts";
import { fireHoop, templeRamp } from "./volcano/fire_leap.ts";
import { stoneHead } from "./volcano/guardian.ts";
import { eruption, lavaFall, lavaFlow, steamVent } from "./volcano/lava.ts";
import { firePillar, templeGate } from "./volcano/temple.ts";
import { blossomTree, charredTree, flameTree, macaw } from "./volcano/trees.ts";

export const WILDS_MODELS: [string, Model][] = [
  ["spruce", spruce],
  ["cabin-red", redCabin],
  ["cabin-ochre", ochreCabin],
  ["boathouse", boathouse],
  ["stave-church", staveChurch],
  ["fish-rack", fishRack],
  ["iceberg", iceberg],
  ["iceberg-table", tableBerg],
  ["floe", floe],
  ["floe-penguins", penguinFloe],
  ["floe-seals", sealFloe],
  ["brash-ice", brashIce],
  ["glacier", glacier],
  ["ice-arch", iceArch],
  ["ice-cave", iceCave],
  ["ice-shelf", iceShelf],
  ["frozen-fall", frozenFall],
  ["penguins", penguins],
  ["whale-tail", whaleTail],

  ["eruption", eruption],
  ["lava-fall", lavaFall],
  ["lava-flow", lavaFlow],
  ["steam-vent", steamVent],
  ["basalt-steps", basaltSteps],
  ["basalt-organ", basaltOrgan],
  ["charred-tree", charredTree],
  ["flame-tree", flameTree],
  ["blossom-tree", blossomTree],
  ["macaw", macaw],
  ["stone-head", stoneHead],
  ["temple-gate", templeGate],
  ["temple-ramp", templeRamp],
  ["fire-pillar", firePillar],
  ["fire-hoop", fireHoop],
];
