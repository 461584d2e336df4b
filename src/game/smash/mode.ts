import type { ModeCode } from "../modes/modes.ts";
import { modelsOfSmash } from "./describe/things.ts";
import { Smash } from "./smash.ts";

export const SMASH: ModeCode = {
  start: (setup, track) => new Smash(setup, track),
  models: modelsOfSmash,
};
