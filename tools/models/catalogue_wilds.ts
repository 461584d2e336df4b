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
];
