// Opens the window, and shows one screen in it until the player leaves.

import { setImmediate, setTimeout } from "node:timers/promises";
import { type Action, Controls } from "../input/mod.ts";
import { openGpu, type Quality } from "../render/mod.ts";
import { GameWindow, type Size, type WindowEvent } from "../window/mod.ts";
import { Display } from "./display.ts";
import { releaseMemory } from "./memory.ts";

/** How often to look for input while nothing moves, or while the window cannot be seen. */
const IDLE_MILLISECONDS = 40;

export interface WindowOptions {
  size: Size;
  fullscreen?: boolean;
  quality?: Quality;
  /** Leave this many seconds after the first frame. */
  quitAfter?: number;
}

export interface Screen {
  readonly isPaused: boolean;
  readonly isDone: boolean;
  /** Starts its clock. The first frame is slow, while the driver compiles shaders. */
  begin(): void;
  listen(actions: Action[], events: WindowEvent[]): Promise<void> | void;
  advance(aspect: number): void;
  draw(target: GPUTexture): void;
}

/** Gives the screen back once the player has left it. */
export async function showInWindow<S extends Screen>(
  options: WindowOptions,
  openScreen: (display: Display, controls: Controls) => Promise<S>,
): Promise<S> {
  const gpu = await openGpu();
  const { size, fullscreen = false, quality } = options;
  const window = GameWindow.open({ title: "Spindrift", ...size, fullscreen });
  try {
    const format = navigator.gpu.getPreferredCanvasFormat();
    window.attach(gpu.device, format, true);
    const controls = new Controls();
    const screen = await openScreen(new Display(gpu, format, quality), controls);
    await runFrames(window, screen, controls, options);
    return screen;
  } finally {
    window.close();
  }
}

async function runFrames(
  window: GameWindow,
  screen: Screen,
  controls: Controls,
  { size, quitAfter = Infinity }: WindowOptions,
): Promise<void> {
  let firstFrameAt = Infinity;
  while (!screen.isDone) {
    // This may wait for the display, so the screen advances after it.
    const target = window.nextFrame();
    const { width, height } = target ?? size;
    try {
      screen.advance(width / height);
      if (target) screen.draw(target);
    } finally {
      // Deno panics if the window closes on a frame that was never presented.
      if (target) window.present();
    }
    const isFirst = target && firstFrameAt === Infinity;
    if (isFirst) firstFrameAt = performance.now();
    if (performance.now() - firstFrameAt >= 1000 * quitAfter) return;
    if (isFirst) {
      releaseMemory();
      screen.begin();
    }

    // Scenes and signals arrive only while this thread yields.
    await (target && !screen.isPaused ? setImmediate() : setTimeout(IDLE_MILLISECONDS));
    const events = window.poll();
    const actions = controls.handle(events);
    if (actions.includes("quit")) return;
    if (actions.includes("fullscreen")) window.toggleFullscreen();
    await screen.listen(actions, events);
  }
}
