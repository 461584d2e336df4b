import type { Course } from "../../course/mod.ts";
import type { Models } from "../world/models.ts";
import { boxOf } from "./box.ts";

const STEP_METRES = 1;

/** Whether any land shows, with neither water nor a floor over it. If none does, none is drawn. */
export function hasBareLand({ props, track }: Course, models: Models): boolean {
  const floors = props.filter(({ model, heading }) =>
    models.get(model).isFlat && heading % 90 === 0
  )
    .map((prop) => boxOf(prop, models.get(prop.model)));
  const edge = (track.data.sizeMetres - STEP_METRES) / 2;
  for (let z = -edge; z <= edge; z += STEP_METRES) {
    const row = floors.filter(({ least, most }) => least[2] <= z && z <= most[2]);
    for (let x = -edge; x <= edge; x += STEP_METRES) {
      if (track.terrain.heightAt(x, z) <= 0) continue;
      if (!row.some(({ least, most }) => least[0] <= x && x <= most[0])) return true;
    }
  }
  return false;
}
