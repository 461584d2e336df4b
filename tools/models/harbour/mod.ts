// The models of the harbour by night.

import type { Model } from "../kit/mod.ts";
import * as buildings from "./buildings.ts";
import * as cargo from "./cargo.ts";
import * as fishing from "./fishing.ts";
import * as floors from "./floors.ts";
import * as furniture from "./furniture.ts";
import * as loot from "./loot.ts";
import { guard } from "./people/guard.ts";
import { thief } from "./people/thief.ts";
import * as walls from "./walls.ts";

export const HARBOUR_MODELS: [string, Model][] = Object.entries({
  thief,
  guard,

  "coin": loot.coin,
  "chest": loot.chest,
  "chest-open": loot.openChest,
  "pickup-pebble": loot.bottlePickup,
  "pickup-dimmer": loot.dimmerPickup,
  "pickup-freeze": loot.freezePickup,
  "pickup-smoke": loot.smokePickup,
  "pebble": loot.thrownBottle,
  "noise-ring": loot.noiseRing,
  "snare": loot.snare,

  "paving": floors.paving,
  "boardwalk": floors.boardwalk,
  "floorboards": floors.floorboards,
  "marble-floor": floors.marbleFloor,
  "quay-edge": floors.quayEdge,
  "railings": floors.railings,
  "bollard": floors.bollard,
  "rope-coil": floors.ropeCoil,
  "puddle": floors.puddle,
  "rug": floors.rug,

  "harbour-wall": walls.harbourWall,
  "harbour-wall-short": walls.harbourWallShort,
  "low-wall": walls.lowWall,
  "wall-pier": walls.wallPier,
  "room-wall": walls.plainWall,
  "room-wall-window": walls.windowWall,
  "room-wall-short": walls.shortWall,
  "room-door": walls.doorway,
  "room-roof": walls.roomRoof,
  "room-roof-small": walls.smallRoof,
  "column": walls.column,
  "hedge": walls.hedge,

  "warehouse": buildings.warehouse,
  "net-shed": buildings.netShed,
  "cottage": buildings.cottage,
  "dock-crane": buildings.dockCrane,
  "admiral-statue": buildings.admiralStatue,
  "harbour-lamp": buildings.harbourLamp,

  "cargo": cargo.cargo,
  "cargo-crate": cargo.cargoCrate,
  "cargo-stack": cargo.cargoStack,
  "cask": cargo.cask,
  "casks": cargo.casks,
  "fish-boxes": fishing.fishBoxes,
  "net-pile": fishing.netPile,
  "sacks": cargo.sacks,
  "upturned-boat": fishing.upturnedBoat,
  "handcart": cargo.handcart,
  "desk": furniture.desk,
  "shelves": furniture.shelves,
});
