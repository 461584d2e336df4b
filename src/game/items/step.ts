// Takes every shot one tick further.

import { TICK_SECONDS } from "../exact.ts";
import type { World } from "../world.ts";
import { floatMine } from "./mines.ts";
import { flyRocket } from "./rockets.ts";
import { isLive, Kind, kindOf, type Shot, type ShotKind } from "./shot.ts";
import { rollWave, spinWhirlpool } from "./surges.ts";

const MOORED_RETURN_SECONDS = 10;

const STEPS: Record<ShotKind["family"], (shot: Shot, world: World) => void> = {
  rocket: flyRocket,
  mine: floatMine,
  whirlpool: spinWhirlpool,
  wave: rollWave,
};

export function stepShots(world: World): void {
  const { field } = world;
  const { shots, count } = field;
  for (let index = 0; index < count; index++) {
    const shot = shots[index];
    if (shot.isSpent && shot.kind === Kind.moored) {
      shot.isSpent = 0;
      shot.ageSeconds = -MOORED_RETURN_SECONDS;
    }
    shot.ageSeconds += TICK_SECONDS;
    if (isLive(shot)) STEPS[kindOf(shot).family](shot, world);
  }
  field.sweep();
}
