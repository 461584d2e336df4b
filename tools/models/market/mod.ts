// The models of market towns.

import type { Model } from "../kit/mod.ts";

export const MARKET_MODELS: [string, Model][] = [];
