// The `smash` section of `course.json`.

import { fields, list, place, spot } from "./fields.ts";

export const SmashSection = fields({
  stands: list(spot, 1, 48),
  spawns: fields({ attack: list(spot, 4, 32), defend: list(spot, 4, 32) }),
  roads: list(list(place, 2, 256), 1, 512),
});
