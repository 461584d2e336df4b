// What Vulkan's drivers are told through the environment, before the GPU is opened.

/** Mesa's drivers for hardware, all of which reach it through `DEVICES`. */
const NEEDING_DEVICES = ["radeon", "intel", "nouveau", "freedreno", "broadcom", "panfrost"];
const DEVICES = "/dev/dri";

/** Whatever the player's environment has chosen is left as it is. */
export function tuneDrivers(cacheFolder: string): void {
  if (Deno.build.os !== "linux") return;
  const isChosen = (names: RegExp) => Object.keys(Deno.env.toObject()).some((n) => names.test(n));
  if (!isChosen(/^VK_.*(DRIVER|ICD)/) && !mayHaveDevices()) skipIdleDrivers();
  if (!isChosen(/^LP_NATIVE|^MESA_.*CACHE_DIR/) && Deno.build.arch === "aarch64") {
    widenShaders(cacheFolder);
  }
}

/** Vulkan keeps even the drivers that find nothing to drive, which takes 5 MiB. */
function skipIdleDrivers(): void {
  Deno.env.set("VK_LOADER_DRIVERS_DISABLE", NEEDING_DEVICES.map((name) => `${name}_*`).join());
}

/**
 * On Arm, Mesa's software renderer shades four pixels at a time, and is 7% faster with eight, as on
 * x86. Its cache does not tell the two apart, so the game must not share one with other programs.
 */
function widenShaders(cacheFolder: string): void {
  try {
    Deno.mkdirSync(cacheFolder, { recursive: true });
  } catch {
    return;
  }
  Deno.env.set("MESA_SHADER_CACHE_DIR", cacheFolder);
  Deno.env.set("LP_NATIVE_VECTOR_WIDTH", "256");
}

/** Not by node:fs, which would cost the mixer's thread 2.5 MB. */
function mayHaveDevices(): boolean {
  try {
    return Deno.statSync(DEVICES).isDirectory;
  } catch (error) {
    return !(error instanceof Deno.errors.NotFound);
  }
}
