// V8 and the C allocator take their settings only as a process starts.

import { LEAN_ALLOCATOR } from "./allocator.ts";
import { withGlibc } from "./glibc.ts";

export const LEAN_V8 = [
  // Left alone, the nursery grows to 32 MB for garbage that lasts one frame.
  "--max-semi-space-size=1",
  // Together, these start a collection of the old heap after about 3 MB of growth.
  "--heap-growing-percent=20",
  "--incremental-marking-hard-trigger=30",
  // Loading makes little garbage, so the first collection waits.
  "--preconfigured-old-space-size=64",
  // Compiling is the rest of the peak, and one job of Maglev's has taken 40 MB. So there is one
  // compiler, with one small job at a time.
  "--no-sparkplug",
  "--no-maglev",
  "--concurrent-turbofan-max-threads=1",
  "--max-inlined-bytecode-size-cumulative=300",
  "--max-inlined-bytecode-size-small-total=2000",
  "--no-turbo-loop-peeling",
  "--no-turboshaft-loop-unrolling",
  // The Vorbis decoder has time to spare, and optimising it would bring in a compiler of its own.
  "--liftoff-only",
  "--expose-gc",
].join();

/** That cache saves 40 ms, and then its database holds 3 MB for good. */
const NO_CODE_CACHE = "--no-code-cache";

/**
 * On Linux, replaces the process with a leaner one that has the same id and arguments. All that was
 * done before it is done again, so call it first.
 */
export function restartLean(): void {
  const flags = Deno.env.get("DENO_V8_FLAGS");
  if (flags?.includes("semi-space-size")) return;
  withGlibc(({ execv }) => {
    Deno.env.set("DENO_V8_FLAGS", flags ? `${flags},${LEAN_V8}` : LEAN_V8);
    // Or Deno starts its HTTP client, in the middle of the countdown.
    Deno.env.set("DENO_NO_UPDATE_CHECK", "1");
    for (const [name, value] of Object.entries(LEAN_ALLOCATOR)) Deno.env.set(name, value);

    const [program, command, ...rest] = Deno.readTextFileSync("/proc/self/cmdline").split("\0");
    const isUncached = command !== "run" || Deno.build.standalone || rest.includes(NO_CODE_CACHE);
    const words = [program, command, ...isUncached ? [] : [NO_CODE_CACHE], ...rest].slice(0, -1);
    // The words follow one another, each ending in a zero, as C wants them.
    const line = new TextEncoder().encode(`${[Deno.execPath(), ...words].join("\0")}\0`);
    const starts = [...line.keys()].filter((at) => line[at - 1] === 0);
    const base = Deno.UnsafePointer.value(Deno.UnsafePointer.of(line));
    execv(line, new BigUint64Array([...starts.map((at) => base + BigInt(at)), 0n]));
  });
}
