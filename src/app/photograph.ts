import { Controls, NO_BINDINGS } from "../input/mod.ts";
import { FORMATS, Match } from "../match/mod.ts";
import { openGpu, type Quality, snapshot, SNAPSHOT_FORMAT } from "../render/mod.ts";
import { DrawList, Failure, TICKS_PER_SECOND } from "../scene/mod.ts";
import { loadFont } from "../ui/mod.ts";
import type { Size } from "../window/mod.ts";
import { Display } from "./display.ts";
import { type Billing, HeatView } from "./heat_view.ts";
import type { Settings } from "./storage/mod.ts";

/** Long enough for the camera to settle, and for every wake and announcement to be there. */
const RUN_UP_SECONDS = 8;

export interface PhotoOptions {
  size: Size;
  quality?: Quality;
  /** Seconds after the match began. */
  at: number;
  hud: boolean;
}

/** The RGBA pixels that the window would show at a moment of an autopilot match. */
export async function photograph(
  billing: Billing,
  { size: { width, height }, quality, at: seconds, hud }: PhotoOptions,
  settings: Settings,
): Promise<Uint8Array> {
  const gpu = await openGpu();
  const match = new Match(billing.heat.setup, billing.heat.course.track);
  match.advanceTo(seconds - RUN_UP_SECONDS);

  const display = new Display(gpu, SNAPSHOT_FORMAT, await loadFont(), settings, quality);
  display.hasMenus = false;
  const view = await HeatView.load(display, billing, match.scene());
  const frame = { window: { x: 0, y: 0, width, height }, seconds, list: new DrawList() };
  const follow = () => view.advance(match.scene(), match.events(), frame.window);
  follow();
  match.advanceTo(seconds + 0.5 / TICKS_PER_SECOND, follow);
  const { legend } = new Controls(NO_BINDINGS, () => {}).lastUsed;
  const views = view.show(frame, { legends: billing.seats.map(() => legend) });
  if (view.isOver) {
    view.drawPage(frame, {
      legend,
      confirmLabel: FORMATS[billing.heat.setup.mode].again,
      leaveLabel: "Quit",
    });
  }
  if (!hud) frame.list.clear();

  gpu.device.pushErrorScope("out-of-memory");
  const draw = (target: GPUTexture) => display.draw(target, { views, overlay: frame.list });
  const pixels = snapshot(gpu.device, width, height, draw);
  // Short of memory, a GPU draws nothing and says so only when asked.
  const [shortage] = await Promise.all([gpu.device.popErrorScope(), pixels.catch(() => {})]);
  if (!shortage) return await pixels;
  throw new Failure(
    `The GPU has too little memory for ${width}x${height}. Choose a smaller size or a lower quality.`,
  );
}
