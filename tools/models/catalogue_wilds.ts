// The models of the ice fjord and the volcano, by the names of their files.

import type { Model } from "./kit/mod.ts";

export const WILDS_MODELS: [string, Model][] = [];
