import { Failure } from "../scene/mod.ts";

export interface Gpu {
  device: GPUDevice;
  name: string;
  /** Whether the CPU is standing in for a graphics card. */
  isSoftware: boolean;
  /** Whether it seems to be a card of its own, and not a part of the processor. */
  isDiscrete: boolean;
}

const CARD_NAMES =
  /nvidia|geforce|quadro|radeon(\(tm\))? (rx (?!vega \d\d? )|pro|vii)|arc(\(tm\))? (pro )?[ab]\d/i;

/** In software, converting half floats costs more than moving whole ones. */
export const WIDE_FLOATS = ["float32-filterable", "float32-blendable"] as GPUFeatureName[];

/** The GPU copies rows only at multiples of this. */
const ROW_ALIGNMENT_BYTES = 256;

const REMEDY = Deno.build.os === "linux"
  ? "Install a Vulkan driver; on Debian or Ubuntu: sudo apt install libvulkan1 mesa-vulkan-drivers"
  : "Install or update the graphics driver.";

export async function openGpu(): Promise<Gpu> {
  if (Deno.build.os === "linux") {
    // Left to choose, WebGPU also loads OpenGL, which costs memory and cannot draw the game.
    if (!Deno.env.has("DENO_WEBGPU_BACKEND")) Deno.env.set("DENO_WEBGPU_BACKEND", "vulkan");
    // Mesa looks for Wayland even with no window, and complains if it has nowhere to look.
    if (!Deno.env.has("XDG_RUNTIME_DIR")) Deno.env.set("XDG_RUNTIME_DIR", "/nonexistent");
  }
  const adapter = await navigator.gpu.requestAdapter({ powerPreference: "high-performance" });
  if (!adapter) throw new Failure(`No GPU was found that WebGPU can use.\n${REMEDY}`);
  const { description, isFallbackAdapter } = adapter.info;
  const requiredFeatures = WIDE_FLOATS.filter((name) =>
    isFallbackAdapter && adapter.features.has(name)
  );
  const { maxInterStageShaderVariables } = adapter.limits;
  // For `carry.ts`.
  const requiredLimits = isFallbackAdapter ? { maxInterStageShaderVariables } : undefined;
  const device = await adapter.requestDevice({
    label: "spindrift",
    requiredFeatures,
    requiredLimits,
  });
  return {
    device,
    name: description,
    isSoftware: isFallbackAdapter,
    isDiscrete: isDiscrete(adapter.info),
  };
}

/** What a row of four-byte pixels takes in a buffer. */
export function rowBytesOf(width: number): number {
  return Math.ceil(4 * width / ROW_ALIGNMENT_BYTES) * ROW_ALIGNMENT_BYTES;
}

/** WebGPU does not say, so this goes by the names under which cards are sold. */
function isDiscrete({ description }: GPUAdapterInfo): boolean {
  return CARD_NAMES.test(description) && !/tegra/i.test(description);
}
