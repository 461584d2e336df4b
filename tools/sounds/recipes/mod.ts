import { ENGINE_RECIPES } from "./engines.ts";
import { IMPACT_RECIPES } from "./impacts.ts";
import { POWER_UP_RECIPES } from "./power_ups.ts";
import type { Recipes } from "./recipe.ts";
import { SEA_RECIPES } from "./sea.ts";
import { SIGNAL_RECIPES } from "./signals.ts";
import { WEATHER_RECIPES } from "./weather.ts";

/** Every effect, by the name of its file. */
export const RECIPES: Recipes = {
  ...ENGINE_RECIPES,
  ...SEA_RECIPES,
  ...WEATHER_RECIPES,
  ...IMPACT_RECIPES,
  ...POWER_UP_RECIPES,
  ...SIGNAL_RECIPES,
};
