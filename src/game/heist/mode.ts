import type { ModeCode } from "../modes/modes.ts";
import { HEIST_MODELS } from "./describe/things.ts";
import { Heist } from "./heist.ts";

export const HEIST: ModeCode = {
  start: (setup, track) => new Heist(setup, track),
  models: () => HEIST_MODELS,
};
