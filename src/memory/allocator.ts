// Left alone, Linux's C allocator keeps what is freed, in a pool for each thread.

import { withGlibc } from "./glibc.ts";

/**
 * A block of this size is mapped by itself, and leaves no hole in the pool when it is freed. That is
 * too slow for the 64 KiB blocks that a software renderer takes in every frame.
 */
const LONE_BLOCK_BYTES = { starting: 32_000, drawing: 131_072 };

const M_MMAP_THRESHOLD = -3;

/** The environment for a process to start in. */
export const LEAN_ALLOCATOR = {
  MALLOC_ARENA_MAX: "1",
  MALLOC_MMAP_THRESHOLD_: `${LONE_BLOCK_BYTES.starting}`,
};

/** Call it once the first frame has been drawn. */
export function settleAllocator(): void {
  withGlibc(({ mallopt }) => mallopt(M_MMAP_THRESHOLD, LONE_BLOCK_BYTES.drawing));
}

/** Gives back the holes in the pool. */
export function trimAllocator(): void {
  withGlibc(({ malloc_trim }) => malloc_trim(0n));
}
