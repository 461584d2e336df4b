// The lie of the land: what rolls, which the road follows, and what towers, which makes way for it.

import { createNoise2D, type NoiseFunction2D } from "simplex-noise";
import { length, lerp, randomSource, smoothstep } from "../../../game/mod.ts";
import { insideSpine, softMaximum, softMinimum } from "../maths.ts";
import { peaksAt } from "../peaks.ts";
import type { LandDesign } from "./design.ts";

const DRY_METRES = 1.4;
/** Shores shelve at `slope`, and the hills behind them steepen by one in each `steepeningMetres`. */
const LAKE = { depthMetres: 9, slope: 0.11, steepeningMetres: 420 };
/** From the edge of the map to the rim's foot, and to its crest. */
const RIM = { footMetres: 150, crestMetres: 16 };
/** How far from the road's edge each thing starts to rise, and has its full height. */
const STAND_BACK_METRES = { crags: [8, 58], cliffs: 7 } as const;

export class Landscape {
  readonly noise: NoiseFunction2D;
  readonly #design: LandDesign;
  readonly #edgeMetres: number;

  constructor(design: LandDesign, sizeMetres: number) {
    this.noise = createNoise2D(randomSource(design.seed));
    this.#design = design;
    this.#edgeMetres = sizeMetres / 2;
  }

  /** Metres to add to a distance, so that a drawn outline looks natural. */
  ragged(x: number, z: number): number {
    return 5 * this.noise(x / 58 + 17, z / 58) + 1.8 * this.noise(x / 19, z / 19 + 40);
  }

  rolling(x: number, z: number): number {
    const { relief: { middleMetres, rollMetres, rollSpanMetres }, hills, lakes } = this.#design;
    const east = x / rollSpanMetres, south = z / rollSpanMetres;
    let height = middleMetres +
      rollMetres * (this.noise(east, south) + 0.28 * this.noise(2.6 * east + 9, 2.6 * south));
    for (const hill of hills) {
      height += hill[3] * smoothstep(hill[2], 0, length(x - hill[0], z - hill[1]));
    }
    height = softMaximum(height, DRY_METRES, 2);

    let inLake = -Infinity;
    for (const lake of lakes) inLake = Math.max(inLake, insideSpine(lake, x, z));
    if (inLake === -Infinity) return height;
    const ashore = this.ragged(x, z) - inLake;
    const shore = ashore * LAKE.slope + ashore * Math.abs(ashore) / LAKE.steepeningMetres;
    return softMinimum(height, Math.max(-LAKE.depthMetres, shore), 2);
  }

  /** What stands on the rolling land. */
  towering(x: number, z: number, outsideRoad: number): number {
    if (outsideRoad <= STAND_BACK_METRES.cliffs) return 0;
    const { crags } = STAND_BACK_METRES, room = smoothstep(crags[0], crags[1], outsideRoad);
    const peaks = peaksAt(this.#design.peaks, this.noise, x, z);
    return Math.max(
      this.#terraced(room * this.#rim(x, z)),
      room * peaks,
      this.#mesas(x, z, outsideRoad),
    );
  }

  #rim(x: number, z: number): number {
    // Between a circle and a square, so that the corners are filled.
    const fromEdge = this.#edgeMetres - Math.sqrt(length(x * x, z * z));
    if (fromEdge > RIM.footMetres + 30) return 0;
    const rise = smoothstep(
      RIM.footMetres,
      RIM.crestMetres,
      fromEdge + 26 * this.noise(x / 120 + 3, z / 120),
    );
    // Broad summits with low passes between them let the sky in.
    const summits = 0.5 + 0.5 * this.noise(x / 240, z / 240 + 50);
    const spurs = 1 - Math.abs(this.noise(x / 88 + 80, z / 88));
    return this.#design.relief.rimMetres * rise * lerp(0.3, 1, summits) * lerp(0.74, 1, spurs);
  }

  #terraced(height: number): number {
    const { terraceMetres } = this.#design.relief;
    if (!terraceMetres) return height;
    const steps = height / terraceMetres, whole = Math.floor(steps);
    return terraceMetres * lerp(whole + smoothstep(0.35, 0.75, steps - whole), steps, 0.2);
  }

  /** A skirt of scree, then two cliffs with a ledge between them. */
  #mesas(x: number, z: number, outsideRoad: number): number {
    let highest = 0;
    for (const { spine, metres } of this.#design.mesas) {
      const drawn = insideSpine(spine, x, z);
      if (drawn < -7) continue;
      const ragged = this.ragged(x, z);
      const inside = Math.min(
        drawn + ragged,
        outsideRoad - STAND_BACK_METRES.cliffs - Math.abs(ragged) / 2,
      );
      const share = 0.14 * smoothstep(0, 7, inside) + 0.46 * smoothstep(4, 9, inside) +
        0.4 * smoothstep(12, 17, inside);
      highest = Math.max(highest, metres * share);
    }
    return highest;
  }
}
