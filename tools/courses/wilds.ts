import type { Design } from "./design.ts";
import { EMBER_CRATER } from "./ember_crater.ts";
import { GLACIER_FJORD } from "./glacier_fjord.ts";

export const WILDS: Design[] = [GLACIER_FJORD, EMBER_CRATER];
