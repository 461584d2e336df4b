// Turns a model into its finished levels of detail.

import type { Level, Mesh, Model } from "./kit/mod.ts";
import { withOcclusion, withoutBuriedFaces } from "./kit/occlusion.ts";

export function bake(model: Model): Mesh[] {
  return model.budgets.map((_, level) => {
    const visible = withoutBuriedFaces(model.build(level as Level), model.grounded ?? false);
    return withOcclusion(visible, model.shadeReachMetres);
  });
}
