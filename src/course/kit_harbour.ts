// The scenery of the harbour by night.

import type { PropKind } from "./kit_kinds.ts";

export const HARBOUR_KINDS = {} satisfies Record<string, PropKind>;
