// A town while it is being built: its plan, and the props placed so far.

import type { PropName, WrittenCourseFile } from "../../../src/course/mod.ts";
import { randomSource, type TownData } from "../../../src/game/mod.ts";
import type { Point } from "../../../src/scene/mod.ts";
import type { Block } from "./blocks.ts";
import { tidy } from "./pitch.ts";
import type { Plan } from "./plan.ts";

export class Site {
  scenery: NonNullable<WrittenCourseFile["scenery"]> = [];
  readonly random: () => number;

  constructor(readonly plan: Plan, readonly blocks: Block[], readonly town: TownData) {
    this.random = randomSource(plan.seed);
  }

  pick<Entry>(entries: Entry[]): Entry {
    return entries[Math.floor(this.random() * entries.length)];
  }

  strew(model: PropName, at: Point): void {
    this.put(model, at, Math.round(360 * this.random()));
  }

  put(model: PropName, [x, z]: Point, heading: number, scale = 1, decimals = 1): void {
    this.scenery.push({
      model,
      at: [tidy(x, decimals), tidy(z, decimals)],
      heading: tidy(heading, decimals) || undefined,
      scale: tidy(scale, 3) === 1 ? undefined : tidy(scale, 3),
    });
  }
}
