// Follows each flash of lightning with its thunder, once the sound has had time to arrive.

import type { Scene, Vec3 } from "../../scene/mod.ts";
import { SOUND_METRES_PER_SECOND } from "../mixer/hearing.ts";

/** It is placed this much nearer than the stroke, or the air would leave nothing of its crack. */
const NEARNESS = 0.2;
/** Any later, and time has jumped. */
const LATEST_SECONDS = 1;

export class Thunder {
  /** On the scenes' clock, so that it waits through a pause and slows with a replay. */
  #coming: { struck: number; metres: number; heading: number }[] = [];
  #wasLit = false;

  /** Where thunder that arrives in this scene comes from, for an ear at that place. */
  arriving({ seconds, weather }: Scene, [x, y, z]: Vec3): Vec3 | undefined {
    const isLit = weather.lightning > 0;
    if (isLit && !this.#wasLit) {
      const { lightningMetres: metres, lightningHeading: heading } = weather;
      this.#coming.push({ struck: seconds, metres, heading });
    }
    this.#wasLit = isLit;
    const index = this.#coming.findIndex(({ struck, metres }) =>
      seconds < struck || seconds >= struck + metres / SOUND_METRES_PER_SECOND
    );
    if (index < 0) return undefined;
    const [{ struck, metres, heading }] = this.#coming.splice(index, 1);
    const late = seconds - struck - metres / SOUND_METRES_PER_SECOND;
    if (late < 0 || late > LATEST_SECONDS) return undefined;
    const radians = heading * Math.PI / 180, reach = metres * NEARNESS;
    return [x + Math.sin(radians) * reach, y, z - Math.cos(radians) * reach];
  }
}
