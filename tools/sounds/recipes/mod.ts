import { CAR_RECIPES } from "./cars.ts";
import { ENGINE_RECIPES } from "./engines.ts";
import { HEIST_RECIPES } from "./heist.ts";
import { IMPACT_RECIPES } from "./impacts.ts";
import { PLACE_RECIPES } from "./places.ts";
import { POWER_UP_RECIPES } from "./power_ups.ts";
import { compact, type Recipes } from "./recipe.ts";
import { SEA_RECIPES } from "./sea.ts";
import { SIGNAL_RECIPES } from "./signals.ts";
import { SMASH_RECIPES } from "./smash.ts";
import { STEP_RECIPES } from "./steps.ts";
import { TYRE_RECIPES } from "./tyres.ts";
import { WEATHER_RECIPES } from "./weather.ts";

/** Every effect, by the name of its file. */
export const RECIPES: Recipes = {
  ...ENGINE_RECIPES,
  ...SEA_RECIPES,
  ...WEATHER_RECIPES,
  ...IMPACT_RECIPES,
  ...POWER_UP_RECIPES,
  ...SIGNAL_RECIPES,
  ...compact(TYRE_RECIPES),
  ...compact(CAR_RECIPES, /explosion/),
  ...compact(PLACE_RECIPES, /bird/),
  ...compact(SMASH_RECIPES),
  ...compact(STEP_RECIPES),
  ...compact(HEIST_RECIPES, /tension|sawing/),
};
