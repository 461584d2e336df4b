// The keys and buttons that answer the pause card and the results.

import type { Prompt } from "../prompts.ts";

export const PAUSE_KEYS: Prompt["keys"] = { keyboard: ["Esc"], pad: ["Start"] };
export const CONFIRM_KEYS: Prompt["keys"] = { keyboard: ["Enter"], pad: ["A"] };
export const BACK_KEYS: Prompt["keys"] = { keyboard: ["Q"], pad: ["Back"] };
