// The models of the harbour by night.

import type { Model } from "../kit/mod.ts";

export const HARBOUR_MODELS: [string, Model][] = [];
