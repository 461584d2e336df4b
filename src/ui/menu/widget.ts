// What every part of a menu has in common. A widget keeps only its own focus and motion. It is
// told what to show, and where, afresh on every frame.

import type { Action, Family } from "../../scene/mod.ts";
import type { Prompt } from "../prompts.ts";
import type { Area } from "./area.ts";
import type { Easel } from "./easel.ts";

const CUES = ["move", "confirm", "cancel", "refuse", "join", "ready", "start"] as const;

/** The sound that answers a press. */
export type Cue = typeof CUES[number];

/** Something that the player set off. It may name its own sound; most leave that to the widget. */
export type Deed<Given extends unknown[] = []> = (...given: Given) => unknown;

export interface Widget {
  /** What its buttons do just now. The screen shows them along its foot. */
  readonly prompts: Prompt[];
  /** Gives a cue if it took the action, and otherwise leaves it to whatever lies outside it. */
  act(action: Action, family: Family): Cue | undefined;
  /** If it has this, the keyboard types while it has the focus. "\b" is Backspace. */
  type?(text: string): Cue | undefined;
  draw(easel: Easel, area: Area): void;
}

/** The cue that a deed gave back, if it gave one, or else the usual. */
export function cueOf(outcome: unknown, usual: Cue): Cue {
  return CUES.find((cue) => cue === outcome) ?? usual;
}

/** The step that an action makes across, and the one that it makes down. */
export const ACROSS: Partial<Record<Action, number>> = { previous: -1, next: 1 };
export const DOWN: Partial<Record<Action, number>> = { up: -1, down: 1 };

/** An index that goes round from the last to the first, and back. */
export function wrapped(index: number, count: number): number {
  return (index % count + count) % count;
}
