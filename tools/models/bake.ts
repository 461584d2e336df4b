// Turns a model into its finished levels of detail.

import type { Level, Mesh, Model } from "./kit/mod.ts";
import { withOcclusion, withoutBuriedFaces } from "./kit/occlusion.ts";

export function bake(model: Model): Mesh[] {
  return model.budgets.map((_, level) => {
    const whole = model.build(level as Level);
    // What is buried in one pose may show in another.
    const visible = model.rig ? whole : withoutBuriedFaces(whole, model.grounded ?? false);
    return withOcclusion(visible, model.shadeReachMetres);
  });
}
