import { Match } from "../match/mod.ts";
import { openGpu, type Quality, snapshot, SNAPSHOT_FORMAT } from "../render/mod.ts";
import { Failure, TICKS_PER_SECOND } from "../scene/mod.ts";
import type { Size } from "../window/mod.ts";
import { Display } from "./display.ts";
import { type Billing, HeatView } from "./heat_view.ts";

/** Long enough for the camera to settle, and for every wake and announcement to be there. */
const RUN_UP_SECONDS = 8;

/** The RGBA pixels that the window would show, `seconds` after an autopilot match began. */
export async function photograph(
  billing: Billing,
  { size: { width, height }, quality }: { size: Size; quality?: Quality },
  seconds: number,
): Promise<Uint8Array> {
  const gpu = await openGpu();
  const match = new Match(billing.heat.setup, billing.heat.course.track);
  match.advanceTo(seconds - RUN_UP_SECONDS);

  const screen = await HeatView.load(
    new Display(gpu, SNAPSHOT_FORMAT, quality),
    billing,
    match.scene(),
  );
  const follow = () => screen.advance(match.scene(), match.events(), width / height);
  follow();
  match.advanceTo(seconds + 0.5 / TICKS_PER_SECOND, follow);
  const prompts = { device: "keyboard", paused: false } as const;
  gpu.device.pushErrorScope("out-of-memory");
  const pixels = snapshot(gpu.device, width, height, (target) => screen.draw(target, prompts));
  // Short of memory, a GPU draws nothing and says so only when asked.
  const [shortage] = await Promise.all([gpu.device.popErrorScope(), pixels.catch(() => {})]);
  if (!shortage) return await pixels;
  throw new Failure(
    `The GPU has too little memory for ${width}x${height}. Choose a smaller size or a lower quality.`,
  );
}
