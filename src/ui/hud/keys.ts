// What is written on the key and on the pad's button for everything that the HUD mentions.

import type { Prompt } from "../prompts.ts";

export const KEYS = {
  throttle: { keyboard: ["↑", "W"], pad: ["RT"] },
  steer: { keyboard: ["←", "→", "A", "D"], pad: ["Stick"] },
  brake: { keyboard: ["↓", "S"], pad: ["LT"] },
  drift: { keyboard: ["Space"], pad: ["RB"] },
  /** The item slot shows only the first. */
  item: { keyboard: ["E", "X"], pad: ["LB", "X"] },
  itemBackwards: { keyboard: ["↓", "+", "E"], pad: ["Stick back", "+", "LB"] },
  trick: { keyboard: ["Space", "+", "←", "→", "↓"], pad: ["RB", "+", "Stick"] },
  pitch: { keyboard: ["F", "↓"], pad: ["Stick"] },
  camera: { keyboard: ["C"], pad: ["Y"] },
  lookBack: { keyboard: ["B"], pad: ["R-stick click"] },
  rescue: { keyboard: ["R"], pad: ["Back"] },

  pause: { keyboard: ["Esc"], pad: ["Start"] },
  restart: { keyboard: ["R"], pad: ["X"] },
  confirm: { keyboard: ["Enter"], pad: ["A"] },
  quit: { keyboard: ["Q"], pad: ["Back"] },
  previous: { keyboard: ["←"], pad: ["←"] },
  next: { keyboard: ["→"], pad: ["→"] },

  replayPause: { keyboard: ["Space"], pad: ["A"] },
  replaySeek: { keyboard: ["←", "→"], pad: ["←", "→"] },
  replaySpeed: { keyboard: ["↑", "↓"], pad: ["↑", "↓"] },
  replayRacer: { keyboard: ["Tab"], pad: ["RB"] },
} satisfies Record<string, Prompt["keys"]>;
