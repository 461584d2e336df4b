// The scenery of ice fjords and volcanoes.

import type { PropKind } from "./kit_kinds.ts";

export const WILDS_KINDS = {} satisfies Record<string, PropKind>;
