// A stepped cliff that juts from a hillside towards -Z, and the way that things pour down it.

import {
  AHEAD,
  areaOf,
  centreOf,
  type Coat,
  type Face,
  jitter,
  join,
  type Level,
  loft,
  type Mesh,
  progress,
  steps,
  unit,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { nature } from "../palette.ts";

/** [z, y] down the cliff's middle, over two lips and into the sea. */
const PROFILE: readonly Vec2[] = [[30, 40], [9, 36], [6.5, 33], [6, 20], [1.5, 18], [0, 15.5], [
  -0.5,
  3,
], [-3, -2]];
const HALF_WIDTH_METRES = 19;

/** Its ledges take the coat `ledge`. */
export function steppedCliff(ledge: Coat, level: Level): Mesh {
  const rows = PROFILE.map(([z, y]) =>
    steps([10, 6, 4][level], -1, 1).map((across): Vec3 => {
      const wing = progress(0.3, 0.6, Math.abs(across));
      const back = 34 * progress(0.6, 1, Math.abs(across)) ** 2 - 3 * wing;
      return [
        across * HALF_WIDTH_METRES * (1.35 - y / 75) + wing * jitter(y, across),
        y > 0 ? y + wing * (1 + 3 * jitter(across, z)) : -4,
        z + 1 + back + 1.6 * wing * jitter(z, y, across),
      ];
    })
  );
  const rock = loft(rows, nature.stonePale, { open: true, crease: 12, facing: AHEAD });
  const isLedge = (face: Face) => unit(areaOf(face))[1] > 0.35;
  return join(
    rock.keep((face) => !isLedge(face)).shaded((_, face) => 0.8 + 0.2 * jitter(...centreOf(face))),
    rock.keep(isLedge).recolour(() => ledge).finished(ledge.finish),
  );
}

/** The path of a stream that crosses the top lip at `x`, and fans out as it falls. */
export function streamPath(x: number): Vec3[] {
  return PROFILE.map((
    [z, y],
  ): Vec3 => [x * (1.4 - y / 60) + 0.4 * jitter(x, y), y, z - 0.5 * jitter(x)]);
}
