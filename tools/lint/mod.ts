// The project's house rules, as a plugin for `deno lint`.

import { exactArithmetic } from "./exact_arithmetic.ts";
import { layers } from "./layers.ts";
import { sealedSimulation } from "./sealed_simulation.ts";

export default {
  name: "spindrift",
  rules: {
    "layers": layers,
    "exact-arithmetic": exactArithmetic,
    "sealed-simulation": sealedSimulation,
  },
} satisfies Deno.lint.Plugin;
