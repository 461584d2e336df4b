// The C allocator that Deno, SDL and the graphics driver share. On Linux it keeps freed memory, in a
// pool for each thread, which comes to a tenth of the whole game's.

const M_MMAP_THRESHOLD = -3;
const M_ARENA_MAX = -8;
const OWN_MAPPING_FROM_BYTES = 128 * 1024;

function withGlibc(use: (glibc: ReturnType<typeof openGlibc>["symbols"]) => void): void {
  if (Deno.build.os !== "linux") return;
  const library = openGlibc();
  use(library.symbols);
  library.close();
}

function openGlibc() {
  return Deno.dlopen("libc.so.6", {
    mallopt: { parameters: ["i32", "i32"], result: "i32" },
    malloc_trim: { parameters: ["usize"], result: "i32" },
  });
}

/** Has later threads share a pool, and large blocks go back to the system when they are freed. */
export function tuneAllocator(): void {
  withGlibc(({ mallopt }) => {
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, OWN_MAPPING_FROM_BYTES);
  });
}

export function trimAllocator(): void {
  withGlibc(({ malloc_trim }) => malloc_trim(0n));
}
