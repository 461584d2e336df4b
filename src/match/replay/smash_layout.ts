// What a replay keeps of a game of Smash. As in `layout.ts`, never rename a field.

import { MOST_RACERS } from "../../game/mod.ts";
import type { SmashScene } from "../../scene/mod.ts";
import { list, struct, whole } from "./fields.ts";

export const SMASH = struct<SmashScene>({
  round: whole,
  scores: list(whole, 2),
  attackingTeam: whole,
  teams: list(whole, MOST_RACERS),
});
