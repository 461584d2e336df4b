import { Failure } from "../scene/mod.ts";

export interface Gpu {
  device: GPUDevice;
  name: string;
  /** Whether the CPU is standing in for a graphics card. */
  isSoftware: boolean;
}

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
  // In software the frame rate itself shows the load, and timing would only add to it.
  const canTime = !isFallbackAdapter && adapter.features.has("timestamp-query");
  const requiredFeatures: GPUFeatureName[] = canTime ? ["timestamp-query"] : [];
  const device = await adapter.requestDevice({ label: "spindrift", requiredFeatures });
  return { device, name: description, isSoftware: isFallbackAdapter };
}
