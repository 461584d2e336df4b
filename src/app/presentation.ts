// Loads all that is needed to show races on one course.

import type { Course } from "../course/mod.ts";
import { BOAT_NAMES, type MatchSetup, modelsOf } from "../game/mod.ts";
import { type Gpu, type Quality, Renderer, TIERS } from "../render/mod.ts";
import type { Scene } from "../scene/mod.ts";
import { loadFont } from "../ui/mod.ts";
import { RaceScreen } from "./race_screen.ts";

/** Players take the first seats. */
export const PLAYER_SEAT = 0;

export interface PresentationOptions {
  course: Course;
  setup: MatchSetup;
  /** Chosen to suit the GPU if not given. */
  quality?: Quality;
}

/** Gives a function that makes the screen for each new race, from its first scene. */
export async function loadPresentation(
  { device, isSoftware }: Gpu,
  format: GPUTextureFormat,
  { course, setup, quality = isSoftware ? "low" : "high" }: PresentationOptions,
): Promise<(first: Scene) => RaceScreen> {
  const tier = TIERS[quality];
  // With another seed, the bots may take other boats.
  const models = [...modelsOf(setup), ...BOAT_NAMES];
  const renderer = await Renderer.create({ device, format, tier, course, models });
  const font = await loadFont();
  return (first) => {
    renderer.clearEffects();
    return new RaceScreen(renderer, font, course, first, PLAYER_SEAT);
  };
}
