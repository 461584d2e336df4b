import type { Design } from "./design.ts";

export const WILDS: Design[] = [];
