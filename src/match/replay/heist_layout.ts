// What a replay keeps of a heist. As in `layout.ts`, never rename a field.

import { MOST_RACERS } from "../../game/mod.ts";
import type { HeistScene } from "../../scene/mod.ts";
import { list, struct, whole } from "./fields.ts";

export const HEIST = struct<HeistScene>({ coins: list(whole, MOST_RACERS) });
