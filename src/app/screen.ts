// What the frame loop asks of the screens that it shows.

import type { InputFrame } from "../input/mod.ts";
import type { Picture } from "../render/mod.ts";
import type { DrawList, Viewport } from "../scene/mod.ts";

export interface Frame {
  window: Viewport;
  /** On the wall's clock, which no pause stops. */
  seconds: number;
  list: DrawList;
}

/** Something to be seen in three dimensions: a race, a replay, or what goes on behind the menus. */
export interface World {
  /** Whether it must go on being shown while the window is out of focus. */
  readonly isLive: boolean;
  /** Moves on to now, adds any HUD to the frame's list, and gives its views. */
  show(frame: Frame): Picture["views"];
}

/** Only the top one listens and draws. */
export interface Screen {
  /** Without one of its own, it lies over the nearest beneath it. */
  readonly world?: World;
  /** Each time that it comes to the top. */
  enter?(): void;
  /** Every frame, and a few times a second while no frames are drawn. The loop waits for it. */
  listen(input: InputFrame): void | Promise<void>;
  /** As often as `listen`, and before it, but wherever it is in the stack. */
  keepUp?(): void;
  draw(frame: Frame): void;
  /** Once, when it is taken off the stack or the window closes. The loop waits for it. */
  close?(): void | Promise<void>;
}
