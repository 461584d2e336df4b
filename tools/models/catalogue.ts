// Every model, by the name of its file.

import type { Model } from "./kit/mod.ts";
import { palmLeaning, palmTall, palmUpright } from "./land/palms.ts";
import { pilot } from "./racers/pilot.ts";
import { skipjack } from "./racers/skipjack.ts";
import { rock } from "./sea/rocks.ts";

export const catalogue: ReadonlyMap<string, Model> = new Map(Object.entries({
  skipjack,
  pilot,
  "palm": palmUpright,
  "palm-leaning": palmLeaning,
  "palm-tall": palmTall,
  rock,
}));
