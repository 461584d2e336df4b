// The models of cars.

import type { Model } from "../kit/mod.ts";

export const CAR_MODELS: [string, Model][] = [];
