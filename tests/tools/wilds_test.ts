// What boats meet on the fjord and the volcano is where it is drawn.

import { ok } from "node:assert/strict";
import { WILDS_KINDS } from "../../src/course/kit_wilds.ts";
import { catalogue } from "../../tools/models/catalogue.ts";

const LEVELS = [0, 1, 2] as const;

const collidersOf = (name) => WILDS_KINDS[name].colliders;

const cornersOf = (name, level) =>
  catalogue.get(name)!.build(level).faces.flatMap(({ vertices }) =>
    vertices.map(({ position }) => position)
  );

for (const name of ["ice-shelf", "temple-ramp"]) {
  Deno.test(`the ${name}'s deck runs from the foot to the lip of the slope that boats ride`, () => {
    const [{ width, length, top, rise }] = collidersOf(name);
    for (const level of LEVELS) {
      const corners = cornersOf(name, level);
      for (const end of [-0.5, 0.5]) {
        const edge = corners.filter(([, y, z]) =>
          Math.hypot(y - top + end * rise, z - end * length) < 0.01
        );
        const reach = Math.max(...edge.map(([x]) => x));
        ok(Math.abs(reach - width / 2) <= 0.5, `level ${level} reaches ${reach} m across`);
      }
    }
  });
}

for (const name of ["ice-arch", "ice-cave", "temple-gate", "fire-hoop"]) {
  Deno.test(`nothing of the ${name} stands in the way between its colliders`, () => {
    const gap = Math.min(...collidersOf(name).map(({ x, width }) => Math.abs(x) - width / 2));
    for (const level of LEVELS) {
      const low = cornersOf(name, level).filter(([, y]) => y < 4);
      const nearest = Math.min(...low.map(([x]) => Math.abs(x)));
      ok(Math.abs(nearest - gap) < 2, `level ${level} opens to ${nearest} m, and not ${gap} m`);
    }
  });
}
