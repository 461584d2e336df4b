// The scenery of market towns.

import type { PropKind } from "./kit_kinds.ts";

export const TOWN_KINDS = {} satisfies Record<string, PropKind>;
