// Vulkan loads every driver that is installed, and keeps those that find nothing to drive.

/** Mesa's drivers for hardware, all of which reach it through `DEVICES`. */
const NEEDING_DEVICES = ["radeon", "intel", "nouveau", "freedreno", "broadcom", "panfrost"];
const DEVICES = "/dev/dri";

/** Call it before the GPU is opened. On a machine with no graphics device it saves 5 MiB. */
export function skipIdleDrivers(): void {
  if (Deno.build.os !== "linux" || mayHaveDevices()) return;
  if (Object.keys(Deno.env.toObject()).some((name) => /^VK_.*(DRIVER|ICD)/.test(name))) return;
  Deno.env.set("VK_LOADER_DRIVERS_DISABLE", NEEDING_DEVICES.map((name) => `${name}_*`).join());
}

/** Not by node:fs, which would cost the mixer's thread 2.5 MB. */
function mayHaveDevices(): boolean {
  try {
    return Deno.statSync(DEVICES).isDirectory;
  } catch (error) {
    return !(error instanceof Deno.errors.NotFound);
  }
}
