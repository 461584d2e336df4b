// The models of open country.

import type { Model } from "../kit/mod.ts";

export const COUNTRY_MODELS: [string, Model][] = [];
