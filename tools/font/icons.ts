// The game's own icons, drawn about the origin to fill one em. Those that point, point up.

// @ts-types="@types/opentype.js"
import type opentype from "opentype.js";
import { box, type Corner, icon, mirrored, polygon, shape } from "./drawing.ts";
import type { Detail, Outline } from "./outline.ts";

const FINE_ICON: Detail = { texelsPerEm: 56, rangeTexels: 18 };

const circle = polygon(box(-500, -500, 500, 500), 500);

const crossArm: Corner[] = [[190, 0], [490, 300], [300, 490]];
const cross = [0, 1, 2, 3].flatMap((turns) =>
  crossArm.map((corner) =>
    Array.from({ length: turns }).reduce<Corner>(([x, y]) => [-y, x], corner)
  )
);

/** A chequered cloth whose dark squares are holes, for its outline to fill. */
function chequers(sway: (corner: Corner) => Corner): opentype.Path {
  const cloth = (corners: Corner[]) => polygon(subdivided(corners).map(sway), 0);
  const holes = [[0, 0], [2, 0], [1, 1], [3, 1], [0, 2], [2, 2]].map(([column, row]) => {
    const [left, top] = [-460 + column * 230, 345 - row * 230];
    return cloth(box(left + 4, top - 226, left + 226, top - 4).reverse());
  });
  return shape(cloth(box(-500, -385, 500, 385)), ...holes);
}

/** Adds corners along each side, so that it can bend. */
function subdivided(corners: Corner[], steps = 12): Corner[] {
  return corners.flatMap(([x, y], i) => {
    const [toX, toY] = corners[(i + 1) % corners.length];
    return Array.from(
      { length: steps },
      (_, step): Corner => [x + (toX - x) * step / steps, y + (toY - y) * step / steps],
    );
  });
}

function waving([x, y]: Corner): Corner {
  return [x + 0.14 * y, y - 55 * Math.sin(x / 160)];
}

export const ICONS: Record<string, Outline> = {
  /** Stretched, this is every panel, key cap, line and dot. Its wide range allows bold outlines. */
  round: { path: circle, detail: { texelsPerEm: 24, rangeTexels: 24 } },
  disc: { path: circle, detail: { texelsPerEm: 80, rangeTexels: 10 } },
  dart: icon(polygon(mirrored([[0, -240], [440, -500], [0, 560]]), 90)),
  triangle: icon(polygon(mirrored([[540, -380], [0, 440]]), 130)),
  arrow: icon(polygon(mirrored([[170, -480], [170, -20], [500, -20], [0, 520]]), 60)),
  chevron: icon(polygon(mirrored([[0, -20], [480, -400], [480, 20], [0, 400]]), 50)),
  cross: icon(polygon(cross, 50)),
  bolt: icon(
    polygon([[-190, -540], [400, 130], [80, 130], [230, 540], [-380, -100], [-50, -100]], 24),
  ),
  chequers: { path: chequers((corner) => corner), detail: FINE_ICON },
  flag: { path: chequers(waving), detail: FINE_ICON },
  segment: icon(polygon(mirrored([[250, -500], [330, 500]]), 110)),
};

/** Stands in for any character that the atlas lacks: a hollow box as tall as a capital. */
export const REPLACEMENT_MARK = shape(
  polygon([[20, 0], [520, 0], [620, 700], [120, 700]], 60),
  polygon([[230, 570], [470, 570], [410, 130], [170, 130]], 0),
);
