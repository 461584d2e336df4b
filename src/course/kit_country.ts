// The scenery of open country.

import type { PropKind } from "./kit_kinds.ts";

export const COUNTRY_KINDS = {} satisfies Record<string, PropKind>;
