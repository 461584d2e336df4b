import type { Design } from "./design.ts";
import { GLACIER_FJORD } from "./glacier_fjord.ts";

export const WILDS: Design[] = [GLACIER_FJORD];
