// How a source sounds from the nearest ear: how loud, on which side, how dull, and how shifted.

import { MOST_PLAYERS } from "../../scene/mod.ts";
import { copyMotion, Ear, type Source } from "../desk.ts";

export const SOUND_METRES_PER_SECOND = 343;

/** The Doppler shift counts no speed above this, so that nothing breaks the sound barrier. */
const FASTEST_METRES_PER_SECOND = 150;

/** A source fades to nothing at this many times its reach. */
const HORIZON_REACHES = 24;

/** Within about this distance a source is all around, and has no direction. */
const HEAD_METRES = 1.5;

/** Distance ahead or behind counts for only this much, which pushes sources out to the sides. */
const DEPTH_SHARE = 0.45;

/** The share of a source's power that can go to one side. The other ear still hears a little. */
const WIDEST = 0.97;

const BEHIND = { gain: 0.85, cutoffHertz: 1300 };
const AIR = { cutoffHertz: 20_000, halvingMetres: 14 };

/** Another ear takes a source over only when it is nearer by this share. */
const LOYALTY = 0.1;

export class Placing {
  /** The index of the ear that hears it. */
  ear = 0;
  loudness = 0;
  left = 0;
  right = 0;
  cutoffHertz = 0;
  doppler = 1;
}

export class Hearing {
  readonly ears = Array.from({ length: MOST_PLAYERS }, () => new Ear());
  count = 0;

  add(ear: Ear): void {
    if (this.count === this.ears.length) return;
    const kept = this.ears[this.count++];
    copyMotion(kept, ear);
    kept.aheadX = ear.aheadX;
    kept.aheadZ = ear.aheadZ;
  }

  place(source: Source, placing: Placing): void {
    const { position, velocity, reachMetres: reach } = source;
    if (reach === 0 || this.count === 0) {
      placing.loudness = reach === 0 ? source.gain : 0;
      placing.left = placing.right = placing.loudness * Math.SQRT1_2;
      placing.cutoffHertz = AIR.cutoffHertz;
      placing.doppler = 1;
      return;
    }
    this.#chooseEar(source, placing);
    const ear = this.ears[placing.ear];
    const x = position[0] - ear.position[0];
    const y = position[1] - ear.position[1];
    const z = position[2] - ear.position[2];
    const squared = x * x + y * y + z * z;
    const metres = Math.sqrt(squared);
    const span = Math.sqrt(squared + HEAD_METRES * HEAD_METRES);
    const ahead = x * ear.aheadX + z * ear.aheadZ;
    const aside = z * ear.aheadX - x * ear.aheadZ;
    const behind = Math.max(0, -ahead / span);

    const fade = Math.max(0, 1 - squared / (HORIZON_REACHES * reach) ** 2);
    const shade = 1 + (BEHIND.gain - 1) * behind;
    const loudness = source.gain * fade * shade * reach / Math.sqrt(reach * reach + squared);
    const depth = DEPTH_SHARE * DEPTH_SHARE * (ahead * ahead + y * y);
    const pan = WIDEST * aside / Math.sqrt(aside * aside + depth + HEAD_METRES * HEAD_METRES);
    placing.loudness = loudness;
    placing.left = loudness * Math.sqrt((1 - pan) / 2);
    placing.right = loudness * Math.sqrt((1 + pan) / 2);

    const dullness = (1 + metres / AIR.halvingMetres) / AIR.cutoffHertz;
    placing.cutoffHertz = 1 / (dullness + behind * behind / BEHIND.cutoffHertz);

    const chasing = (ear.velocity[0] * x + ear.velocity[1] * y + ear.velocity[2] * z) / span;
    const fleeing = (velocity[0] * x + velocity[1] * y + velocity[2] * z) / span;
    placing.doppler = (SOUND_METRES_PER_SECOND + Math.max(chasing, -FASTEST_METRES_PER_SECOND)) /
      (SOUND_METRES_PER_SECOND + Math.max(fleeing, -FASTEST_METRES_PER_SECOND));
  }

  #chooseEar({ position }: Source, placing: Placing): void {
    const present = placing.ear;
    let least = Infinity;
    placing.ear = 0;
    for (let index = 0; index < this.count; index++) {
      const at = this.ears[index].position;
      const x = position[0] - at[0], y = position[1] - at[1], z = position[2] - at[2];
      const metres = Math.sqrt(x * x + y * y + z * z) * (index === present ? 1 - LOYALTY : 1);
      if (metres < least) {
        least = metres;
        placing.ear = index;
      }
    }
  }
}
