// The `heist` section of `course.json`.

import { fields, list, place, spot } from "./fields.ts";

export const HeistSection = fields({
  start: spot,
  chest: spot,
  coins: list(place, 0, 64),
  guards: list(fields({ path: list(place, 1, 32) }), 1, 32),
});
