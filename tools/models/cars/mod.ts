// The models of cars.

import type { Model } from "../kit/mod.ts";
import { bison } from "./bison.ts";
import { carModels } from "./car.ts";
import { ferret } from "./ferret.ts";
import { hare } from "./hare.ts";
import { mamba } from "./mamba.ts";
import { otter } from "./otter.ts";

export const CAR_MODELS: [string, Model][] = Object.entries({ hare, ferret, mamba, bison, otter })
  .flatMap(([name, design]) => carModels(name, design));
