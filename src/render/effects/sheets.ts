// The unbroken sheets of water that a hull throws. Each is a batch that never ends and goes with its
// boat: one layer of it looks as full as many layers of sprites, at a small part of the cost.

import { quat, vec3 } from "gl-matrix";
import type { Racer, Scene } from "../../scene/mod.ts";
import { type Batch, blankBatch } from "./batches.ts";
import { isBoat, waterlineOf } from "./footing.ts";
import { type Wash, WASHES } from "./jets.ts";
import { type Eye, isNear } from "./spray.ts";

/** A sheet leaps up at once, and outlasts a skip from one wave to the next. */
const RESPONSE_PER_SECOND = { rising: 14, falling: 3.5 };

const WEAKEST = 0.12;

export class Sheets {
  /** Those that are strong enough to see. */
  readonly batches: Batch[] = [];
  /** By seat, and then as in `WASHES`. */
  readonly #boats: Batch[][] = [];

  clear(): void {
    this.batches.length = this.#boats.length = 0;
  }

  advance({ racers }: Scene, eyes: Eye[], seconds: number): void {
    this.batches.length = 0;
    racers.forEach((racer, seat) => {
      const sheets = this.#boats[seat] ??= WASHES.map(({ sheet }) => (
        Object.assign(blankBatch(sheet, seat), { strength: 0, ageSeconds: seat / Math.PI })
      ));
      sheets.forEach((sheet, index) => follow(sheet, WASHES[index], racer, seconds));
      if (!isNear(eyes, racer.body)) return;
      for (const sheet of sheets) if (sheet.strength > WEAKEST) this.batches.push(sheet);
    });
  }
}

function follow(sheet: Batch, wash: Wash, { body, motion }: Racer, seconds: number): void {
  const isWet = motion.wetness > 0 && isBoat(motion);
  const wanted = isWet ? wash.strength(motion) : 0;
  const response = RESPONSE_PER_SECOND[wanted > sheet.strength ? "rising" : "falling"];
  sheet.strength += (wanted - sheet.strength) * (1 - Math.exp(-response * seconds));
  sheet.ageSeconds += seconds;
  // It stays on the water when the boat leaves it, and upright however the boat rolls.
  const [x, keel, z] = body.position, y = keel + waterlineOf(motion);
  vec3.set(sheet.position, x, isWet ? y : Math.min(y, sheet.position[1]), z);
  vec3.set(sheet.velocity, motion.velocity[0], 0, motion.velocity[2]);
  quat.normalize(
    sheet.rotation,
    quat.set(sheet.rotation, 0, body.rotation[1], 0, body.rotation[3]),
  );
}
