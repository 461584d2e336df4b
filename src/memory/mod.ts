// How the process takes memory and gives it back. Any thread may use it, so it imports no library.

export { settleAllocator, trimAllocator } from "./allocator.ts";
export { releaseMemory } from "./garbage.ts";
export { plugGpuPool } from "./gpu_pool.ts";
export { LEAN_V8, restartLean } from "./restart.ts";
