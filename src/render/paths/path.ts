// A path is the fixed list of passes by which a tier gets the world's views on to the target.

import type { Recording } from "../encoder.ts";
import type { Rgba } from "../packer.ts";
import type { Copy } from "../passes/copy_pass.ts";
import type { Size, Target } from "../surface.ts";
import type { Shot } from "../world_painter.ts";

/** What no view covers: the interface's own navy. */
export const NAVY: Rgba = [10 / 255, 28 / 255, 74 / 255, 1];

export interface Canvas {
  target: Target;
  /** The target's size at the render scale. */
  whole: Size;
  /** For each shot: where it lies in `whole`, and where in the target. */
  areas: Copy[];
}

export interface Path {
  paint(frame: Recording, canvas: Canvas, shots: Shot[]): void;
  /** Compiles whatever only a render scale below 1 needs. */
  prepareToScale?(): void;
}

export function isEmpty({ from, to }: Copy): boolean {
  return from.width * from.height * to.width * to.height === 0;
}
