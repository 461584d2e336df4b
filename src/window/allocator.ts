// How the process takes memory. Left alone, V8 grows a nursery of 32 MB for garbage that lasts one
// frame, and on Linux the C allocator keeps what is freed, in a pool for each thread.

import { toCString } from "./library.ts";

/** `deno task compile` builds these in. */
export const LEAN_V8 = [
  "--max-semi-space-size=1",
  // Together, these start a collection of the old heap after about 3 MB of growth.
  "--heap-growing-percent=20",
  "--incremental-marking-hard-trigger=30",
  // Loading makes little garbage, so the first collection waits.
  "--preconfigured-old-space-size=64",
  // Optimising is the rest of the peak, and one job of Maglev's has taken 40 MB. So there is one
  // optimiser, with one small job at a time.
  "--no-maglev",
  "--concurrent-turbofan-max-threads=1",
  "--max-inlined-bytecode-size-cumulative=300",
  "--max-inlined-bytecode-size-small-total=2000",
  "--no-turbo-loop-peeling",
  "--no-turboshaft-loop-unrolling",
  "--expose-gc",
].join();

/**
 * A block of this size is mapped by itself, and leaves no hole in the pool when it is freed. That is
 * too slow for the 64 KiB blocks that a software renderer takes in every frame.
 */
const LONE_BLOCK_BYTES = { starting: 32_000, drawing: 131_072 };
const LEAN_ALLOCATOR = {
  MALLOC_ARENA_MAX: "1",
  MALLOC_MMAP_THRESHOLD_: `${LONE_BLOCK_BYTES.starting}`,
};

/**
 * Both are set only as a process starts, so on Linux this replaces the process with itself, with
 * the same id and arguments. Call it before doing anything that must not happen twice.
 */
export function restartLean(): void {
  const flags = Deno.env.get("DENO_V8_FLAGS");
  if (Deno.build.os !== "linux" || flags?.includes("semi-space-size")) return;
  Deno.env.set("DENO_V8_FLAGS", flags ? `${flags},${LEAN_V8}` : LEAN_V8);
  for (const [name, value] of Object.entries(LEAN_ALLOCATOR)) Deno.env.set(name, value);

  // The arguments follow one another, each ending in a zero, as C wants them.
  const line = Deno.readFileSync("/proc/self/cmdline");
  const starts = [...line.keys()].filter((at) => at === 0 || line[at - 1] === 0);
  withGlibc(({ execv }) => {
    const base = Deno.UnsafePointer.value(Deno.UnsafePointer.of(line));
    const pointers = new BigUint64Array([...starts.map((at) => base + BigInt(at)), 0n]);
    execv(toCString(Deno.execPath()), pointers);
  });
}

export function trimAllocator(): void {
  if (Deno.build.os === "linux") withGlibc(({ malloc_trim }) => malloc_trim(0n));
}

/** For a thread that never yields, and so is never tidied by V8. It needs `restartLean`. */
export function shrinkThread(): void {
  const { gc } = globalThis as { gc?: (options: object) => void };
  gc?.({ type: "major", execution: "sync", flavor: "last-resort" });
  trimAllocator();
}

/** Call it once the first frame has been drawn. */
export function settleAllocator(): void {
  if (Deno.build.os !== "linux") return;
  withGlibc(({ mallopt }) => mallopt(M_MMAP_THRESHOLD, LONE_BLOCK_BYTES.drawing));
}

const M_MMAP_THRESHOLD = -3;

const GLIBC = {
  mallopt: { parameters: ["i32", "i32"], result: "i32" },
  execv: { parameters: ["buffer", "buffer"], result: "i32" },
  malloc_trim: { parameters: ["usize"], result: "i32" },
} as const;

function withGlibc(use: (glibc: Deno.DynamicLibrary<typeof GLIBC>["symbols"]) => void): void {
  const library = Deno.dlopen("libc.so.6", GLIBC);
  use(library.symbols);
  library.close();
}
